"""What an explorer stands on in Jupyter: a widget, with a still picture for when it cannot run."""

from itertools import compress
from typing import Any

import anywidget
import ipywidgets
import traitlets

from bestfit.png import Bundle, picture
from bestfit.records.saving import MARK, NOTICE

from .assets import CSS, SCRIPT
from .lifetime import close_on_rerun
from .still import still

NOTICES = {
    "waiting": "Waiting for Python. If no cell is running, choose Run → Run All Cells.",
    "stopped": "Python has restarted. Choose Run → Run All Cells.",
}


class JupyterHost(anywidget.AnyWidget):
    """A base for `Explorer`, whose `hear`, `frame` and `panels` it uses."""

    _esm = SCRIPT
    _css = CSS
    _scene = traitlets.Dict().tag(sync=True)
    _carrier: Any = None

    def _open(self, scene: dict[str, Any]) -> None:
        # If the page stalls while it loads, anywidget drops every later message for good. So the
        # scene goes out with the widget, and frames travel on a stock model that has no view.
        self._carrier = ipywidgets.Layout()
        super().__init__(_scene=NOTICES | scene | {"carrier": self._carrier.model_id})
        close_on_rerun(self)
        self.on_msg(self._hear)

    @property
    def _is_open(self) -> bool:
        return bool(self.comm)

    def _hear(self, _: Any, request: dict[str, Any], buffers: list[memoryview]) -> None:
        self.hear(request, buffers)

    def send(self, content: Any, buffers: Any = None) -> None:
        self._carrier.send(content, buffers)

    def close(self) -> None:
        super().close()
        if self._carrier:
            self._carrier.close()

    def __del__(self) -> None:
        """ipywidgets would call `close`. It holds every open widget, so this is reached only by one
        that is closed or was never opened, or at exit, when what `close` needs may have gone."""

    def stand_in(self) -> Bundle:
        """What a reader sees where the widget cannot run."""
        if not self.panels:
            return {"text/plain": f"{self!r}\n({NOTICE})"}, {}
        frame = self.frame()
        figure, footer = still(
            self.panels, self._columns, [*compress(self.legend, self._keys(frame))], frame
        )
        data, metadata = picture(figure, " ".join(panel.alt for panel in self.panels))
        metadata["image/png"]["footer"] = footer  # a handout cuts it off
        return data | {"text/plain": repr(self)}, metadata

    def _repr_mimebundle_(self, **_: Any) -> Bundle:
        """The mark in the metadata lets saving take the live view out again."""
        (view, about), (data, metadata) = super()._repr_mimebundle_() or ({}, {}), self.stand_in()
        return view | data, about | metadata | {MARK: {}}
