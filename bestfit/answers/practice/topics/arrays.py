"""Say what a line of NumPy gives."""

from random import Random

import numpy as np

from helpers.inputs import Array

from ..draft import Draft, by_hand


def _question(expression: str, **arrays: Array) -> str:
    given = " and ".join(f"`{name} = np.array({each.tolist()})`" for name, each in arrays.items())
    return f"You have {given}. Without running it, work out `{expression}`."


def _array(random: Random, size: int = 3) -> Array:
    return np.array(random.sample(range(1, 10), size))


@by_hand(
    [
        "Arithmetic on an array is done to each of its values.",
        "For each value, multiply first, and then add. The answer is as long as the array.",
    ],
    {
        ("added first", "The adding is done first. Python multiplies before it adds."): (
            lambda x, m, b: m * (x + b)
        ),
        ("nothing added", "Each value is multiplied, but nothing is added to it."): (
            lambda x, m, b: m * x
        ),
        ("values added up", "The results are added up. Give one result for each value."): (
            lambda x, m, b: np.sum(m * x + b)
        ),
    },
)
def each_value(x: Array, m: int, b: int) -> Array:
    """Each value is multiplied, and then the same number is added to each."""
    multiplied = m * x
    return multiplied + b


def arithmetic(random: Random) -> Draft:
    x, m, b = _array(random), random.randint(2, 5), random.randint(1, 9)
    question = f"{_question(f'{m} * x + {b}', x=x)} Give the values as a list."
    return Draft(each_value, question, [x, m, b])


@by_hand(
    [
        "Work from the inside of the brackets to the outside.",
        "`x * y` multiplies the first values together, then the second values, and so on.",
    ],
    {
        ("sums multiplied", "Each array is added up first. Multiply the pairs, and then add."): (
            lambda x, y: np.sum(x) * np.sum(y)
        ),
        ("not added up", "Those are the products. `np.sum` adds them, to give one number."): (
            lambda x, y: x * y
        ),
        ("added for multiplied", "The pairs are added. `*` multiplies them."): (
            lambda x, y: np.sum(x + y)
        ),
    },
)
def sum_of_products(x: Array, y: Array) -> float:
    """Two arrays are multiplied pair by pair. Then `np.sum` adds the products."""
    products = x * y
    return np.sum(products)


def two_arrays(random: Random) -> Draft:
    x, y = _array(random), _array(random)
    return Draft(sum_of_products, _question("np.sum(x * y)", x=x, y=y), [x, y])


@by_hand(
    [
        "Work from the inside of the brackets to the outside. `** 2` means squared.",
        "Subtract from each value, and square each result. Then take the mean of the squares.",
    ],
    {
        ("doubled for squared", "Each value is doubled. `** 2` multiplies a value by itself."): (
            lambda x, c: np.mean((x - c) * 2)
        ),
        ("squared after averaging", "The mean is squared. Square each value before the mean."): (
            lambda x, c: np.mean(x - c) ** 2
        ),
        ("sum for mean", "The squares are added up. For a mean, divide by how many there are."): (
            lambda x, c: np.sum((x - c) ** 2)
        ),
    },
)
def mean_square(x: Array, c: int) -> float:
    """The subtracting and the squaring are done to each value. The mean comes last."""
    differences = x - c
    squares = differences**2
    return np.mean(squares)


def squares(random: Random) -> Draft:
    x, c = _array(random, 4), random.randint(3, 6)
    return Draft(mean_square, _question(f"np.mean((x - {c}) ** 2)", x=x), [x, c])


@by_hand(
    [
        "A number in square brackets is a position. Python counts positions from 0.",
        "`x[0]` is the first value, so `x[1]` is the second.",
    ],
    {
        ("counted from 1", "The positions are counted from 1. Python counts them from 0."): (
            lambda x, i, j: x[i - 1] * x[j - 1]
        ),
        ("positions for values", "The positions are multiplied. Use the values that are there."): (
            lambda x, i, j: i * j
        ),
    },
)
def two_values(x: Array, i: int, j: int) -> float:
    """Python counts positions from 0."""
    first = x[i]
    second = x[j]
    return first * second


def positions(random: Random) -> Draft:
    x, (i, j) = _array(random, 5), random.sample(range(1, 5), 2)
    return Draft(two_values, _question(f"x[{i}] * x[{j}]", x=x), [x, i, j])


KINDS = (arithmetic, two_arrays, squares, positions)
