"""Packaging, data and docs."""

import re
import runpy
import tomllib
from urllib.parse import unquote

import pandas as pd
import pytest
import yaml

import helpers
from helpers import load

from .harness.oracles import LESSONS, ROOT

CONDA_NAMES = {
    "jupyter-server": "jupyter_server",
    "matplotlib": "matplotlib-base",
    "playwright": "playwright-python",
}


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_environment_yml_is_in_step_with_pyproject():
    project, conda = tomllib.loads(read("pyproject.toml")), yaml.safe_load(read("environment.yml"))
    groups = project["dependency-groups"]
    wanted = [*project["project"]["dependencies"], *groups["test"], *groups["browser"]]
    wanted = [re.sub(r"^[\w-]+", lambda m: CONDA_NAMES.get(m[0], m[0]), item) for item in wanted]
    *packages, pip, local = conda["dependencies"]
    python = "python=" + project["project"]["requires-python"].removeprefix(">=")
    assert sorted([*packages, *local["pip"]]) == sorted([python, *wanted, "-e ."])
    assert pip == "pip" and "-e ." in local["pip"]
    assert conda["channels"] == ["conda-forge", "nodefaults"]


def test_placement_is_what_its_script_makes():
    simulate = runpy.run_path(str(ROOT / "data/simulate_placement.py"))["simulate"]
    pd.testing.assert_frame_equal(load("placement"), simulate())


def test_every_table_and_column_is_documented():
    text = read("data/README.md")
    for path in (ROOT / "data").glob("*.csv"):
        assert all(f"`{name}`" in text for name in [path.stem, *load(path.stem)])


def test_load_gives_a_fresh_copy_or_the_list_of_names():
    spoiled = load("pizza")
    spoiled["price"] = 0
    assert load("pizza").price.sum() == 64.5
    with pytest.raises(ValueError, match="pizza_test"):
        load("../pizza")


def test_every_link_works():
    pages = [*LESSONS, ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("notebooks/*.md")]
    for page in pages:
        for target in re.findall(r"\]\((?!http)([\w./%-]+\.\w+)(?:#[\w-]+)?\)", read(page)):
            assert (page.parent / unquote(target)).exists(), f"{page.name} links to {target}"
    assert all(lesson.name in read("README.md") for lesson in LESSONS)


def test_the_reference_names_everything_public():
    text = read("docs/helpers.md")
    assert [n for n in [*helpers.__all__, *helpers.explore.__all__] if f"`{n}" not in text] == []
