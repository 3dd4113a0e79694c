"""The explorer. Python decides what is in each frame; widget.js only paints it."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import traitlets

from . import svg
from .controls import Button, Control
from .marks import SWATCH, Frame, Key, shows, swatch
from .narrow_panel import NarrowPanel
from .pacing import BacklogDetector
from .panel import Panel
from .pointer import Pointer

try:
    import anywidget
except ImportError:  # as on the web site
    anywidget = None  # type: ignore[assignment]

if TYPE_CHECKING or anywidget:
    from .jupyter_host import JupyterHost as Host
else:
    from .page_host import PageHost as Host


class Explorer(Host):
    """Controls, panels, and a `draw(explorer)` that says what to show for the controls' values.

    Each control with a value is a trait: read it, set it, `observe` it or `link` it.
    If `draw` raises an error, its message is shown in place of the moving marks.
    """

    def __init__(
        self,
        title: str,
        controls: Sequence[Control],
        panels: Sequence[Panel],
        draw: Callable[[Any], Frame],
        legend: Sequence[Key] = (),
        on_reset: Callable[[], None] = lambda: None,
    ) -> None:
        self._lock, self._holding = threading.RLock(), False
        self._starts: dict[str, Any] = {}
        self._backlog = BacklogDetector()
        self._pointer = Pointer()
        self.title, self.panels, self.legend = title, panels, legend
        self._draw, self._on_reset = draw, on_reset
        self._columns = 2 if len(panels) == 4 else min(3, len(panels))
        buttons = [Button("Reset", Explorer.reset)] if panels and controls else []
        self.controls: dict[str, Any] = {control.name: control for control in [*controls, *buttons]}
        self._starts = {c.name: c.check(c.value) for c in controls if c.is_trait}
        self.add_traits(**{name: _Checked(start) for name, start in self._starts.items()})
        self.prepare()
        self._open(self._describe())

    @property
    def scene(self) -> dict[str, Any]:
        """All that widget.js needs to lay the explorer out, and the first frame."""
        return self._scene

    def prepare(self) -> None:
        """A subclass sets its controls here, before the first frame."""

    def _describe(self) -> dict[str, Any]:
        rows = range(0, len(self.panels), self._columns or 1)
        keys = [
            (svg.paint([swatch(kind, look)], (0, 0, *SWATCH)), text)
            for kind, look, text in self.legend
        ]
        return {
            "more": "More choices",
            "title": self.title,
            "controls": [control.describe() for control in self.controls.values()],
            "panels": [_describe(panel) for panel in self.panels],
            "height": sum(self.panels[row].size[1] for row in rows) / svg.EM,
            "legend": keys,
            "first": self._message(),
        }

    def frame(self) -> Frame:
        """What is showing now."""
        with self._lock:
            try:
                return self._draw(self)
            except Exception as error:  # with no reply, the browser would wait for ever
                return Frame(problem=_in_words(error))

    def reset(self) -> None:
        with self._together():
            for name, start in self._starts.items():
                setattr(self, name, start)
            self._on_reset()

    @contextlib.contextmanager
    def _together(self) -> Iterator[dict[str, Any]]:
        """Make several changes, then send one frame. Entries put in the dict go out with it."""
        extra: dict[str, Any] = {}
        with self._lock:
            outer, self._holding = self._holding, True
            try:
                yield extra
            finally:
                self._holding = outer
                if not outer and self._is_open:
                    began = extra.pop("began", 0)
                    frame = {} if extra.get("skipped") else self._message()
                    self.send(frame | extra | {"took": 1000 * (time.perf_counter() - began)})

    def notify_change(self, change: Any) -> None:
        """Send a frame when Python sets a control, once every observer has had its say."""
        is_control = change["name"] in self._starts
        with self._together() if is_control else contextlib.nullcontext():
            super().notify_change(change)

    def hear(self, request: dict[str, Any], buffers: Iterable[memoryview] = ()) -> None:
        """Apply a request from link.js, and `send` the reply."""
        pieces = iter(buffers)
        with self._together() as reply:
            reply.update(answers=request["id"], began=time.perf_counter())
            waited = self._backlog.has_waited(request["id"][0], request.get("at", 0))
            for target, how, value in request["events"]:
                try:
                    if isinstance(target, int):
                        self._point(self.panels[target], how, *value)
                    else:
                        value = value | {"bytes": next(pieces)} if how == "piece" else value
                        self.controls[target].receive(self, how, value)
                except Exception as error:
                    reply["problem"] = _in_words(error)
            reply["skipped"] = waited and not request.get("alone", True) and "problem" not in reply

    def _point(self, panel: Panel, how: str, across: float, up: float) -> None:
        if how == "arrow":
            self._pointer.nudge(self, panel, across, up)
        else:
            self._pointer.move(self, panel, across, up, first=how == "press")

    def _message(self) -> dict[str, Any]:
        frame = self.frame()
        try:
            painted = self._paint(frame)
        except Exception as error:  # marks that cannot be drawn
            painted = self._paint(frame := Frame(problem=_in_words(error)))
        return {
            "svg": painted,
            "keys": self._keys(frame),
            "parts": frame.parts,
            "table": frame.table,
            "problem": frame.problem,
            "states": self._states(),
        }

    def _states(self) -> dict[str, Any]:
        states = {
            name: control.state(getattr(self, name) if control.is_trait else None)
            for name, control in self.controls.items()
        }
        return {name: state for name, state in states.items() if state is not None}

    def _paint(self, frame: Frame) -> list[str]:
        pairs = zip(self.panels, frame.marks or [[]] * len(self.panels), strict=True)
        return [svg.paint(panel.place_moving(marks), panel.box) for panel, marks in pairs]

    def _keys(self, frame: Frame) -> list[bool]:
        """Which of the legend's entries are in the picture."""
        marks = [
            m for some in (*(panel.fixed for panel in self.panels), *frame.marks) for m in some
        ]
        return [shows(key, marks) for key in self.legend]

    def close(self) -> None:
        """Stop for good, and let go of the data."""
        super().close()
        self._draw = lambda _: Frame(problem="This explorer is closed. Run its cell again.")
        self.panels, self.controls, self._starts, self._scene = [], {}, {}, {}
        self._on_reset, self._pointer = lambda: None, Pointer()

    def __repr__(self) -> str:
        frame = self.frame()
        rows = [" | ".join(row) for row in frame.table]
        return "\n".join(filter(None, [self.title, *frame.lines, *rows, frame.problem]))


class _Checked(traitlets.TraitType):  # in Colab's traitlets, it takes no type arguments
    """A trait that takes whatever its control allows."""

    def validate(self, explorer: Explorer, value: Any) -> Any:
        control = explorer.controls.get(self.name or "")
        return control.check(value) if control else value


def _in_words(error: Exception) -> str:
    is_sentence = isinstance(error, ValueError | OSError)
    return (
        str(error) if is_sentence else f"The picture stopped, with {type(error).__name__}: {error}"
    )


def _describe_axes(panel: Panel) -> dict[str, Any]:
    (left, top, width, height), (across, down) = panel.box, panel.size
    margins = (left, top, across - left - width, down - top - height)
    return {
        "margins": [margin / svg.EM for margin in margins],
        "axes": svg.paint(panel.furniture(), panel.box),
    }


def _describe(panel: Panel) -> dict[str, Any]:
    _, _, width, height = panel.box
    return {
        **_describe_axes(panel),
        "narrow": _describe_axes(NarrowPanel.of(panel)),
        "shape": (panel.rigid or panel.equal) and width / height,
        "alt": panel.alt,
        "fixed": svg.paint(panel.place(panel.fixed), panel.box),
        "draggable": panel.drag is not None,
        "cursor": panel.cursor,
    }
