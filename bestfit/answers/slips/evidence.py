"""How t and F go wrong."""

from collections.abc import Mapping
from functools import cache
from operator import mul, sub, truediv

import numpy as np

from bestfit.checker.define import Method, Mistakes, Slips
from helpers.maths.fit import Fit
from helpers.maths.least_squares import ols

from ..cases import columns, text_column


def _new_t(
    t: float,
    rows: float,
    new_rows: float,
    *,
    growth: Method = truediv,
    power: float = 0.5,
    shrinks: bool = False,
) -> float:
    factor = growth(new_rows, rows) ** power
    return t / factor if shrinks else t * factor


T_SLIPS = Slips(
    _new_t,
    {
        (
            "square root left out",
            "The growth in the rows is used without its square root. The standard "
            "error changes with the square root of the number of rows, and not with the number "
            "itself.",
        ): {"power": 1},
        (
            "square for square root",
            "The growth in the rows is squared. The standard error changes with its square root.",
        ): {"power": 2},
        (
            "t shrunk like the error",
            "The change in the rows is applied in the wrong direction. It is the standard error "
            "that shrinks with more rows. t divides by it, so t grows.",
        ): {"shrinks": True},
        (
            "rows added for rows multiplied",
            "That uses how many rows are added. What matters is how many times as many there are.",
        ): {"growth": sub},
        (
            "old rows left out",
            "That uses the new number of rows alone. The old t already includes the effect of "
            "the old rows, so use how many times as many there are now.",
        ): {"growth": lambda new_rows, rows: new_rows},
    },
)
T_MISTAKES: Mistakes = {
    (
        "t left unchanged",
        "That is the old t. The estimate stays the same, but its standard error does not.",
    ): lambda t, rows, new_rows: t,
    (
        "root taken of t too",
        "The square root covers t as well. It belongs to the growth in the rows alone.",
    ): lambda t, rows, new_rows: (t * new_rows / rows) ** 0.5,
    (
        "old t left out",
        "That is how many times larger t becomes. The question asks for the new t itself.",
    ): lambda t, rows, new_rows: (new_rows / rows) ** 0.5,
    (
        "t divided by the root of the rows",
        "That divides t by the square root of the new number of rows. It is the standard error "
        "that falls with more rows, and by the root of how many times as many there are.",
    ): lambda t, rows, new_rows: t / new_rows**0.5,
}
T_QUANTITIES: Mapping[str, Method] = {
    "the growth in the rows (new ÷ old)": lambda t, rows, new_rows: new_rows / rows,
    "the old number of rows over the new": lambda t, rows, new_rows: rows / new_rows,
    "the square root of the growth in the rows": lambda t, rows, new_rows: (new_rows / rows) ** 0.5,
    "the new standard error over the old": lambda t, rows, new_rows: (rows / new_rows) ** 0.5,
}


def _freedom(rows: int, added: int) -> int:
    return rows - (1 + added) - 1


def _f(
    small: float,
    big: float,
    added: int,
    rows: int,
    *,
    drop: Method = sub,
    share: Method = truediv,
    noise_sum: Method = lambda small, big: big,
    freedom: Method = _freedom,
    compare: Method = truediv,
) -> float:
    noise_squared = noise_sum(small, big) / freedom(rows, added)
    return compare(share(drop(small, big), added), noise_squared)


_DROP_REVERSED = (
    "drop the wrong way round",
    "The sign is reversed, as when the sums are subtracted in reverse. The drop is the small "
    "model's sum minus the big model's.",
)
_SMALL_SUM = (
    "small model's sum in the noise",
    "The bottom of F uses the small model's sum. The noise² comes from the big model.",
)
_BY_N = (
    "divided by n",
    "The divisor in the noise² is the number of rows that are fitted. It should be the "
    "degrees of freedom: the rows fitted, minus one for each number that the big model fits.",
)
_BY_N_LESS_2 = (
    "divided by n − 2",
    "The degrees of freedom are two less than the rows that are fitted, which is right for "
    "one input. Start from the rows fitted, and take away one for each number that the big model "
    "fits.",
)
_NO_FREEDOM = (
    "sum for noise²",
    "The bottom of F is a whole sum of squared residuals. To make it a noise², divide it by the "
    "big model's degrees of freedom.",
)
_UPSIDE_DOWN = (
    "fraction upside down",
    "That is the noise² divided by the drop. F has the drop on top, and the noise² below.",
)

