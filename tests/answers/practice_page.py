"""A small stand-in for a kernel, or for a page of the site."""

import ast
import itertools
import linecache
import re

import IPython.display
import numpy as np

from bestfit import shell
from bestfit.answers.practice import problem, review, seeds
from bestfit.checker import checking
from bestfit.records.recorder import Recorder

_runs = itertools.count(1)


class Page:
    """A new one is a new kernel. With a folder, it keeps a record there."""

    def __init__(self, monkeypatch, folder=None, on_site=False):
        self.recorder = Recorder(folder, "notebook")
        self.recorder.take_over()
        self.names, self.shown = {"__name__": "__main__"}, []
        monkeypatch.setattr(shell, "page", self if on_site else None)
        monkeypatch.setattr(IPython, "get_ipython", lambda: self)
        monkeypatch.setattr(IPython.display, "display", self.display)
        monkeypatch.setattr(seeds, "_latest", {})
        monkeypatch.setattr(seeds, "_in_cell", {})
        review._marks.cache_clear()
        for module in (problem, review, checking):
            monkeypatch.setattr(module, "recorder", lambda: self.recorder)
        self.run("from helpers import check, hint, mse, practice, solution")

    def get_parent(self):
        return {"metadata": {"cellId": self.cell_id}}

    def display(self, thing):
        if thing._repr_html_():
            self.shown.append(thing)

    def run(self, source, cell_id="first"):
        """Gives the value of the last line."""
        self.execution_count, self.cell_id, self.shown = next(_runs), cell_id, []
        name = f"<cell {self.execution_count}>"
        linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
        tree = ast.parse(source)
        last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, name, "exec"), self.names)
        if not last:
            return None
        value = eval(compile(ast.Expression(last.value), name, "eval"), self.names)
        self.display(value)
        return value


def as_set(note):
    """The words of a problem, with those of its plot; or the words of a review's problems."""
    if hasattr(note, "problems"):
        return " | ".join(map(as_set, note.problems))
    question = re.split("\n(?:To answer|This cell|Replace|For a new)", note.message)[0]
    return " ".join([question, *re.findall('alt="(.*?)"', note.picture)])


def cell_with(*answers, call='practice("part 1")'):
    filled = [*answers, *["..."] * 5]
    checks = (f"check(review.{letter}, {filled[i]})" for i, letter in enumerate("abcde"))
    return f"review = {call}\n\n" + "\n".join(checks)


def right_answers(review):
    """The topics' own tests show that these are right."""
    values = (p.drawn.solution(*p.numbers.values()) for p in review.problems)
    return [repr(np.array(value).tolist()) for value in values]
