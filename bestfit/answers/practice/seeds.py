"""Remember what each cell has shown, so that an answer is marked only against its own problem."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from .cell import Call

Seed = int | str

# The seed that was last shown for each topic or review: anywhere, and by each call in a cell.
_latest: dict[str, Seed] = {}
_in_cell: dict[tuple[str | None, str, str], Seed] = {}


class Chosen(NamedTuple):
    seed: Seed
    is_unseen: bool  # the cell holds an answer that may have been typed for another problem


def random_seed() -> int:
    return secrets.randbelow(100_000)


def seed_for(name: str, asked: Seed | None, call: Call, new: Callable[[], Chosen]) -> Chosen:
    """`new` is used if no seed is asked for, and the cell has none to keep."""
    place = call.cell, call.variable, name
    before = _in_cell.get(place)
    shown = _in_cell.get(place, _latest.get(name))
    if asked is not None:
        known = [str(seed).strip() for seed in (before, _latest.get(name))]
        is_changed = bool(call.cell) and before is not None and str(asked).strip() not in known
        chosen = Chosen(asked, call.is_answered and is_changed)
    elif call.holds_work and shown is not None:
        chosen = Chosen(shown, is_unseen=False)
    else:
        chosen = new()
    _in_cell[place] = chosen.seed
    if not call.is_answered:
        _latest[name] = chosen.seed
    return chosen