F_SLIPS = Slips(
    _f,
    {
        _DROP_REVERSED: {"drop": lambda small, big: big - small},
        (
            "small model's sum for the drop",
            "The top of F uses the small model's whole sum. It needs the drop from one sum to "
            "the other.",
        ): {"drop": lambda small, big: small},
        (
            "drop not shared out",
            "That uses the whole drop. Divide it by the number of inputs added.",
        ): {"share": lambda drop, added: drop},
        (
            "drop shared among all the inputs",
            "The drop is divided by one too many. Count only the inputs that were added.",
        ): {"share": lambda drop, added: drop / (added + 1)},
        (
            "drop shared among too few",
            "The drop is divided by too small a number. Count every input that was added.",
        ): {"share": lambda drop, added: drop / (added - 1)},
        _SMALL_SUM: {"noise_sum": lambda small, big: small},
        (
            "one number not counted",
            "That leaves one degree of freedom too many. The big model fits the first slope, "
            "the added ones and the intercept.",
        ): {"freedom": lambda rows, added: rows - added - 1},
        (
            "only the added inputs counted",
            "The degrees of freedom are the rows minus the number of added inputs. The big "
            "model fits those, the first slope and the intercept.",
        ): {"freedom": lambda rows, added: rows - added},
        _BY_N_LESS_2: {"freedom": lambda rows, added: rows - 2},
        (
            "divided by n − 1",
            "The degrees of freedom are the rows minus one. Take away one for each number "
            "that the big model fits.",
        ): {"freedom": lambda rows, added: rows - 1},
        _BY_N: {"freedom": lambda rows, added: rows},
        _NO_FREEDOM: {"freedom": lambda rows, added: 1},
        (
            "no brackets round the noise²",
            "That is like dividing by the sum, and by the degrees of freedom as well. The "
            "noise² is the sum ÷ the degrees of freedom, and F divides by all of that: "
            "check the brackets.",
        ): {"freedom": lambda rows, added: 1 / _freedom(rows, added)},
        _UPSIDE_DOWN: {"compare": lambda drop, noise_squared: noise_squared / drop},
        (
            "noise for noise²",
            "That divides by the noise. The drop is in squared units, so F divides by noise².",
        ): {"compare": lambda drop, noise_squared: drop / noise_squared**0.5},
        (
            "noise² squared again",
            "The bottom of F is squared. A sum of squared residuals ÷ its degrees of freedom "
            "is already noise².",
        ): {"compare": lambda drop, noise_squared: drop / noise_squared**2},
        (
            "multiplied by the noise²",
            "That multiplies the drop by the noise². F compares the two, so it divides.",
        ): {"compare": mul},
    },
)
F_MISTAKES: Mistakes = {
    (
        "noise left out",
        "That is the drop for each input. F compares it with the big model's noise².",
    ): lambda small, big, added, rows: (small - big) / added,
    (
        "ratio of the sums",
        "That is one sum divided by the other. F compares the drop for each added input with "
        "the big model's noise².",
    ): lambda small, big, added, rows: small / big,
    (
        "ratio of the noises²",
        "That divides one model's noise² by the other's. The top of F is the drop in the sum, "
        "for each added input.",
    ): lambda small, big, added, rows: small / (rows - 2) / (big / _freedom(rows, added)),
    (
        "drop as a share",
        "That is the drop as a share of the small model's sum. F compares the drop for each "
        "added input with the big model's noise².",
    ): lambda small, big, added, rows: (small - big) / small,
    (
        "small model's noise²",
        "That divides by the small model's noise². Use the big model's sum, and its degrees of "
        "freedom.",
    ): lambda small, big, added, rows: (small - big) / added / (small / (rows - 2)),
}
F_QUANTITIES: Mapping[str, Method] = {
    "the drop in the sum": lambda small, big, added, rows: small - big,
    "the drop for each added input": lambda small, big, added, rows: (small - big) / added,
    "the big model's degrees of freedom": lambda small, big, added, rows: _freedom(rows, added),
    "the big model's noise²": lambda small, big, added, rows: big / _freedom(rows, added),
    "the big model's noise": lambda small, big, added, rows: (big / _freedom(rows, added)) ** 0.5,
    "the small model's noise²": lambda small, big, added, rows: small / (rows - 2),
}
F_WRONG_STEPS: Mistakes = {
    _BY_N: lambda small, big, added, rows: big / rows,
    (
        "no brackets round the drop",
        "That divides only the big model's sum by the inputs added. The drop needs brackets.",
    ): lambda small, big, added, rows: small - big / added,
}


