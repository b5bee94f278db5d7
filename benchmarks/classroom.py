"""A class signs in to the hub on this machine, and all run lesson 02 at once.

    python benchmarks/classroom.py ACCOUNTS

ACCOUNTS has one "name:password" a line, as for chpasswd. Run it as root, to read the students'
memory, beside a hub started from deploy/jupyterhub_config.py.
"""

import json
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from threading import Barrier

import psutil
import requests
import websocket

HUB = "http://127.0.0.1:8000"
LESSON = "my-course/notebooks/02_state_machine.ipynb"
PATIENCE = 300


def sign_in(name: str, password: str) -> requests.Session:
    browser = requests.Session()
    browser.trust_env = False
    browser.get(f"{HUB}/hub/login", timeout=PATIENCE)
    form = {"username": name, "password": password, "_xsrf": browser.cookies["_xsrf"]}
    browser.post(f"{HUB}/hub/login", form, timeout=PATIENCE).raise_for_status()
    for _ in range(PATIENCE):
        page = browser.get(f"{HUB}/user/{name}/lab", timeout=PATIENCE)
        if page.ok and page.url.startswith(f"{HUB}/user/"):
            browser.headers["X-XSRFToken"] = str(
                browser.cookies.get("_xsrf", path=f"/user/{name}/")
            )
            return browser
        time.sleep(1)
    raise TimeoutError(f"{name}'s server did not start")


def run_lesson(name: str, browser: requests.Session) -> None:
    api = f"{HUB}/user/{name}/api"
    cells = browser.get(f"{api}/contents/{LESSON}", timeout=PATIENCE).json()["content"]["cells"]
    started = browser.post(f"{api}/kernels", json={"path": LESSON}, timeout=PATIENCE).json()
    address = f"{api}/kernels/{started['id']}/channels"
    cookie = browser.prepare_request(requests.Request("GET", address)).headers["Cookie"]
    channel = websocket.create_connection("ws" + address[4:], PATIENCE, cookie=str(cookie))
    for code in (cell["source"] for cell in cells if cell["cell_type"] == "code"):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": "execute_request", "version": "5.3"}
        request = {"channel": "shell", "header": header, "parent_header": {}, "metadata": {}}
        channel.send(json.dumps(request | {"content": {"code": code, "silent": False}}))
        while (reply := json.loads(channel.recv()))["msg_type"] != "execute_reply":
            pass
        if reply["content"]["status"] != "ok":
            raise RuntimeError(f"{name}: {reply['content']}")
    channel.close()


def attend(account: str, bell: Barrier) -> tuple[float, float, float]:
    """Seconds to sign in, seconds to run the lesson, and megabytes in use afterwards."""
    name, _, password = account.partition(":")
    start = time.monotonic()
    try:
        browser = sign_in(name, password)
        signed_in = time.monotonic() - start
    finally:
        bell.wait()
    start = time.monotonic()
    try:
        run_lesson(name, browser)
        ran = time.monotonic() - start
    finally:
        bell.wait()
    own = [p for p in psutil.process_iter(["username"]) if p.info["username"] == name]
    return signed_in, ran, sum(process.memory_full_info().pss for process in own) / 1e6


def main(accounts: list[str]) -> int:
    bell = Barrier(len(accounts))
    with ThreadPoolExecutor(len(accounts)) as pool:
        visits = [pool.submit(attend, account, bell) for account in accounts]
    failures = [repr(visit.exception()) for visit in visits if visit.exception()]
    print(f"{len(accounts)} students, {len(failures)} failures", *failures, sep="\n")
    results = [visit.result() for visit in visits if not visit.exception()]
    names = ("sign in (s)", "lesson 02 (s)", "memory (MB)")
    for name, values in zip(names, zip(*results, strict=True), strict=False):
        print(f"{name}: median {median(values):.0f}, most {max(values):.0f}")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).read_text(encoding="utf-8-sig").split()))
