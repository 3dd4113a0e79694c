"""What is running the learner's cells: IPython in a notebook, or a page of the site."""

import sys
from typing import Any, Literal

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


def running_request() -> dict[str, Any]:
    """The message that asked for the running cell. A shell in a terminal has none."""
    shell = running_shell()
    return shell.get_parent() if hasattr(shell, "get_parent") else {}


def cell_id() -> str | None:
    """The id of the running cell, if the notebook sends one."""
    about = running_request().get("metadata", {})
    return about.get("cellId") or about.get("colab", {}).get("cell_id")


def how_to_try_again(button: str = "Check") -> str:
    """Words to finish a sentence with. A page has buttons, and no cells to run."""
    return f"press {button} again" if page else "run this cell again"


def how_to_get_help(kind: Literal["hint", "solution"], handle: str) -> str:
    """`handle` is what goes between the brackets of the call, such as `"slope"` or `problem`."""
    return f"press {kind.capitalize()}" if page else f"run `{kind}({handle})`"


def how_to_run_an_answer() -> str:
    """For an answer that is written in another place, and is needed here."""
    return "press Check in its exercise" if page else "run its cell, and this cell again"


def how_to_restart() -> str:
    """It makes Python forget every name. A page keeps what is typed in its editors."""
    return "reload the page" if page else "restart the kernel"