@cache
def _fit(inputs: str, y: str = "mass", drops_every_gap: bool = False) -> Fit:
    """A model of the penguins. `inputs` is the names of its parts, with spaces between."""
    flipper, mass = columns("penguins", "flipper_length", "mass")
    species = text_column("penguins", "species")
    dummies = np.column_stack([species == "Chinstrap", species == "Gentoo"]).astype(float)
    kept = ~np.isnan(mass)
    if drops_every_gap:
        kept &= text_column("penguins", "sex") != ""  # the only other column with more gaps
    parts = {
        "flipper": flipper,
        "mass": mass,
        "species": dummies,
        "codes": dummies @ [1, 2],
        "gentoo": dummies[:, 1],
        "products": dummies * flipper[:, None],
    }
    return ols(np.column_stack([parts[name] for name in inputs.split()])[kept], parts[y][kept])


def _sum(fit: Fit) -> float:
    return np.sum(fit.residuals**2)


def _species_f(
    *,
    species: str = "species",
    drops_every_gap: bool = False,
    against_the_mean: bool = False,
    drop: Method = sub,
    counted: int | None = None,
    noise: Method = lambda small, big: big.noise**2,
    compare: Method = truediv,
    gives_p: bool = False,
) -> float:
    from scipy.special import fdtrc  # the upper tail of F

    small = _fit("flipper", "mass", drops_every_gap)
    big = _fit(f"flipper {species}", "mass", drops_every_gap)
    before, added = _sum(small), len(big.slopes) - 1
    if against_the_mean:
        before, added = before / (1 - small.r2), added + 1
    f = compare(drop(before, _sum(big)) / (counted or added), noise(small, big))
    return fdtrc(added, big.degrees_of_freedom, f) if gives_p else f


def _between(small: Fit, big: Fit) -> float:
    added = len(big.slopes) - len(small.slopes)
    return (_sum(small) - _sum(big)) / added / big.noise**2


def _small() -> Fit:
    return _fit("flipper")


def _big() -> Fit:
    return _fit("flipper species")


