"""What an explorer stands on where there is no Jupyter: the page carries its messages."""

from typing import Any

import traitlets

NOTICES = {
    "waiting": "Waiting for Python.",
    "stopped": "Python has stopped. Reload the page to get the controls.",
}


class PageHost(traitlets.HasTraits):
    """The page shows `scene`, passes each request to `hear`, and assigns its own `send`."""

    _is_open = False

    def _open(self, scene: dict[str, Any]) -> None:
        self._scene, self._is_open = NOTICES | scene, True

    def send(self, content: Any) -> None:
        """Frames go nowhere until the page replaces this."""

    def close(self) -> None:
        self._is_open = False
