"""Run a lesson in ordinary Python, and keep what its page needs to make its cells live."""

import ast
import contextlib
import io
import tempfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
from nbformat import NotebookNode

from bestfit.checker.lookup import find
from bestfit.checker.solution_source import source_of
from bestfit.explore.recipes import Recipe, recipe
from bestfit.records.cell_code import names_in
from bestfit.records.copies import copy_lessons
from bestfit.records.course import ASKED, CHECKED

from ..in_browser.lesson import Lesson, Named
from ..tags import PRACTICE
from .portable import PortableNames, imports_only_numpy


def run_lessons(notebooks: Iterable[NotebookNode]) -> list[Lesson]:
    """They run in a folder of their own, since a lesson may read and write files there."""
    plt.switch_backend("agg")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        copy_lessons(Path(folder))
        with contextlib.redirect_stdout(io.StringIO()):
            return [_Run().through(notebook) for notebook in notebooks]


class _Run:
    def __init__(self) -> None:
        self.lesson = Lesson()
        self.names: dict[str, Any] = {"__name__": "__main__"}
        self.portable = PortableNames(self.names)
        self.answers: set[str] = set()  # the names that the page's exercises define
        self.notebook_answers: set[str] = set()  # and those that only the notebook's define

    def through(self, notebook: NotebookNode) -> Lesson:
        for cell in notebook.cells:
            if cell.cell_type == "code":
                self._take(cell)
        plt.close("all")
        lesson = self.lesson
        self.portable.drop_long_values(lesson.exercises.values())
        lesson.values, lesson.definitions = self.portable.values(), self.portable.definitions()
        lesson.left_out = self.portable.left_out() - self.answers
        return lesson

    def _take(self, cell: NotebookNode) -> None:
        source = cell.source
        if PRACTICE in cell.metadata.get("tags", ()):
            self.lesson.exercises[cell.id] = source
        elif asked := ASKED.search(source):
            self.lesson.questions[cell.id] = asked[1]
        elif checked := CHECKED.search(source):
            self._exercise(cell, checked[1])
        elif call := _explorer_call(source):
            self._explorer(cell, call)
        else:
            exec(source, self.names)
            self.portable.note(source)

    def _exercise(self, cell: NotebookNode, name: str) -> None:
        names, exercise = names_in(cell.source), find(name)
        is_live = (
            names.needed <= self.portable.names() | self.answers
            and imports_only_numpy(cell.source)
            and imports_only_numpy(source_of(exercise))
            and not exercise.judge  # it is there to look into tables, models or plots
        )
        exec(cell.source, self.names)
        if is_live:
            self.lesson.exercises[cell.id] = cell.source
            self.answers |= names.defined
        else:
            self.notebook_answers |= names.defined

    def _explorer(self, cell: NotebookNode, call: ast.Call) -> None:
        before = ast.unparse(ast.Module(ast.parse(cell.source).body[:-1], []))
        exec(before, self.names)
        self.portable.note(before)
        given = [*call.args, *(keyword.value for keyword in call.keywords)]
        if not any(getattr(node, "id", "") in self.notebook_answers for node in given):
            self.lesson.explorers[cell.id] = self._recipe(call)

    def _recipe(self, call: ast.Call) -> Recipe:
        nodes = {str(keyword.arg): keyword.value for keyword in call.keywords}
        args = [self._value(node) for node in call.args]
        kwargs = {key: self._value(node) for key, node in nodes.items()}
        made = recipe(vars(call.func)["attr"], args, kwargs)
        return replace(
            made,
            args=tuple(map(self._named, call.args, made.args)),
            kwargs={key: self._named(nodes[key], value) for key, value in made.kwargs.items()},
        )

    def _value(self, node: ast.expr) -> Any:
        return eval(ast.unparse(node), self.names)

    def _named(self, node: ast.expr, value: Any) -> Any:
        """A function cannot be pickled, and an answer is not known yet."""
        if isinstance(node, ast.Name) and (callable(value) or node.id in self.answers):
            return Named(node.id)
        return value


def _explorer_call(source: str) -> ast.Call | None:
    """The cell's last line, if that shows an explorer which needs no file."""
    match ast.parse(source).body[-1:]:
        case [ast.Expr(ast.Call(func=ast.Attribute(ast.Name("explore"), name)) as call)]:
            return call if name != "choose" else None
    return None
