"""Bundle the site's JavaScript, and gather the licences of what it holds."""

import json
import shutil
from pathlib import Path

from bestfit.live.assets import SCRIPT

from .fetch import HERE, node_program, run

ENTRIES = ["page.js", "editor.js", "worker.js"]


def bundle_scripts(folder: Path) -> dict[str, bytes]:
    """With the esbuild that `fetch` left in the folder."""
    shutil.copytree(HERE / "web", folder / "web")
    (folder / "web" / "painter.js").write_text(SCRIPT, encoding="utf-8")
    options = {"bundle": True, "minify": True, "format": "esm", "outdir": "bundled"}
    options |= {"entryPoints": [f"web/{name}" for name in ENTRIES]}
    script = f"require('esbuild').buildSync({json.dumps(options)})"
    run([node_program("node"), "--eval", script], folder, "The scripts could not be bundled")
    return {name: (folder / "bundled" / name).read_bytes() for name in ENTRIES}


def licences(folder: Path) -> bytes:
    parts = ["The licences of NumPy and the other wheels are inside packages-….bin, a gzipped zip."]
    for name in json.loads((HERE / "package.json").read_bytes())["dependencies"]:
        package = folder / "node_modules" / name
        about = json.loads((package / "package.json").read_bytes())
        parts.append(f"{name} {about['version']}, from npm: {about['license']}")
        parts += [path.read_text(encoding="utf-8").strip() for path in package.glob("LICENSE*")]
    return "\n\n".join(parts).encode()
