"""Find a port for a throwaway server, and wait for it to answer."""

import contextlib
import socket
import time
import urllib.request


def free_port() -> int:
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


def wait_for_server(address: str) -> None:
    for _ in range(600):
        with contextlib.suppress(OSError):
            urllib.request.urlopen(f"{address}/api").close()
            return
        time.sleep(0.1)
    raise TimeoutError("JupyterLab did not start.")
