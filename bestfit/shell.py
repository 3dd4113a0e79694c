"""What is running the learner's cells: IPython in a notebook, or a page of the site."""

import sys
from typing import Any

page: Any = None  # a page puts its own shell here, with the few parts of IPython's that we use


def running_shell() -> Any:
    """None in a plain script, which has not imported IPython."""
    if page:
        return page
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def display(thing: object) -> None:
    if page:
        page.display(thing)
    elif running_shell():
        sys.modules["IPython"].display.display(thing)
    else:
        print(thing)


def run_number() -> int | None:
    """It is the same throughout one run of one cell."""
    shell = running_shell()
    return shell.execution_count if shell else None


def cell_id() -> str | None:
    """The id of the running cell, if the notebook sends one."""
    shell = running_shell()
    request = shell.get_parent() if hasattr(shell, "get_parent") else {}
    return request.get("metadata", {}).get("cellId")
