"""bestfit --handouts, read back with html5lib."""

import base64
import io
import itertools
import json
import re
import shutil
import subprocess
import sys
from urllib.parse import unquote, urlsplit

import html5lib
import nbformat
import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

from bestfit.book.handouts import write_handouts
from bestfit.records import copies
from helpers import explore, load
from tests.harness.oracles import LESSONS, ROOT

pytestmark = pytest.mark.slow  # each book takes seconds to write

MATHML = "{http://www.w3.org/1998/Math/MathML}"
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)


def bestfit(*arguments):
    command = [sys.executable, "-c", "from bestfit.command import main; main()"]
    return subprocess.run([*command, *arguments], cwd=ROOT, capture_output=True, text=True)


def parse(path):
    return html5lib.parse(path.read_bytes(), namespaceHTMLElements=False)


def words(element):
    return "".join(element.itertext())


def cells(lesson, kind):
    """Those that are meant for paper."""
    found = [c for c in nbformat.read(lesson, as_version=4).cells if c.cell_type == kind]
    return [c for c in found if not {"notebook-only", "live-only"} & {*c.metadata.get("tags", ())}]


def outputs(lesson):
    return [(cell, output) for cell in cells(lesson, "code") for output in cell.outputs]


def pixels(png):
    return np.array(Image.open(io.BytesIO(base64.b64decode(png.split(",")[-1]))).convert("RGBA"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handouts") / "été" / "week 1"
    done = bestfit("--handouts", folder)
    assert (done.returncode, done.stderr) == (0, "") and "index.html" in done.stdout
    return folder


@pytest.fixture(scope="module")
def book(folder):
    return {path.name: parse(path) for path in folder.iterdir()}


@pytest.fixture
def page_of(tmp_path, monkeypatch):
    """Makes a course of one lesson from the given cells, and returns its handout's text."""

    def make(*given):
        made = [nbformat.v4.new_markdown_cell(c) if isinstance(c, str) else c for c in given]
        nbformat.write(nbformat.v4.new_notebook(cells=made), tmp_path / "01_new.ipynb")
        shutil.copy(ROOT / "notebooks/reference.md", tmp_path)
        monkeypatch.setattr(copies, "LESSONS", tmp_path)
        write_handouts(tmp_path / "out")
        return parse(tmp_path / "out/01_new.html").find(".//main")

    return make


def code(source, data, metadata=None):
    output = nbformat.v4.new_output("display_data", data, metadata=metadata or {})
    return nbformat.v4.new_code_cell(source, outputs=[output])


def test_the_contents_lead_to_every_page_in_order_under_its_title(book):
    links = {a.get("href"): words(a) for a in book["index.html"].iter("a")}
    assert [*links] == [*(f"{path.stem}.html" for path in LESSONS), "reference.html", "data.html"]
    assert {*book} == {*links, "index.html"}
    for name, title in links.items():
        assert title == words(book[name].find(".//h1"))
        assert words(book[name].find(".//title")) == f"{title} · Best Fit"


def test_previous_and_next_follow_the_order_of_the_lessons(book):
    order = [*(f"{path.stem}.html" for path in LESSONS), "reference.html", "data.html"]

    def links(name, rel):
        return [(a.get("href"), words(a)) for a in book[name].iterfind(f".//a[@rel='{rel}']")]

    for first, second in itertools.pairwise(order):
        assert links(first, "next") == [(second, f"{words(book[second].find('.//h1'))} →")]
        assert links(second, "prev") == [(first, f"← {words(book[first].find('.//h1'))}")]
    assert not links(order[0], "prev") and not links(order[-1], "next")


def test_every_link_and_anchor_works(book):
    for name, page in book.items():
        ids = [element.get("id") for element in page.iterfind(".//*[@id]")]
        assert len(ids) == len({*ids})
        for link in (urlsplit(a.get("href")) for a in page.iter("a")):
            if not link.scheme:
                target = book[unquote(link.path) or name]
                anchors = {element.get("id") for element in target.iter()}
                assert not link.fragment or unquote(link.fragment) in anchors


def test_nothing_is_left_that_needs_a_kernel(book):
    banned = "not attempted|run this cell|choose run >|not written yet|more practice:|for help, run"
    banned += r"|\bdrag|\bslider|\bclick|\bpress\b|shift \+|run all"
    for name, page in book.items():
        text = words(page.find("body")) + " ".join(i.get("alt") for i in page.iter("img"))
        assert not re.findall(banned, text, re.IGNORECASE), name


@each_lesson
def test_every_picture_keeps_its_alt_text(book, lesson):
    stored = [
        o.metadata["image/png"].alt for _, o in outputs(lesson) if "image/png" in o.get("data", {})
    ]
    shown = [image.get("alt") for image in book[f"{lesson.stem}.html"].iter("img")]
    assert shown == [alt for alt in stored if "Run All" not in alt] and all(shown)


@each_lesson
def test_every_explorers_stored_picture_loses_its_footer(book, lesson):
    shown = {image.get("src").split(",")[1] for image in book[f"{lesson.stem}.html"].iter("img")}
    for cell, output in outputs(lesson):
        if "explore." in cell.source and "image/png" in output.get("data", {}):
            is_whole = output.data["image/png"].strip() in shown
            assert not is_whole, "Run python -m bestfit.refresh"


def test_the_cut_takes_the_notices_and_nothing_else(page_of):
    pizza = load("pizza")
    x, y = pizza.diameter, pizza.price
    for explorer, notices in [
        (explore.line(x, y), 1),
        (explore.line(x, y, predict=lambda *_: ...), 2),
    ]:
        data, metadata = explorer.stand_in()
        whole = pixels(data["image/png"])
        cut = pixels(page_of(code("explorer", data, metadata)).find(".//img").get("src"))
        assert np.array_equal(cut, whole[: len(cut)])
        inked = whole[len(cut) - 1 :, :, 3].any(axis=1).astype(int)
        assert not inked[0] and (np.diff(inked) == 1).sum() == notices  # lines of text


@each_lesson
def test_questions_show_their_options_and_exercises_their_tasks(book, lesson):
    page = book[f"{lesson.stem}.html"]
    asked = [o.data["text/plain"] for c, o in outputs(lesson) if c.source.startswith("ask(")]
    shown = [
        [words(part) for part in question.iter() if part.tag in ("p", "li")]
        for question in page.iterfind(".//div[@class='question']")
    ]
    assert shown == [[line.removeprefix("  ○ ") for line in q.splitlines()[:-1]] for q in asked]
    blank = [c.source for c, o in outputs(lesson) if "Not attempted" in json.dumps(o)]
    exercises = page.iterfind(".//div[@class='exercise']//pre")
    assert [words(exercise).strip() for exercise in exercises] == blank


@each_lesson
def test_every_formula_is_mathml_with_its_numbers_and_fractions(book, lesson):
    page = book[f"{lesson.stem}.html"]
    texs = [tex for c in cells(lesson, "markdown") for tex in c.source.split("$$")[1::2]]
    formulas = page.findall(f".//{MATHML}math[@display='block']")
    for tex, formula in zip(texs, formulas, strict=True):
        assert "\\" not in words(formula)
        assert re.findall(r"\d", tex) == re.findall(r"\d", words(formula))
        assert tex.count(r"\frac") == len(formula.findall(f".//{MATHML}mfrac"))
    assert "$$" not in words(page.find("body"))


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        ("From $5 to $6, or $7-$8.", "From $5 to $6, or $7-$8."),
        (r"Pay \$5 or \$6.", "Pay $5 or $6."),
        ("Both price ($) and tax ($).", "Both price ($) and tax ($)."),
        ("Pay $5, and type `a$b$`.", "Pay $5, and type a$b$."),
    ],
)
def test_dollars_in_prose_stay_prose(page_of, markdown, shown):
    assert words(page_of(markdown)).strip() == shown


