"""Errors that are linked in time, and slopes that time alone could explain."""

from functools import cached_property

import numpy as np

from bestfit.reader.questions import Remedy
from helpers.formatting import number
from helpers.inputs import Array

from .clusters import GroupedFit, likeness
from .dependence import Note, Time
from .plain_curve import plainly_curved_input, without_powers

CLEAR = 2.6  # standard errors: luck gives this about one time in 100
DRIFTS = ("wandering", "running totals")  # the names of the notes that say so


def use_changes(model: GroupedFit) -> str:
    """How to fit changes. A change is never taken from one unit's row to another's."""
    rows = f"table.groupby({model.clusters.name!r})" if model.clusters else "table"
    text = "Fit the change from each time to the next: sort the table by time, and replace "
    text += f"“{model.output}” and each input that is a measurement with its change, as in "
    return text + f"table[{model.output!r}] = {rows}[{model.output!r}].diff()."


def _curve_note(model: GroupedFit, name: str) -> Note:
    text = (
        f"The residuals follow a smooth curve in “{name}”, so they are not independent errors. A "
        "slope that the curve could affect gets no interval."
    )
    if name in model.choices.curve:
        return Note("unfitted curve", text)
    square = Remedy(f"Fit a curve in “{name}”", {"curve": (*model.choices.curve, name)})
    return Note("unfitted curve", text, (square,))


def linkage(values: Array) -> float:
    """The correlation of each value with the one before it."""
    return float(values[1:] @ values[:-1] / (values @ values or 1))


def lags_for(residuals: Array) -> int:
    """How far back Newey–West looks: their rule of thumb, or Andrews' if the links are longer."""
    rows, link = len(residuals), np.clip(linkage(residuals), 0, 0.97)
    andrews = 1.1447 * (rows * (2 * link / (1 - link**2)) ** 2) ** (1 / 3)
    return int(min(max(4 * (rows / 100) ** (2 / 9), andrews), rows / 3, 500))


def _correlation(one: Array, other: Array) -> float:
    one, other = one - one.mean(), other - other.mean()
    return float(one @ other / (np.linalg.norm(one) * np.linalg.norm(other) or 1))


def _is_clear(correlation: float, rows: int, enough: float = CLEAR) -> bool:
    return correlation**2 * (rows - 2) > enough**2 * (1 - correlation**2)


