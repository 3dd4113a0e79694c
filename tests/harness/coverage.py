"""How often a study's 95% interval for a slope holds the truth."""

import numpy as np
import pandas as pd
from scipy.signal import lfilter

from bestfit.study import Source, Study
from helpers import load


def _holds(table: pd.DataFrame, y: str, x: str, truth: float) -> bool:
    _, low, high = Study(table, y, [x], Source()).effects.iloc[0]
    return low < truth < high


def on_ames(samples: int) -> float:
    """Price on area in 77 sales. The truth is the slope in all of them."""
    ames = load("ames")
    truth, draws = np.polyfit(ames.area, ames.price, 1)[0], range(samples)
    held = [_holds(ames.sample(77, random_state=seed), "price", "area", truth) for seed in draws]
    return float(np.mean(held))


def in_time(samples: int, rows: int, link: float) -> float:
    """A daily trend, in which each error carries over a share of the one before."""
    random, days, held = np.random.default_rng(0), pd.date_range("2020", periods=rows), []
    for _ in range(samples):
        y = 0.1 * np.arange(rows) + lfilter([1], [1, -link], random.normal(size=rows))
        held.append(
            _holds(
                pd.DataFrame({"day": days, "y": y}).sample(frac=1, random_state=0), "y", "day", 0.1
            )
        )
    return float(np.mean(held))
