"""Time a widget as a learner feels it. This knows nothing of how the widget is made.

step_ms    median time from an arrow key on the first slider to a changed picture
drag_fps   distinct pictures a second during a mouse drag
input_hz   mouse moves a second that the page took in: the ceiling for drag_fps
settle_ms  how long the picture keeps changing after the mouse stops
blank      animation frames during the drag with no picture at all (flicker)
bytes      what the kernel's websocket received from press to rest, for each picture
"""

import contextlib
import math
import statistics
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, TimeoutError

from tests.harness.lab import Point, place

SLIDER = "[role=slider], input[type=range]"
DRAG_SECONDS = 2.0
WATCH = Path(__file__).with_name("watch.js").read_text(encoding="utf-8")
RESET = "() => { probe.changes = []; probe.inputs = []; probe.blank = probe.bytes = 0; }"
QUIET = "ms => probe.changes.length && performance.now() - probe.changes.at(-1) > ms"


def watch(output: Locator) -> None:
    output.scroll_into_view_if_needed()
    output.evaluate(WATCH)


def step_ms(slider: Locator) -> float:
    page, times = slider.page, []
    slider.focus()
    for turn in range(12):
        page.evaluate(RESET)
        page.keyboard.press("ArrowLeft" if turn % 2 else "ArrowRight")
        page.wait_for_timeout(100)
        with contextlib.suppress(TimeoutError):  # a slider at its end stop changes nothing
            page.wait_for_function(QUIET, arg=150, timeout=4000, polling=50)
            times.append(page.evaluate("() => probe.changes[0] - probe.inputs[0]"))
    return round(statistics.median(times[2:]), 1) if len(times) > 6 else math.inf


def drag(target: Locator, grip: Point, start: Point, end: Point) -> dict[str, float]:
    """Press at `grip`, then sweep between `start` and `end`, there and back once a second."""
    page = target.page
    page.mouse.move(*grip)
    page.mouse.down()
    page.evaluate(RESET)
    began = time.perf_counter()
    while (elapsed := time.perf_counter() - began) < DRAG_SECONDS:
        sweep = abs(2 * (elapsed % 1) - 1)
        page.mouse.move(*(a + (b - a) * sweep for a, b in zip(start, end, strict=True)))
    page.mouse.up()
    page.wait_for_timeout(500)
    with contextlib.suppress(TimeoutError):
        page.wait_for_function("() => probe.changes.length", timeout=4000, polling=100)
        page.wait_for_function(QUIET, arg=800, timeout=60_000, polling=100)
    log = page.evaluate("() => probe")
    first, last = log["inputs"][0], log["inputs"][-1]
    return {
        "drag_fps": round(1000 * sum(t <= last for t in log["changes"]) / (last - first), 1),
        "input_hz": round(1000 * len(log["inputs"]) / (last - first), 1),
        "settle_ms": round(max(0, max(log["changes"], default=last) - last)),
        "blank": log["blank"],
        "bytes": round(log["bytes"] / len(log["changes"])) if log["changes"] else math.nan,
    }


def slide(slider: Locator) -> dict[str, float]:
    ends = [place(slider, share, 0.5, "e.closest('.noUi-base') ?? e") for share in (0.05, 0.95)]
    return {"step_ms": step_ms(slider), **drag(slider, place(slider, 0.5, 0.5), *ends)}


def pull(area: Locator) -> dict[str, float]:
    """Drag inside a picture, by the middle of its line if it has one to hold."""
    line = area.locator("path[cursor]")
    return drag(
        area,
        place(line.last if line.count() else area, 0.5, 0.5),
        place(area, 0.1, 0.8),
        place(area, 0.9, 0.2),
    )


def slide_and_pull(output: Locator) -> dict[str, Any]:
    """Drag a widget's first slider, and its first picture that can be dragged."""
    watch(output)
    title = output.locator(".bf-title").all_text_contents() or ["(not ours)"]
    row: dict[str, Any] = {"widget": title[0]}
    if output.locator(SLIDER).count():
        row |= slide(output.locator(SLIDER).first)
    if output.locator(".bf-draggable").count():
        row["picture_fps"] = pull(output.locator(".bf-draggable").first)["drag_fps"]
    return row
