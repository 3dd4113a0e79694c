"""A copy of each lesson for Colab, which installs the course from the site. See docs/colab.md."""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from bestfit.records.copies import DATA_FILES, shipped
from bestfit.records.editions import stamped
from bestfit.records.ipynb import source_of, to_bytes

from .fetch import BuildError
from .wheel import course_wheel

# Learners' saved copies ask for this path for ever. The wheel's own name changes with its version.
REQUIREMENTS = "wheel/requirements.txt"
COLAB_LACKS = ["python-calamine"]  # with no version, so that pip keeps any that Colab gains

ADDRESS = re.compile(
    r"(?P<host>https?://([\w-][\w.-]*|\[[\da-f:]+\])(:\d{1,5})?)(?P<path>/[^?#\s]*)?", re.IGNORECASE
)
LINK = re.compile(r"\]\((?P<file>[\w./-]+)(?P<anchor>#[^)\s]*)?\)")

SET_UP = """\
# @title Run this cell first. It installs Best Fit.
import importlib
import subprocess
import sys

site = {site!r}
install = ["pip", "install", "--quiet", "--no-deps", "--requirement", site + {requirements!r}]
pip = subprocess.run([sys.executable, "-m", *install], capture_output=True, text=True)
if pip.returncode:
    print(*pip.stderr.splitlines()[-3:], sep="\\n")
    raise RuntimeError(f"Best Fit was not installed. Check that {{site}} opens, and try again.")
importlib.invalidate_caches()

try:
    from google.colab import output as colab_output
except ImportError:
    pass  # this is not Colab
else:
    colab_output.enable_custom_widget_manager()  # the explorers need it
"""
FETCH = """
from pathlib import Path
from urllib.request import urlopen

if not Path({name!r}).exists():
    Path({name!r}).write_bytes(urlopen(site + {place!r}).read())
"""
READY = '\nprint("Best Fit is ready.")'

DIFFERENCES = """\
**This copy is for Google Colab.** Run the cell above first, each time that you open it. We have \
tested it with Colab's versions of Python and its libraries, but not in Colab itself. The lesson \
describes Jupyter, and these things are different here:

- **Menus.** Where the lesson names the *Run* or *Kernel* menu, use *Runtime*: it has *Run all*, \
*Run cell and below* and *Restart session and run all*. **+ Code** adds a cell. An error in an \
exercise may stop *Run all*.
- **Files.** Your code runs on a computer of Google's, called the runtime. The folder icon on the \
left shows its files. They are deleted when the runtime ends, so download any that you need.
- **Your record** of progress is one of those files, so `progress()` and the reviews know only \
what you did in this runtime. To hand in your work, run your exercises, choose *File → Download → \
Download .ipynb*, and give that file to your teacher.
- **Links** open the course's web site, which has [a Colab copy of every lesson]({contents})."""


def colab_files(url: str) -> dict[str, bytes]:
    """By their paths in the site that will be at `url`. A bad address is a BuildError."""
    site = _site_address(url)
    name, wheel = course_wheel()
    wanted = [f"bestfit @ {site}wheel/{quote(name)}", *COLAB_LACKS]
    files = {f"wheel/{name}": wheel, REQUIREMENTS: "".join(f"{w}\n" for w in wanted).encode()}
    files |= {f"colab/{path.name}": path.read_bytes() for path in DATA_FILES}
    lessons = [path for path in shipped() if path.suffix == ".ipynb"]
    return files | {f"colab/{lesson.name}": _copy(lesson, site) for lesson in lessons}


def _site_address(url: str) -> str:
    """It ends in a slash, and has no character that means something to Markdown or to pip."""
    found = ADDRESS.fullmatch(url)
    if not found or url.endswith(".html"):
        raise BuildError(
            f"--url cannot be {url!r}. Give the address of the folder where the site will be, such "
            "as https://example.org/bestfit/. It starts with https:// or http://, and has no "
            "page name, password, space, ? or #."
        )
    path = quote(found["path"] or "", safe="/%").rstrip("/")
    return f"{found['host']}{path}/"


def _copy(lesson: Path, site: str) -> bytes:
    notebook = json.loads(stamped(lesson))
    cells = notebook["cells"]
    for cell in cells:
        if cell["cell_type"] == "markdown":
            cell["source"] = _linked_to_site(source_of(cell), site)
    code = "\n".join(source_of(cell) for cell in cells if cell["cell_type"] == "code")
    differences = {
        "cell_type": "markdown",
        "id": "colab-differences",
        "metadata": {},
        "source": DIFFERENCES.format(contents=f"{site}index.html#notebooks"),
    }
    notebook["cells"] = [_set_up_cell(site, code), differences, *cells]
    return to_bytes(notebook)


def _set_up_cell(site: str, lessons_code: str) -> dict[str, Any]:
    source = SET_UP.format(site=site, requirements=REQUIREMENTS)
    for path in DATA_FILES:
        if path.name in lessons_code:
            source += FETCH.format(name=path.name, place=f"colab/{path.name}")
    return {
        "cell_type": "code",
        "id": "colab-set-up",
        "metadata": {"cellView": "form"},  # Colab shows the title, and folds the code away
        "source": source + READY,
        "execution_count": None,
        "outputs": [],
    }


def _linked_to_site(markdown: str, site: str) -> str:
    """A notebook in Colab has no folder, so a link to a file beside it would lead nowhere."""
    pages = {path.name: f"{path.stem}.html" for path in shipped()}

    def on_site(link: re.Match[str]) -> str:
        if link["file"] not in pages:
            return link[0]
        return f"]({site}{pages[link['file']]}{(link['anchor'] or '').lower()})"

    return LINK.sub(on_site, markdown)