class TimeErrors:
    """Rows at one time are added up, so their order in the file counts for nothing."""

    def __init__(self, model: GroupedFit, time: Time) -> None:
        self.model, self.time, self.sizes = model, time, np.bincount(time.codes)
        self.residuals = self._by_time(model.fit.residuals)
        self.link, self.lags = linkage(self.residuals), lags_for(self.residuals)
        links = [linkage(self._by_time(column)) for column in model.fit.data.dx.T]
        # An input that moves slowly soaks up part of the errors' link, and hides it.
        self.slow_inputs = 1 + float(np.clip(links, 0, None).sum())
        self.is_linked = self.link > 0.1 and self._is_slow(self.link + 1 / time.count)
        if time.is_series:
            slowest = max(links) * np.sqrt(time.count)
            slow_input = slowest > CLEAR + np.log10(len(links))
            self.matters = self.is_linked or time.is_input or slow_input
        else:
            shares_times = self._shares_times()
            if model.clusters and not shares_times:
                self.is_linked = False  # each unit drifts by itself, and clustering allows for that
            self.matters = self.is_linked or shares_times

    def _shares_times(self) -> bool:
        """Whether rows of one time miss in the same way, beyond what their clusters explain."""
        residuals, clusters = self.model.fit.residuals, self.model.clusters
        if clusters and clusters.name != self.time.name:
            means = np.bincount(clusters.codes, residuals) / np.bincount(clusters.codes)
            residuals = residuals - means[clusters.codes]
            if self.time.is_input:  # a growth curve that all units follow is no shared luck
                residuals = without_powers(residuals, self.time.values, 2)
        return likeness(residuals, self.time.codes)[1] < 0.005

    def _by_time(self, values: Array) -> Array:
        return np.bincount(self.time.codes, values) / np.sqrt(self.sizes)

    def _is_slow(self, link: float) -> bool:
        return bool(link * np.sqrt(self.time.count) > CLEAR - 0.3)

    @property
    def notes(self) -> list[Note]:
        if not self.is_linked:
            return []
        text = (
            f"The errors are linked: in order of “{self.time.name}”, each residual has a "
            f"correlation of {number(self.link, 2)} with the one before. Any interval that is "
            "given is adjusted for that."
        )
        advice = (
            "Look for a missing input that changes slowly, such as the season. Or make columns of "
            "the change from each time to the next, and fit those."
        )
        return [Note("linked errors", text, advice=advice)]

    @cached_property
    def _seldom_returns(self) -> bool:
        """A rough form of Engle and Granger's test for a random walk."""
        steps = np.diff(self.residuals)
        returns = self.time.count * (steps @ steps) / (2 * self.residuals @ self.residuals or 1)
        return bool(self.is_linked and returns <= 10 + 7 * min(self.slow_inputs, 5))

    @cached_property
    def _curved_input(self) -> str | None:
        assert self.model.in_time is not None
        return plainly_curved_input(self.model, self.model.in_time)

    @property
    def wanders(self) -> bool:
        return self.time.is_series and self._seldom_returns and self._curved_input is None

    def standard_error(self, weights: Array) -> float:
        """Newey–West's, which is Driscoll–Kraay's when rows share a time."""
        sums = np.bincount(self.time.codes, weights * self.model.fit.residuals)
        windows = np.convolve(sums, np.ones(self.lags + 1))  # these give Bartlett's weights
        return float(np.sqrt(windows @ windows / (self.lags + 1)))

    def margin(self, weights: Array) -> float:
        """The reach of a 95% interval, if each error keeps a share of the one before.

        Newey–West's is too short unless there are very many rows. Residuals understate the link,
        so it is raised by its bias, and by one standard error for doubt.
        """
        from scipy.signal import lfilter
        from scipy.special import stdtrit

        times = self.time.count
        link = self.link + (self.slow_inputs * (1 + self.link) + 2 * self.link) / times
        link = float(np.clip(link + np.sqrt(max(1 - link**2, 0) / times), 0, 1 - 2 / times))
        totals = self._by_time(weights) * self.sizes
        carried = lfilter([1], [1, -link], totals)
        separate = times * (1 - link) / (1 + link)  # the rows are worth this many separate ones
        kept = max(1 - self.slow_inputs / separate, 0.25)
        variance = np.mean(self.residuals**2) / kept * (2 * totals @ carried - totals @ totals)
        freedom = max(3, times * (1 - link**2) / (1 + link**2) - self.slow_inputs)
        error = max(np.sqrt(variance), self.standard_error(weights))
        return float(stdtrit(freedom, 0.975) * error)

    def shared_trend(self, weights: Array, estimate: float) -> Note | None:
        """The input and y both move with a time that is not in the model."""
        time, data = self.time, self.model.fit.data
        if time.is_input:
            return None
        trend, rows = _correlation(weights, time.values), len(weights)
        if not (_is_clear(trend, rows) and _is_clear(_correlation(data.dy, time.values), rows, 2)):
            return None
        when = time.values - time.values.mean()
        left = when - data.dx @ (data.inverse_root @ (when @ data.dx @ data.inverse_root))
        if left @ left < 1e-9 * (when @ when):
            return None  # the inputs hold time already, under another name
        shift = (left @ data.dy) / (left @ left) * (weights @ when)  # if time were added
        if abs(trend) < 0.5 and abs(shift) < 0.2 * abs(estimate) and not self._seldom_returns:
            return None
        text = (
            f"An input and “{self.model.output}” both rise or fall with “{time.name}”. Any two "
            "things that do so look related, so that input gets no interval."
        )
        add = Remedy(f"Add “{time.name}” as an input", {"x": (*self.model.choices.x, time.name)})
        advice = "With time as an input, a slope shows what time does not explain."
        return Note("shared trend", text, (add,), advice)

    def wandering(self, weights: Array) -> Note | None:
        """The residuals may be a random walk."""
        if not self._seldom_returns:
            return None
        if not self._is_slow(linkage(self._by_time(weights)) + 1 / self.time.count):
            return None  # an input that jumps about cannot follow a slow drift by luck
        if self._curved_input is not None:
            return _curve_note(self.model, self._curved_input)
        text = (
            f"In order of “{self.time.name}”, the residuals stay on one side of the fit for long "
            "periods, as they do for a random walk, a running total or a curve with several "
            "bends. Then unrelated things look related, so an input that changes slowly gets no "
            "interval."
        )
        return Note("wandering", text, advice=use_changes(self.model))


def running_totals(model: GroupedFit) -> Note | None:
    """y never turns back as an input rises, and the residuals drift. This needs no time column."""
    y, residuals = model.table_y.to_numpy(), model.fit.residuals
    if len(y) < 10 or model.table_y.nunique() < 0.7 * len(y):
        return None
    order = np.lexsort([residuals, y])
    link = linkage(residuals[order])
    if link < 0.25:
        return None
    for term in model.terms:
        if term.name in model.categories or term.values.nunique() < 0.7 * len(y):
            continue
        x = term.coded(term.values).to_numpy()
        steps = np.diff(np.sort(x))
        if steps.std() < 0.2 * steps.mean() and link * np.sqrt(len(y)) < CLEAR:
            continue  # at planned values of x, any precise measurement never turns back
        if any((np.diff(way[np.lexsort([way, y])]) >= 0).all() for way in (x, -x)):
            if (curved := plainly_curved_input(model, order)) is not None:
                return _curve_note(model, curved)
            text = (
                f"“{model.output}” never changes direction as “{term.name}” rises, and its "
                "residuals change slowly. Running totals do that even when they are unrelated, "
                "and so does a curve with almost no noise, so there are no intervals."
            )
            advice = f"Are they running totals? {use_changes(model)}"
            return Note("running totals", text, advice=advice)
    return None
