"""Find the place of a slip, by making small edits to a copy of the code until it passes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, combinations, groupby, takewhile

from helpers.inputs import Array

from ..comparison import EXACT, same
from ..define import Mistake
from .candidates import RANK, Mend, candidates, rank
from .edit_runner import Bench


@dataclass(frozen=True)
class Way:
    """One mend or two that make the code right, or one after which a known mistake remains."""

    mends: tuple[Mend, ...]
    remaining: Mistake | None = None


def search(
    bench: Bench,
    right: Sequence[Array],
    known: Mapping[Mistake, Sequence[Array]] | None,
    believed: Callable[[Mend], bool] = lambda _: True,
    worst: int = max(RANK.values()),
) -> list[Way]:
    """The best-ranked ways. With the results of the `known` mistakes, it looks for two slips."""

    def gives(mends: Sequence[Mend], wanted: Sequence[Array]) -> bool:
        runs = bench.runs([edit for mend in mends for edit in mend])
        return all(same(r.numbers, w, EXACT) for r, w in zip(runs, wanted[::-1], strict=True))

    mends = [mend for mend in candidates(bench) if rank(mend) <= worst]
    tried: dict[Mend, Array | None] = {}
    for _, group in groupby(mends, rank):
        found = []
        for mend in takewhile(lambda _: not bench.late, group):
            tried[mend] = got = next(bench.runs(mend)).numbers
            if same(got, right[-1], EXACT) and gives([mend], right) and believed(mend):
                found.append(Way((mend,)))
        if found:
            return found
    if known is None:
        return []

    plain = {mend: got for mend, got in tried.items() if rank(mend) < RANK["missing term"]}
    halfway = [
        Way((mend,), mistake)
        for mend, got in plain.items()
        for mistake, wrong in known.items()
        if same(got, wrong[-1], EXACT)
        and mend[0].kind not in ("extra", "number")  # cutting can leave anything
    ]
    halfway = [way for way in halfway[:10] if gives(way.mends, known[way.remaining])]  # type: ignore[index]
    start = _progress(next(bench.runs()).numbers, right[-1])
    gains = {mend: _progress(got, right[-1]) - start for mend, got in tried.items()}
    leads = [way.mends[0] for way in halfway]
    leads += sorted(
        (m for m in gains if gains[m] > 0 and m[0].kind != "part"), key=lambda m: -gains[m]
    )
    likely = [mend for mend in mends if rank(mend) == 0]
    pairs = chain(
        combinations(leads[:12], 2),
        ((lead, mend) for mend in plain for lead in leads[:3]),
        ((first, second) for second in plain for first in likely),
    )
    for first, second in takewhile(lambda _: not bench.late, pairs):
        if not {e.node for e in first} & {e.node for e in second} and gives([first, second], right):
            return [Way((first, second))]
    return halfway[:1]


def _progress(got: Array | None, right: Array) -> int:
    """Running is better than not; then the right size, some right parts, or a simple multiple."""
    if got is None or got.size != right.size:
        return int(got is not None)
    parts = sum(same(got[i : i + 1], right[i : i + 1], EXACT) for i in range(min(len(got), 3)))
    ratio = float(got[0]) / float(right[0] or 1)
    simple = 0 < abs(ratio) < 1e4 and float(Fraction(ratio).limit_denominator(100))
    return 2 + parts + bool(simple and same(got, simple * right, 1e-9))
