"""What an install holds. Hatchling runs this when it builds a wheel."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Each pattern's files, and the folder of the wheel that their own folder goes into.
SHIPPED = {
    "helpers": "",
    "bestfit/[!_]*/": "",
    "bestfit/*.py": "",
    "data/[!_]*": "helpers",
    "notebooks/*.ipynb": "helpers",
    "notebooks/*.md": "helpers",
    "notebooks/old_cars.csv": "helpers",
}
MAINTAINERS_TOOLS = ["bestfit/refresh.py", "data/*.py"]


class Contents(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable":
            # Hatchling would write the clone's path in UTF-8, which Python 3.11 reads in the
            # locale's encoding. ASCII escapes read the same in all of them.
            self.scratch = TemporaryDirectory()
            link = Path(self.scratch.name, "bestfit.pth")
            link.write_text(f"import sys; sys.path.append({self.root!a})\n", encoding="ascii")
            build_data["force_include_editable"][str(link)] = link.name
            return
        for pattern, place in SHIPPED.items():
            for path in root.glob(pattern):
                if not any(map(path.match, MAINTAINERS_TOOLS)):
                    build_data["force_include"][str(path)] = str(place / path.relative_to(root))
