"""Work an explorer as a page does, here or in a Python that has only what the web site has."""

import io
import json
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np

from .scenes import DATA

MISSING = ["pandas", "scipy", "sklearn", "matplotlib", "IPython", "ipywidgets", "anywidget", "PIL"]
NOT_THE_PAGES = ("waiting", "stopped", "carrier", "took")


def settings(control, state):
    name, kind = control["name"], control["kind"]
    if kind == "Slider":
        low, high, step = (control["track"][key] for key in ("min", "max", "step"))
        for position in (low, high, low + step * round((high - low) / step / 3)):
            yield name, "slide", position
    elif kind == "Toggle":
        yield name, "set", not state
    elif kind == "Choice":
        for option, _ in state:
            yield name, "set", [option]


def events(scene):
    """Each control in turn, then a drag in each panel, then the buttons."""
    for control in scene["controls"]:
        yield from settings(control, scene["first"]["states"].get(control["name"]))
    for index, panel in enumerate(scene["panels"]):
        if panel["draggable"]:
            yield index, "press", [0.5, 0.5]
            yield index, "slide", [0.6, 0.4]
            yield index, "arrow", [0, 1]
    for control in scene["controls"]:
        if control["kind"] == "Button":
            yield control["name"], "press", None


def worked(explorer):
    """The scene, and the reply to each of `events`, as a page would get them."""
    messages = [explorer.scene]
    explorer.send = messages.append
    for number, event in enumerate(events(explorer.scene)):
        explorer.hear({"id": [1, number], "events": [event]})
    kept = [{k: v for k, v in each.items() if k not in NOT_THE_PAGES} for each in messages]
    return json.loads(json.dumps(kept, allow_nan=False))


class Pickler(pickle.Pickler):
    """A learner's function from `scenes.DATA` travels as its name."""

    def persistent_id(self, value):
        name = getattr(value, "__name__", "") if callable(value) else ""
        return name if name.startswith("my_") else None


class Unpickler(pickle.Unpickler):
    def persistent_load(self, name):
        functions = {"np": np}
        exec(DATA[DATA.index("def my_") :], functions)
        return functions[name]


def worked_with_numpy_alone(recipes):
    """`worked` for each of a dict of recipes."""
    pickled = io.BytesIO()
    Pickler(pickled).dump(recipes)
    done = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickled.getvalue(),
        capture_output=True,
        cwd=Path(__file__).parents[2],
    )
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


if __name__ == "__main__":
    sys.modules.update(dict.fromkeys(MISSING))
    given = Unpickler(sys.stdin.buffer).load()
    print(json.dumps({name: worked(recipe.build()) for name, recipe in given.items()}))
