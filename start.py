"""Install the course beside this file, then open it.

python start.py               open JupyterLab on your copy of the lessons
python start.py test [...]    run the tests; further arguments go to pytest
python start.py [...]         anything else goes to the urllesson command: try --help
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

# An old Python has to reach this line, so the whole file keeps to the syntax of 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"urllesson needs Python 3.11 or later, and this is {sys.version.split()[0]}: "
        "get a newer one from https://www.python.org/downloads/"
    )

START = Path(__file__).resolve()
CHECKOUT = START.parent
ENV = CHECKOUT / ".urllesson-env"
PYTHON = ENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOCK = ENV / "lock"


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    if not (is_installed("course") and is_stamped("lab")) or (testing and not is_installed("test")):
        install_missing(testing)
    if testing:
        os.chdir(CHECKOUT)
        return hand_over("pytest", arguments[1:])
    # With these the command finds my-course/, and can word its advice as the user would type it.
    os.environ["URLLESSON_START"] = str(START)
    os.environ["URLLESSON_PYTHON"] = sys.executable
    return hand_over("urllesson", arguments)


def fingerprint() -> bytes:
    """What an install depends on. A virtual environment does not survive being moved."""
    facts = (CHECKOUT / "pyproject.toml").read_bytes() + bytes(CHECKOUT)
    return hashlib.sha256(facts).hexdigest().encode()


def stamp(part: str) -> Path:
    return ENV / f"{part}.stamp"


def is_stamped(part: str) -> bool:
    return stamp(part).exists() and stamp(part).read_bytes() == fingerprint()


def is_installed(part: str) -> bool:
    if not (is_stamped(part) and PYTHON.exists()):
        return False
    # The Python that the environment was made from may since have been upgraded or removed.
    probe = "import importlib.metadata as packages; packages.version('urllesson')"
    return subprocess.run([PYTHON, "-I", "-c", probe], capture_output=True).returncode == 0


def install_missing(testing: bool) -> None:
    ENV.mkdir(exist_ok=True)
    with LOCK.open("ab") as lock:
        if not try_lock(lock.fileno()):
            say("Waiting for another start to finish installing.")
            while not try_lock(lock.fileno()):
                time.sleep(0.5)
        if not is_installed("course"):
            say("Installing the course. This needs the network, and takes a few minutes.")
            make_empty_environment()
            install("course", ".")
        if not is_stamped("lab"):
            say("Installing other people's parsers, for the comparison lab.")
            install_lab()
        if testing and not is_installed("test"):
            say("Installing the test tools.")
            install("test", ".[test]")


def try_lock(descriptor: int) -> bool:
    """Take a lock that the system releases however this program ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            os.set_inheritable(descriptor, True)  # A pip that outlives us goes on holding it.
    except (BlockingIOError, PermissionError):
        return False
    return True


def make_empty_environment() -> None:
    stamp("course").unlink(missing_ok=True)  # First, in case the rest is interrupted.
    for entry in ENV.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry != LOCK:
            entry.unlink()
    made = subprocess.run([sys.executable, "-m", "venv", ENV], capture_output=True)
    if made.returncode != 0:
        sys.stderr.buffer.write(made.stdout + made.stderr)
        sys.exit("Python could not make a virtual environment; its reason is above.")


def pip_install(*words: str) -> bool:
    pip = [str(PYTHON), "-I", "-m", "pip", "install", "--disable-pip-version-check"]
    return subprocess.call([*pip, *words], cwd=CHECKOUT, stdout=sys.stderr, close_fds=False) == 0


def install_lab() -> None:
    """Get as many of the lab's packages as will install. Later starts do not try the rest again."""
    import tomllib

    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = project["optional-dependencies"]["lab"]
    if not pip_install(*wanted):  # pip installs all of them or none.
        failed = [requirement for requirement in wanted if not pip_install(requirement)]
        if failed:
            say(f"The course will start without {' and '.join(failed)}; pip's reason is above.")
            say(f"To try again, delete {stamp('lab')} and start again.")
    stamp("lab").write_bytes(fingerprint())


def install(part: str, requirement: str) -> None:
    if not pip_install("--editable", requirement):
        sys.exit("The install failed; pip's reason is above. Check the network, and start again.")
    # Python 3.11 reads this file in the locale's encoding, which on Windows garbles an accent in
    # the checkout's path. A relative path is ASCII.
    for link in ENV.rglob("site-packages/*urllesson.pth"):
        link.write_text(os.path.relpath(CHECKOUT, link.parent), encoding="utf-8")
    stamp(part).write_bytes(fingerprint())


def hand_over(module: str, arguments: list[str]) -> int:
    """Run a module in the environment, and leave Ctrl-C to it."""
    # -P: a student's own idna.py in the working directory must not replace the real one.
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        say("\nStopped. The next start will finish the install.")
        sys.exit(130)
    except OSError as error:
        sys.exit(f"start.py: {error}")
