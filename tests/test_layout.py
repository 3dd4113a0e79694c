"""The shape of the packages, as docs/architecture.md gives it."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from helpers import explore

from .harness.oracles import LESSONS, ROOT

LAYERS = ["records", "reader", "study", "live", "checker", "answers", "explore", "book"]
PUBLIC_NAMES = {"helpers.live", "helpers.tables", "helpers.explore.scene"}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


MODULES = {
    module_name(path): path
    for package in ("helpers", "bestfit")
    for path in (ROOT / package).rglob("*.py")
}


def imports(path):
    """The modules that a file imports, anywhere in it and even if only for type checking."""
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    found = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            inside = {f"{module}.{alias.name}" for alias in node.names}
            found |= {name if name in MODULES else module for name in inside}
    return found


def within(name, package):
    return name == package or name.startswith(f"{package}.")


@pytest.mark.parametrize("layer", LAYERS)
def test_a_folder_imports_only_those_above_it(layer):
    below = [f"bestfit.{name}" for name in LAYERS[LAYERS.index(layer) + 1 :]]
    for path in (ROOT / "bestfit" / layer).rglob("*.py"):
        for name in imports(path):
            assert name not in PUBLIC_NAMES, f"{path} imports {name}"
            assert not any(within(name, package) for package in below), f"{path} imports {name}"


def test_only_the_public_names_in_helpers_import_the_machinery():
    users = {
        name
        for name, path in MODULES.items()
        if within(name, "helpers") and any(within(used, "bestfit") for used in imports(path))
    }
    assert users == PUBLIC_NAMES


def test_no_modules_import_each_other():
    graph = {name: imports(path) & MODULES.keys() for name, path in MODULES.items()}
    assert len([*TopologicalSorter(graph).static_order()]) == len(MODULES)  # or a CycleError


def test_no_explorer_imports_another():
    explorers = {f"bestfit.explore.{name}" for name in explore.__all__}
    for path in MODULES.values():
        assert not imports(path) & explorers, path


def test_tests_do_not_import_benchmarks():
    for path in ROOT.glob("tests/**/*.py"):
        assert not any(within(name, "benchmarks") for name in imports(path)), path


def test_no_test_file_imports_another():
    for path in (ROOT / "tests").rglob("*.py"):
        assert not [name for name in imports(path) if ".test_" in name], path


def test_only_the_browser_tests_need_browser_tools():
    tools = ["playwright", "marionette_driver", "axe_playwright_python", "jupyterhub"]
    drivers = ["tests.browser", "tests.harness.lab", "tests.harness.firefox", "tests.harness.site"]
    for path in ROOT.glob("tests/**/*.py"):
        if not any(within(module_name(path), driver) for driver in drivers):
            needed = [n for n in imports(path) if any(within(n, t) for t in [*tools, *drivers])]
            assert not needed, path


def test_answer_files_are_named_as_their_lessons():
    answers = {path.stem for path in (ROOT / "bestfit/answers/lessons").glob("[!_]*.py")}
    assert answers == {lesson.stem for lesson in LESSONS[1:]}


def test_the_maths_is_small():
    files = ROOT.glob("helpers/maths/*.py")
    assert sum(path.read_text(encoding="utf-8").count("\n") for path in files) < 600


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "unneeded"),
    [
        ("import helpers", ["numpy", "bestfit"]),
        ("from helpers import ols, mse, gradient_descent, load", ["bestfit", "scipy", "IPython"]),
        ("from helpers import read_table", ["bestfit.study", "bestfit.checker", "ipywidgets"]),
        ("from helpers import check", ["bestfit.live", "bestfit.reader", "sklearn"]),
        ("from helpers import explore; explore.squares", ["bestfit.study", "sklearn", "scipy"]),
    ],
)
def test_a_part_is_loaded_only_when_it_is_used(code, unneeded, tmp_path):
    command = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    loaded = subprocess.check_output(command, cwd=tmp_path, text=True).split()
    assert "helpers" in loaded and not set(unneeded) & set(loaded)