def test_a_formula_can_share_a_line_with_a_price(page_of):
    page = page_of("At $5, $x^2 < 3$ holds.")
    assert words(page.find(f".//{MATHML}math")) == "x2<3" and "At $5, " in words(page)


def test_links_lead_into_the_book_or_become_words(page_of):
    page = page_of(
        "# Top\n## R², again\n## R², again",
        "[a](#R²,-again) [b](reference.md#Notation) [c](../data/README.md#ames) "
        "[d](./01_new.ipynb) [e](https://example.org/a.md) [the guide](../docs/own-data.md)",
    )
    assert [heading.get("id") for heading in page.iter("h2")] == ["r²-again", "r²-again-1"]
    assert [unquote(a.get("href")) for a in page.iter("a")] == [
        "#r²-again",
        "reference.html#notation",
        "data.html#ames",
        "01_new.html",
        "https://example.org/a.md",
    ]
    assert "the guide (docs/own-data.md in" in words(page)


def test_tags_decide_what_goes_and_wording_does_not(page_of):
    def tagged(text, tag):
        return nbformat.v4.new_markdown_cell(text, metadata={"tags": [tag]})

    page = page_of(
        "Run this cell.",
        tagged("A.", "notebook-only"),
        tagged("B.", "live-only"),
        tagged("C.", "x"),
    )
    assert words(page).split() == ["Run", "this", "cell.", "C."]


