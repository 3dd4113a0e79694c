"""How often a study's 95% interval for a slope holds the truth, on simulated tables.

A generator takes a random source, and gives a table, its inputs, and the true first slope.
"""

from functools import cache, partial

import numpy as np
import pandas as pd
from scipy.signal import lfilter

from bestfit.study import Choices, Source
from bestfit.study.model import Model
from helpers import load

ames = cache(partial(load, "ames"))


def linked(random, shape, link):
    """Each error keeps a share of the one before. A link of 1 makes a random walk."""
    return lfilter([1], [1, -link], random.normal(size=shape))


def healthy(random, rows, extras=False, fan=False):
    x = random.uniform(1, 10, rows)
    table = pd.DataFrame({"x": x, "y": x + random.normal(size=rows) * (x if fan else 3)})
    if extras:  # columns that look as if they might matter
        table["Shop"] = random.choice([*"ABCDEFGHIJ"], rows)
        table["Colour"] = random.choice(["red", "green", "blue"], rows)
        table["Year"] = 1900 + random.permutation(rows)
        table["Rooms"] = random.integers(1, 8, rows)
    return table, ["x"], 1


def ames_sample(random):
    truth = np.polyfit(ames().area, ames().price, 1)[0]
    return ames().sample(77, random_state=random).rename(columns={"price": "y"}), ["area"], truth


def repeated(random, groups, size, name="Shop", within=0.3, uneven=False):
    """`within` is how much x varies inside a group. With no name, only x shows the groups."""
    sizes = random.integers(2, 2 * size, groups) if uneven else size
    group = np.repeat(np.arange(groups), sizes)
    x = random.normal(size=groups)[group] + within * random.normal(size=len(group))
    y = x + random.normal(size=groups)[group] + 0.7 * random.normal(size=len(group))
    table = pd.DataFrame({"x": x, "y": y})
    if name:
        table[name] = [f"g{code}" for code in group]
    return table, ["x"], 1


def panel(random, units, times, inputs, link=0.7, trend=0, shocks=0):
    def series():
        common = trend * np.arange(times) + shocks * random.normal(size=times)
        own = 2 * random.normal(size=(units, 1)) + linked(random, (units, times), link)
        return (own + common).ravel()

    firm = np.repeat([f"f{unit}" for unit in range(units)], times)
    year = np.tile(2000 + np.arange(times), units)
    return pd.DataFrame({"Firm": firm, "Year": year, "x": series(), "y": series()}), inputs, 0


def trend(random, rows, link):
    y = 0.1 * np.arange(rows) + linked(random, rows, link)
    return pd.DataFrame({"day": pd.date_range("2020", periods=rows), "y": y}), ["day"], 0.1


def two_series(random, rows, inputs, link=0, rise=0.3):
    x, y = rise * np.arange(rows) + linked(random, (2, rows), link)
    return pd.DataFrame({"Year": 2020 - rows + np.arange(rows), "x": x, "y": y}), inputs, 0


def totals(random, rows, inputs=("x",), dated=True):
    x, y = random.exponential(size=(2, rows)).cumsum(axis=1)
    table = pd.DataFrame({"x": x, "y": y})
    return table.assign(Week=np.arange(rows)) if dated else table, inputs, 0


def rare_level(random, rows, spread=1):
    level = np.repeat(["rare", "usual"], [rows, 60])
    y = random.normal(size=len(level)) * np.where(level == "rare", spread, 1)
    return pd.DataFrame({"kind": level, "y": y}), ["kind"], 0


def schools(random):
    """Lopsided groups under a numeric code, with skewed inputs and heavy-tailed errors."""
    group = np.repeat(np.arange(25), 2 + random.lognormal(2, 0.8, 25).astype(int))
    x = random.gamma(2, size=25)[group] + random.normal(size=len(group))
    y = 2 * x + random.standard_t(5, 25)[group] + random.standard_t(5, len(group))
    return pd.DataFrame({"school_id": 100 + 7 * group, "x": x, "y": y}), ["x"], 2


def own_slopes(random):
    """Each person has their own slope, and all are measured at the same doses."""
    person, dose = np.repeat(np.arange(18), 6), np.tile([0, 1, 2, 5, 10, 20], 18)
    slopes, levels = random.normal(1, 0.4, 18), random.normal(0, 3, 18)
    y = levels[person] + slopes[person] * dose + random.normal(size=len(dose))
    return pd.DataFrame({"Who": [f"p{p}" for p in person], "dose": dose, "y": y}), ["dose"], 1


