"""Start a throwaway JupyterHub and its proxy on loopback, from the configuration that we recommend.

Only the sign-in, the accounts and the ports differ, since a test cannot make system accounts.
"""

import contextlib
import json
import secrets
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from .loopback import free_port, wait_for_server

CONFIG = Path(__file__).resolve().parents[2] / "hub" / "jupyterhub_config.py"
INSTALLED = find_spec("jupyterhub") and shutil.which("configurable-http-proxy")
OVERRIDES = """
load_subconfig({config!r})
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = {secret!r}
c.Authenticator.allowed_users = set({learners!r})
c.JupyterHub.services = [{{"name": "driver", "api_token": {secret!r}}}]
c.JupyterHub.load_roles = [
    {{"name": "driver", "services": ["driver"], "scopes": ["servers", "access:servers"]}}
]
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.JupyterHub.bind_url = c.JupyterHub.bind_url.replace(":8000", ":{ports[0]}")
c.JupyterHub.hub_port = {ports[1]}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
"""
IN_EACH_HOME = {
    "ServerApp": {"allow_root": True},
    "LabApp": {
        "expose_app_in_browser": True,
        "news_url": None,
        "extension_manager": "readonly",
        "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    },
}


@dataclass
class Hub:
    address: str
    secret: str  # every learner's password, and a token for the API
    homes: Path
    pid: int


@contextlib.contextmanager
def jupyterhub(folder: Path, learners: Sequence[str]) -> Iterator[Hub]:
    """The folder holds the hub's database, its log and the homes: use it again for a restart."""
    homes, secret, ports = folder / "home", secrets.token_hex(), [free_port() for _ in range(3)]
    for learner in learners:
        settings = homes / learner / ".jupyter" / "jupyter_server_config.json"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(json.dumps(IN_EACH_HOME))
    overrides = OVERRIDES.format(
        config=str(CONFIG),
        secret=secret,
        learners=list(learners),
        homes=str(homes / "{username}"),
        ports=ports,
    )
    (folder / "overrides.py").write_text(overrides, encoding="utf-8")
    with (folder / "hub.log").open("ab") as log:
        command = [sys.executable, "-m", "jupyterhub", "-f", "overrides.py"]
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
    try:
        address = f"http://127.0.0.1:{ports[0]}"
        wait_for_server(f"{address}/hub")
        yield Hub(address, secret, homes, process.pid)
    finally:
        process.terminate()  # the hub stops its proxy and the learners' servers
        process.wait()