def test_text_in_an_output_stays_text(page_of):
    page = page_of("# A", code("x", {"text/plain": "<b>$a$ & b</b>"}))
    assert words(page.find(".//pre[@class='output']")) == "<b>$a$ & b</b>"


def plot(kind):
    figure, file = Figure(figsize=(2, 1)), io.BytesIO()
    figure.subplots().plot([1, 3, 2])
    figure.savefig(file, format=kind)
    return file.getvalue()


@pytest.mark.parametrize("about", [None, {}, {"width": 90, "height": 45}, {"alt": '"A" <plot>'}])
@pytest.mark.parametrize(
    ("kind", "mime"), [("png", "image/png"), ("jpeg", "image/jpeg"), ("svg", "image/svg+xml")]
)
def test_an_ordinary_picture_is_shown(page_of, kind, mime, about):
    content = plot(kind)
    stored = content.decode() if kind == "svg" else base64.b64encode(content).decode()
    data = {mime: stored, "text/plain": "<Figure size 200x100 with 1 Axes>"}
    page = page_of("# A", code("plt.show()", data, None if about is None else {mime: about}))
    (image,), about = page.iter("img"), about or {}
    heading, encoded = image.get("src").split(",")
    assert (heading, base64.b64decode(encoded)) == (f"data:{mime};base64", content)
    assert image.get("alt") == about.get("alt", "A picture made by the code above.")
    assert image.get("width") == ("90" if "width" in about else None)
    assert "Figure size" not in words(page)


def test_a_picture_pasted_into_the_text_is_shown(page_of):
    png = base64.b64encode(plot("png")).decode()
    pasted = {"a.png": {"image/png": png}}
    page = page_of(nbformat.v4.new_markdown_cell("![A](attachment:a.png)", attachments=pasted))
    assert page.find(".//img").get("src") == f"data:image/png;base64,{png}"


@pytest.mark.parametrize(
    ("kind", "content", "shown"),
    [
        ("stream", {"text": "\x1b[31m1 < 2\x1b[0m"}, "1 < 2"),
        ("stream", {"text": ""}, ""),
        ("error", {"ename": "NameError", "evalue": "no <b>", "traceback": []}, "NameError: no <b>"),
        ("display_data", {"data": {"text/markdown": "**Hi**", "text/plain": "<object>"}}, "Hi"),
        ("display_data", {"data": {"text/latex": "$x^2$", "text/plain": "<object>"}}, "x2"),
        ("display_data", {"data": {"application/json": {"a": 1}}}, ""),
    ],
)
def test_other_outputs_are_shown_as_far_as_paper_can(page_of, kind, content, shown):
    cell = nbformat.v4.new_code_cell("", outputs=[nbformat.v4.new_output(kind, **content)])
    assert words(page_of(cell)).strip() == shown


def test_only_unedited_handouts_are_overwritten(folder, tmp_path):
    again = shutil.copytree(folder, tmp_path / "again")
    (again / "notes.txt").write_text("mine")
    (again / "data.html").unlink()
    write_handouts(again)
    assert (again / "notes.txt").read_text() == "mine" and (again / "data.html").exists()

    (again / "data.html").unlink()
    (again / "index.html").write_text("my own site")
    edited = again / "reference.html"
    edited.write_bytes(edited.read_bytes().replace(b"Notation", b"Symbols"))
    before = {path: path.read_bytes() for path in again.iterdir()}
    done = bestfit("--handouts", again)
    assert done.returncode == 1 and "your own index.html, reference.html." in done.stderr
    assert {path: path.read_bytes() for path in again.iterdir()} == before


@pytest.mark.parametrize("name", ["file", "file/inside"])
def test_a_folder_that_cannot_be_made_gets_one_line(tmp_path, name):
    (tmp_path / "file").write_text("mine")
    done = bestfit("--handouts", tmp_path / name)
    assert done.returncode == 1 and done.stderr.startswith("Cannot write the handouts to")
    assert done.stderr.count("\n") == 1 and (tmp_path / "file").read_text() == "mine"
