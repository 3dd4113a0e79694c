"""Find the place of a slip, by making small edits to a copy of the code until it passes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, combinations, groupby, takewhile

from helpers.inputs import Array

from ..comparison import EXACT, same
from ..define import Mistake
from .candidates import RANK, Repair, candidates, rank
from .edit_runner import EditRunner


@dataclass(frozen=True)
class RepairPlan:
    """One repair or two that make the code right, or one after which a known mistake remains."""

    repairs: tuple[Repair, ...]
    remaining: Mistake | None = None


def search(
    runner: EditRunner,
    right: Sequence[Array],
    known: Mapping[Mistake, Sequence[Array]] | None,
    believed: Callable[[Repair], bool] = lambda _: True,
    worst: int = max(RANK.values()),
) -> list[RepairPlan]:
    """The best-ranked plans. With the results of the `known` mistakes, it looks for two slips."""

    def gives(repairs: Sequence[Repair], wanted: Sequence[Array]) -> bool:
        runs = runner.runs([edit for repair in repairs for edit in repair])
        return all(same(r.numbers, w, EXACT) for r, w in zip(runs, wanted[::-1], strict=True))

    repairs = [repair for repair in candidates(runner) if rank(repair) <= worst]
    tried: dict[Repair, Array | None] = {}
    for _, group in groupby(repairs, rank):
        found = []
        for repair in takewhile(lambda _: not runner.late, group):
            tried[repair] = got = next(runner.runs(repair)).numbers
            if same(got, right[-1], EXACT) and gives([repair], right) and believed(repair):
                found.append(RepairPlan((repair,)))
        if found:
            return found
    if known is None:
        return []

    plain = {repair: got for repair, got in tried.items() if rank(repair) < RANK["missing term"]}
    halfway = [
        RepairPlan((repair,), mistake)
        for repair, got in plain.items()
        for mistake, wrong in known.items()
        if same(got, wrong[-1], EXACT)
        and repair[0].kind not in ("extra", "number")  # cutting can leave anything
    ]
    halfway = [plan for plan in halfway[:10] if gives(plan.repairs, known[plan.remaining])]  # type: ignore[index]
    start = _progress(next(runner.runs()).numbers, right[-1])
    gains = {repair: _progress(got, right[-1]) - start for repair, got in tried.items()}
    leads = [plan.repairs[0] for plan in halfway]
    leads += sorted(
        (m for m in gains if gains[m] > 0 and m[0].kind != "part"), key=lambda m: -gains[m]
    )
    likely = [repair for repair in repairs if rank(repair) == 0]
    pairs = chain(
        combinations(leads[:12], 2),
        ((lead, repair) for repair in plain for lead in leads[:3]),
        ((first, second) for second in plain for first in likely),
    )
    for first, second in takewhile(lambda _: not runner.late, pairs):
        if not {e.node for e in first} & {e.node for e in second} and gives([first, second], right):
            return [RepairPlan((first, second))]
    return halfway[:1]


def _progress(got: Array | None, right: Array) -> int:
    """Running is better than not; then the right size, some right parts, or a simple multiple."""
    if got is None or got.size != right.size:
        return int(got is not None)
    parts = sum(same(got[i : i + 1], right[i : i + 1], EXACT) for i in range(min(len(got), 3)))
    ratio = float(got[0]) / float(right[0] or 1)
    simple = 0 < abs(ratio) < 1e4 and float(Fraction(ratio).limit_denominator(100))
    return 2 + parts + bool(simple and same(got, simple * right, 1e-9))
