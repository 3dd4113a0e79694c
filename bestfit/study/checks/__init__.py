"""The warning signs, in the order to act on them. Each must be unlikely by luck, and large."""

from collections.abc import Callable
from dataclasses import dataclass

from ..time_errors import DRIFTS
from . import (
    binary_y,
    coded_groups,
    curve,
    deciding_row,
    fan,
    linked_errors,
    near_copy,
    overlap,
    shared_rows,
    uneven_groups,
    unlike_slopes,
    wild_value,
)
from .evidence import Evidence
from .finding import Finding
from .unticking import leave_out

__all__ = ["Evidence", "Finding", "checked", "findings"]

WRONG_SHAPES = ("codes", "curve", "slopes differ")
SYMPTOMS = ("fan", "uneven groups", "linked errors")


@dataclass(frozen=True)
class Check:
    looks_for: str
    run: Callable[[Evidence], Finding | None]
    applies: Callable[[Evidence], bool] = lambda evidence: True
    is_of_shape: bool = False  # one wild value can imitate it, so it is judged without that row


def _has_shape(evidence: Evidence) -> bool:
    return evidence.has_residuals and not evidence.drifts


def _has_spread(evidence: Evidence) -> bool:
    """The misses of a y of 0 and 1 are always uneven, so their sizes are no sign."""
    return evidence.has_residuals and not evidence.is_binary


def _has_groups(evidence: Evidence) -> bool:
    return _has_shape(evidence) and bool(evidence.model.categories)


def _has_numbers(evidence: Evidence) -> bool:
    return _has_shape(evidence) and len(evidence.model.categories) < len(evidence.model.terms)


CHECKS = (
    Check("a near-copy of y", near_copy.check),
    Check("a y of 0 and 1", binary_y.check),
    Check("one extreme value", wild_value.check, _has_spread),
    Check("one row that decides the fit", deciding_row.check),
    Check("numbers that are codes for groups", coded_groups.check, _has_numbers, True),
    Check("a curve", curve.check, _has_numbers, True),
    Check(
        "slopes that differ by group",
        unlike_slopes.check,
        lambda evidence: _has_groups(evidence) and _has_numbers(evidence),
        True,
    ),
    Check("a fan", fan.check, lambda e: _has_numbers(e) and _has_spread(e), True),
    Check("uneven groups", uneven_groups.check, lambda e: _has_groups(e) and _has_spread(e), True),
    Check(
        "errors that are linked in time",
        linked_errors.check,
        lambda evidence: evidence.has_residuals and evidence.model.time is not None,
    ),
    Check(
        "inputs that overlap", overlap.check, lambda e: len(e.model.choices.x) > 1 and not e.drifts
    ),
)


def checked(evidence: Evidence) -> list[str]:
    """What could be looked for in this model."""
    names = [check.looks_for for check in CHECKS if check.applies(evidence)]
    if evidence.has_residuals and evidence.model.choices.cluster is not False:
        names.append("rows that belong together")
    return names


def _without_wild_rows(evidence: Evidence) -> Evidence:
    if _has_spread(evidence) and (rows := wild_value.wild_rows(evidence.model)):
        return evidence.after(leave_out(evidence.model, rows)) or evidence
    return evidence


def findings(evidence: Evidence) -> list[Finding]:
    """A wrong shape can cause later signs. Those that its remedy removes are not reported."""
    calm, reshaped, found = _without_wild_rows(evidence), None, []
    for check in CHECKS:
        subject = calm if check.is_of_shape else evidence
        if not (check.applies(evidence) and check.applies(subject)):
            continue
        if not (finding := check.run(subject)):
            continue
        if reshaped and finding.name in SYMPTOMS and not check.run(reshaped):
            continue
        found.append(finding)
        if not reshaped and finding.name in WRONG_SHAPES and finding.remedies:
            reshaped = calm.for_trials.after(finding.remedies[0])
    return _said_once(found + shared_rows.findings(evidence))


def _said_once(found: list[Finding]) -> list[Finding]:
    """A drift or an unfitted curve explains linked errors, and a curve needs its remedies once."""
    named = {finding.name: finding for finding in found}
    if named.keys() & {*DRIFTS, "unfitted curve"}:
        found = [finding for finding in found if finding.name != linked_errors.NAME]
    curved, unfitted = named.get("curve"), named.get("unfitted curve")
    if not (curved and unfitted):
        return found
    if unfitted.remedies and not curved.remedies:  # a square can fit well, yet forecast badly
        return [finding for finding in found if finding is not curved]
    return [Finding(f.name, f.text) if f is unfitted else f for f in found]
