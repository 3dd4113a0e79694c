"""The topics that put fresh numbers into a lesson's exercise, with its solution and mistakes."""

from random import Random

import numpy as np

from helpers.formatting import number
from helpers.inputs import Array

from ..draft import Draft
from .wording import line, points


def _scatter(random: Random, rows: int) -> tuple[Array, Array]:
    """Small whole numbers, with whole means, that lie on no straight line."""
    while True:
        x = np.array(sorted(random.sample(range(1, 9), rows)))
        y = np.array(random.sample(range(1, 13), rows))
        if not (x.sum() % rows or y.sum() % rows) and 0.3 < abs(np.corrcoef(x, y)[0, 1]) < 0.99:
            return x, y


def _has_short_decimals(value: float) -> bool:
    return abs(value - round(value, 2)) < 1e-9


def residuals(random: Random) -> Draft:
    size, m, b = (
        random.randint(7, 16),
        random.choice([0.5, 1.5, 2]),
        random.choice([-3, -2, 2, 3, 4]),
    )
    price = m * size + b + random.choice([-2.5, -1.5, -1, -0.5, 0.5, 1.5, 2.5, 3.5])
    price = price if price > 0 else price + 5
    question = (
        f"A pizza of {size} inches costs {price:.2f}. Find its residual for the line {line(m, b)}."
    )
    return Draft("pizza_residual", question, [size, price, m, b])


def slope_and_intercept(random: Random) -> Draft:
    while True:
        x, y = _scatter(random, random.choice([3, 4]))
        if _has_short_decimals(np.polyfit(x, y, 1)[0]):
            question = f"Find the least squares line through {points(x, y)}. Give (m, b)."
            return Draft("least_squares", question, [x, y])


def mse(random: Random) -> Draft:
    x, m, b = (
        sorted(random.sample(range(7), 4)),
        random.randint(2, 4),
        random.choice([-2, -1, 1, 3]),
    )
    misses = random.sample([-4, -3, -2, -1, 1, 2, 3, 5], 4)
    y = [m * each + b + miss for each, miss in zip(x, misses, strict=True)]
    question = f"Find the MSE of {line(m, b)} on the points {points(np.array(x), np.array(y))}."
    return Draft("mse_by_hand", question, [tuple(x), tuple(y), m, b])


def gradient_step(random: Random) -> Draft:
    m, b, rate = random.randint(1, 2), random.choice([-1, 1, 2]), random.choice([0.02, 0.04, 0.1])
    # With two points, summing where one should average would make up for a lost 2.
    x = np.array(sorted(random.sample(range(5), 4)))
    y = m * x + b + random.choice([-1, 1]) * np.array(random.choices([-1, 0, 1, 2, 3, 4], k=4))
    question = (
        f"The points are {points(x, y)}. Start at m = {m} and b = {number(b)}, and take one step "
        f"of gradient descent at a rate of {rate}. Give the new (m, b)."
    )
    return Draft("step", question, [x, y, m, b, rate])


def standardising(random: Random) -> Draft:
    mean, sd = 100 * random.randint(15, 30), random.choice([200, 240, 300, 400, 480])
    area = round(mean + sd * random.choice([-2.5, -2, -1.5, -0.75, -0.25, 0.5, 1.25, 1.5, 3]))
    question = f"Some areas have a mean of {mean:,} and a standard deviation of {sd}. "
    return Draft("z_by_hand", f"{question}What is z for an area of {area:,}?", [area, mean, sd])


def correlation(random: Random) -> Draft:
    sd_x, sd_y = random.sample([2, 3, 4, 5, 6, 8, 10], 2)
    covariance = round(sd_x * sd_y * random.choice([-1, 1]) * random.randint(2, 19) / 20, 2)
    question = (
        f"x has a variance of {sd_x**2}, y has a variance of {sd_y**2}, and their covariance is "
        f"{number(covariance)}. What is the correlation, r?"
    )
    return Draft("r_by_hand", question, [sd_x**2, sd_y**2, covariance])


def r_squared(random: Random) -> Draft:
    baseline = random.choice([8, 10, 20, 25, 40, 50])
    model = random.choice(
        [n for n in range(2, 6 * baseline // 5 + 1) if n not in (baseline, baseline / 2)]
    )
    question = f"On a test set, a model has an MSE of {model}. Predicting the test set's mean has "
    question += f"an MSE of {baseline}. What is R²?"
    untrue = ("minus sign lost",) if model < baseline else ()
    return Draft("r2_by_hand", question, [model, baseline], untrue)


def interval(random: Random) -> Draft:
    slope, error = random.randint(4, 60) / 10, random.choice([0.03, 0.05, 0.08, 0.15, 0.25, 0.35])
    question = (
        f"A slope is {slope:g}, with a standard error of {error}. Give the (low, high) ends of its "
        "95% confidence interval, using 2 as the multiplier."
    )
    return Draft("interval_by_hand", question, [slope, error, 2])