SPECIES_SLIPS = Slips(
    _species_f,
    {
        (
            "the summary's F",
            "That F compares the big model with the mean alone, as the F in its summary does. "
            "Compare it with the model that has flipper length.",
        ): {"against_the_mean": True},
        (
            "species counted as one input",
            "The drop is not divided by the number of inputs added. Three species make two "
            "dummies.",
        ): {"counted": 1},
        (
            "species counted as three inputs",
            "The drop is divided by three. Three species make only two dummies, since one "
            "species is the reference.",
        ): {"counted": 3},
        (
            "species coded as numbers",
            "The fit is the one with species as one column of numbers, which forces equal steps "
            "from each species to the next. It needs dummies.",
        ): {"species": "codes"},
        (
            "one dummy only",
            "The big model separates only Gentoo from the other species. Three species need two "
            "dummies.",
        ): {"species": "gentoo"},
        (
            "interaction added too",
            "The big model also gives each species its own slope, as `*` does in a formula. "
            "To add species alone, use `+`.",
        ): {"species": "species products"},
        (
            "too many rows dropped",
            "That removes penguins whose only gap is in a column that you are not using, as a "
            "plain `.dropna()` does. Keep every row that has the three columns that you need.",
        ): {"drops_every_gap": True},
        (
            "small model's noise²",
            "That divides by the small model's noise², as happens when the two models change "
            "places in `compare_f_test`. The noise² comes from the big model, which goes before "
            "the dot in that call.",
        ): {"noise": lambda small, big: small.noise**2},
        _SMALL_SUM: {"noise": lambda small, big: _sum(small) / big.degrees_of_freedom},
        (
            "p for F",
            "That gives p, and not F. If you use `compare_f_test`, it gives F, then p, then the "
            "number of inputs added.",
        ): {"gives_p": True},
        _BY_N: {"noise": lambda small, big: np.mean(big.residuals**2)},
        _BY_N_LESS_2: {"noise": lambda small, big: _sum(big) / small.degrees_of_freedom},
        _NO_FREEDOM: {"noise": lambda small, big: _sum(big)},
        _DROP_REVERSED: {"drop": lambda small, big: big - small},
        _UPSIDE_DOWN: {"compare": lambda drop, noise_squared: noise_squared / drop},
    },
)
SPECIES_MISTAKES: Mistakes = {
    (
        "flipper length left out",
        "That tests species alone against the mean. Both models need flipper length.",
    ): lambda: _fit("species").f_statistic,
    (
        "species left out",
        "That tests flipper length alone against the mean. Compare that model with one that has "
        "species as well.",
    ): lambda: _small().f_statistic,
    (
        "flipper length tested",
        "That tests what flipper length adds to species. The small model should have flipper "
        "length, and no species.",
    ): lambda: _between(_fit("species"), _big()),
    (
        "mass and flipper length swapped",
        "Those models predict flipper length from mass. Mass is y, which in a formula goes "
        "before the `~`.",
    ): lambda: _between(_fit("mass", "flipper"), _fit("mass species", "flipper")),
    (
        "difference of two Fs",
        "That is the difference between the two models' own Fs. Each of those compares a model "
        "with the mean. You need one test, of the big model against the small one.",
    ): lambda: _big().f_statistic - _small().f_statistic,
    (
        "all three results",
        "Those are F, p and the number of inputs added, as `compare_f_test` gives them. Give F "
        "alone.",
    ): lambda: (_species_f(), _species_f(gives_p=True), 2),
}
SPECIES_QUANTITIES: Mapping[str, Method] = {
    "the small model's sum of squared residuals": lambda: _sum(_small()),
    "the big model's sum of squared residuals": lambda: _sum(_big()),
    "the drop in the sum": lambda: _sum(_small()) - _sum(_big()),
    "the drop for each added input": lambda: (_sum(_small()) - _sum(_big())) / 2,
    "the big model's degrees of freedom": lambda: _big().degrees_of_freedom,
    "the big model's noise²": lambda: _big().noise ** 2,
    "the small model's noise²": lambda: _small().noise ** 2,
    "the big model's R²": lambda: _big().r2,
    "the small model's R²": lambda: _small().r2,
    "the rise in R²": lambda: _big().r2 - _small().r2,
    "the small model's sum over the big model's": lambda: _sum(_small()) / _sum(_big()),
    "the F of the big model against the mean": lambda: _big().f_statistic,
    "the F of the small model against the mean": lambda: _small().f_statistic,
}
