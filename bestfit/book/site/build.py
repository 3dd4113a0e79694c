"""Write the course as a static site, from the same notebooks and pages as the handouts."""

import tempfile
from pathlib import Path

from bestfit.live.assets import CSS
from bestfit.records.copies import DATA_FILES, shipped

from ..pages import CONTENTS, read_pages
from ..tags import NOTEBOOK_ONLY
from .colab import colab_files
from .fetch import HERE, fetch
from .lesson_run import run_lessons
from .pictures import Pictures
from .publish import digest, publish, refuse_to_overwrite
from .runtime import pack_python
from .scripts import bundle_scripts, licences
from .site_pages import site_pages


def write_site(folder: Path, url: str = "") -> str:
    """`url` is where it will be. Raises a BuildError, or an OSError about the folder."""
    pages = read_pages(hidden={NOTEBOOK_ONLY})
    refuse_to_overwrite(folder, [CONTENTS, *(page.name for page in pages)])  # before the long wait
    for_colab = colab_files(url) if url else {}
    print("Fetching and packing Python for the browser.", flush=True)
    assets = _assets()
    # A file's name changes with its content, so a browser can keep it, and never holds an old one.
    places = {name: _place(name, content) for name, content in assets.items()}
    print("Running the lessons.", flush=True)
    to_run = {page.name: page.notebook for page in pages if page.is_lesson}
    lessons = dict(zip(to_run, run_lessons(to_run.values()), strict=True))
    files = {places[name]: content for name, content in assets.items()}
    files |= {f"notebooks/{path.name}": path.read_bytes() for path in [*shipped(), *DATA_FILES]}
    pictures = Pictures()
    html = site_pages(pages, lessons, assets=places, picture=pictures.attributes, url=url)
    files |= pictures.files | for_colab
    publish(folder, files | {name: text.encode() for name, text in html.items()})
    return (
        f"Wrote the site to {folder}. Put that folder on any web host. To try it here, run\n"
        f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"'
    )


def _assets() -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        fetch(scratch)
        assets = pack_python(scratch) | bundle_scripts(scratch)
        assets["licences.txt"] = licences(scratch)
    sheets = [HERE.parent / "handout.css", HERE / "site.css"]
    assets["site.css"] = b"\n".join([CSS.encode(), *(path.read_bytes() for path in sheets)])
    return assets


def _place(name: str, content: bytes) -> str:
    stem, _, suffix = name.partition(".")
    return f"assets/{stem}-{digest(content)}.{suffix}"