def seasons(random):
    """Two unrelated monthly series, whose errors follow the last two months."""
    x, y = lfilter([1], [1, -0.5, -0.3], random.normal(size=(2, 146)))[:, 50:]
    months = pd.date_range("2010", periods=96, freq="MS").strftime("%Y-%m")
    return pd.DataFrame({"When": months, "x": x, "y": y}), ["x"], 0


def growth(random):
    """Two unrelated series that grow by a percentage."""
    x, y = np.exp(random.normal(0.04, 0.04, (2, 35)).cumsum(axis=1))
    return pd.DataFrame({"Jahr": 1985 + np.arange(35), "x": x, "y": y}), ["x", "Jahr"], 0


TIMED = ["x", "Year"]
CASES = {
    "healthy, 15 rows": partial(healthy, rows=15),
    "healthy, 100 rows with a fan": partial(healthy, rows=100, fan=True),
    "healthy, 30 rows, 4 idle columns": partial(healthy, rows=30, extras=True),
    "healthy, 120 rows, 4 idle columns": partial(healthy, rows=120, extras=True),
    "Ames, 77 rows": ames_sample,
    "4 shops of 20": partial(repeated, groups=4, size=20),
    "6 shops of 10": partial(repeated, groups=6, size=10),
    "12 shops of 12": partial(repeated, groups=12, size=12),
    "15 uneven groups, any name": partial(
        repeated, groups=15, size=10, name="K", within=1, uneven=True
    ),
    "60 shops of 3": partial(repeated, groups=60, size=3),
    "20 of 5, no naming column": partial(repeated, groups=20, size=5, name="", within=0),
    "panel, 12 by 12": partial(panel, units=12, times=12, inputs=TIMED),
    "panel, 3 by 30": partial(panel, units=3, times=30, inputs=TIMED),
    "panel, firm ticked": partial(panel, units=10, times=15, inputs=["x", "Firm"]),
    "panel, rising": partial(panel, units=15, times=10, inputs=["x"], trend=0.5),
    "panel, shared shocks": partial(panel, units=20, times=10, inputs=TIMED, shocks=2),
    "trend, 15 rows, link 0": partial(trend, rows=15, link=0),
    "trend, 60 rows, link 0": partial(trend, rows=60, link=0),
    "trend, 20 rows, link 0.6": partial(trend, rows=20, link=0.6),
    "trend, 60 rows, link 0.6": partial(trend, rows=60, link=0.6),
    "trend, 170 rows, link 0.85": partial(trend, rows=170, link=0.85),
    "trend, 30 rows, link 1": partial(trend, rows=30, link=1),
    "rising series, year unticked": partial(two_series, rows=30, inputs=["x"]),
    "rising series, year ticked": partial(two_series, rows=30, inputs=TIMED),
    "random walks, 20 rows": partial(two_series, rows=20, inputs=["x"], link=1, rise=0),
    "random walks, 100 rows": partial(two_series, rows=100, inputs=TIMED, link=1),
    "running totals, week ticked": partial(totals, rows=40, inputs=["x", "Week"]),
    "running totals, no time column": partial(totals, rows=25, dated=False),
    "level of 2": partial(rare_level, rows=2),
    "level of 3, thrice the spread": partial(rare_level, rows=3, spread=3),
    "level of 5, thrice the spread": partial(rare_level, rows=5, spread=3),
}
UNSEEN = {case.__name__: case for case in (schools, own_slopes, seasons, growth)}  # not tuned to


def measure(generator, samples, seed=0):
    """The shares of samples, which come with their rows in a random order.

    Held, withheld and missed add up to 1. Alarmed ones have a note about what rows share.
    """
    random, outcomes = np.random.default_rng(seed), []
    for _ in range(samples):
        table, inputs, truth = generator(random)
        model = Model(table.sample(frac=1, random_state=random), Choices("y", inputs), Source())
        found = model.contrast({model.X.columns[0]: 1})
        held, withheld = found.low < truth < found.high, bool(found.withheld)
        outcomes.append([held, withheld, not (held or withheld), bool(model.notes)])
    shares = np.mean(outcomes, axis=0).round(3).tolist()
    return dict(zip(["held", "withheld", "missed", "alarmed"], shares, strict=True))
