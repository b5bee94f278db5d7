"""One long-lived process a language, so that a parser that crashes or hangs can be replaced."""

import atexit
import json
import os
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import IO, Any

from .programs import Command

Reply = dict[str, Any]

# Seconds
PATIENCE = 5.0
PATIENCE_TO_LOAD = 60.0


class Process:
    """A running adapter. Threads work its pipes, so that no wait is without a limit."""

    def __init__(self, command: Command) -> None:
        self.child = subprocess.Popen(
            command.words,
            env=os.environ | command.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.loaded: set[str] = set()
        self.requests: SimpleQueue[bytes] = SimpleQueue()
        self.replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._write, args=[self.child.stdin], daemon=True).start()
        threading.Thread(target=self._read, args=[self.child.stdout], daemon=True).start()

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            for lines in iter(self.requests.get, b""):
                pipe.write(lines)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            for line in pipe:
                self.replies.put(line)
        self.replies.put(b"")

    def send(self, *requests: Sequence[str | None]) -> None:
        self.requests.put("".join(f"{json.dumps(request)}\n" for request in requests).encode())

    def receive(self, patience: float) -> Reply:
        """The next reply. After a fault, the process is gone."""
        try:
            return dict(json.loads(self.replies.get(timeout=patience)))
        except Empty:
            self.stop()
            return {"fault": f"It gave no answer in {patience:g} seconds, and was stopped."}
        except (ValueError, TypeError):
            self.stop()
            return {"fault": f"It crashed, with exit status {self.child.returncode}."}

    def stop(self) -> None:
        self.child.kill()
        self.child.wait()
        self.requests.put(b"")


class Worker:
    def __init__(self, command: Callable[[], Command]) -> None:
        self.command = cache(command)
        self.process: Process | None = None
        self.versions: dict[str, Reply] = {}
        self.lock = threading.RLock()
        atexit.register(self.stop)

    def version(self, parser: str) -> Reply:
        """The parser's version, or the error that loading it gave. Either is remembered."""
        with self.lock:
            if parser not in self.versions:
                try:
                    [self.versions[parser]] = self._exchange([[parser]], PATIENCE_TO_LOAD)
                except OSError as error:
                    self.versions[parser] = {"error": str(error)}
            return self.versions[parser]

    def ask(self, parser: str, questions: Sequence[tuple[str, str | None]]) -> list[Reply]:
        """One reply a question. After a fault, a new process takes the questions that are left."""
        replies: list[Reply] = []
        with self.lock:
            while left := questions[len(replies) :]:
                if parser not in self._running().loaded:
                    self._exchange([[parser]], PATIENCE_TO_LOAD)
                replies += self._exchange([[parser, *question] for question in left], PATIENCE)
        return replies

    def _exchange(self, requests: list[list[Any]], patience: float) -> list[Reply]:
        """The replies, up to the first fault."""
        process, replies = self._running(), list[Reply]()
        try:
            process.send(*requests)
            while len(replies) < len(requests) and not (replies and "fault" in replies[-1]):
                replies.append(process.receive(patience))
        except BaseException:  # After an interrupt, replies on their way would go to the next URL.
            process.stop()
            raise
        process.loaded.add(requests[0][0])
        return replies

    def _running(self) -> Process:
        if self.process is None or self.process.child.poll() is not None:
            self.stop()
            self.process = Process(self.command())
        return self.process

    def stop(self) -> None:
        if self.process:
            self.process.stop()
