"""JupyterLab on a student's copy: on loopback, behind a token, and offline."""

import os
import secrets
import signal
from pathlib import Path
from urllib.parse import quote

from ..practice.copies import STATE_FOLDER

LAB_SETTINGS = Path(__file__).with_name("lab_settings")


def launch(folder: Path, lesson: str, port: int | None, open_browser: bool) -> None:
    """Serve the folder, opened on the lesson, until Ctrl-C."""
    # The user's Jupyter configuration may open the server to the network in a dozen ways, so
    # none of it is read. JupyterLab looks for it as soon as it is imported.
    os.environ["JUPYTER_NO_CONFIG"] = "1"
    import zmq
    from jupyterlab.labapp import LabApp

    token = secrets.token_hex(24)
    page = f"lab/tree/{quote(lesson)}"
    options = {
        "ServerApp.ip": "127.0.0.1",
        "ServerApp.port": port or 8888,
        "ServerApp.port_retries": 0 if port else 50,
        "ServerApp.root_dir": folder,
        "ServerApp.open_browser": open_browser,
        "ServerApp.allow_root": True,  # In a container there is often no other user.
        "ServerApp.log_level": "ERROR",
        "IdentityProvider.token": token,
        "GatewayClient.url": "",
        "MappingKernelManager.transport_encryption": "auto" if zmq.has("curve") else "disabled",
        "LabApp.log_level": "ERROR",
        "LabApp.default_url": f"/{page}",
        "LabApp.app_settings_dir": LAB_SETTINGS,
        "LabApp.custom_css": True,
        "LabApp.user_settings_dir": folder / STATE_FOLDER / "settings",
        "LabApp.workspaces_dir": folder / STATE_FOLDER / "workspaces",
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
    }
    # The server runs in this process, so the token is on no command line.
    argv = [f"--{name}={value}" for name, value in options.items()]
    server = LabApp.initialize_server(argv)  # type: ignore[no-untyped-call]
    server.static_custom_path[:] = [str(LAB_SETTINGS)]  # No option sets where custom.css is.
    # With no kernel folders to search, the only kernel is this Python.
    server.kernel_spec_manager.kernel_dirs = []
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *_: server.stop(from_signal=True))

    print(f"JupyterLab is at {server.connection_url}{page}?token={token}")
    print("Keep this window open while you work. To stop, save and press Ctrl-C here.", flush=True)
    server.start()
