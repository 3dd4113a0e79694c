"""Slips in lesson 00b's arithmetic, arrays and loop."""

from operator import add, floordiv, mod, mul, truediv
from typing import Any

import numpy as np

from bestfit.checker.define import Changes, Method
from helpers.inputs import Array

from ..quantities import unchanged


def boxes_with(
    slices: float, box_size: float, boxes: Method = floordiv, remaining: Method = mod
) -> tuple[float, float]:
    return boxes(slices, box_size), remaining(slices, box_size)


IN_FILLING_BOXES: Changes = {
    (
        "boxes not rounded down",
        "The number of boxes includes a part of a box. `/` keeps that part, and `//` rounds down.",
    ): {"boxes": truediv},
    (
        "boxes rounded up",
        "The number of boxes is rounded up, so it includes a box that is not full.",
    ): {"boxes": lambda slices, box_size: np.ceil(slices / box_size)},
    (
        "slices for boxes",
        "The first number counts the slices that are in full boxes. Count the boxes themselves.",
    ): {"boxes": lambda slices, box_size: slices - slices % box_size},
    (
        "fraction for remainder",
        "The second number is a fraction of a box. Give the number of slices, which `%` finds.",
    ): {"remaining": lambda slices, box_size: slices / box_size % 1},
    (
        "empty places for remainder",
        "The second number counts the empty places in the last box. Count the slices that are "
        "not in a full box.",
    ): {"remaining": lambda slices, box_size: -slices % box_size},
    (
        "one box taken away",
        "The second number is the slices that remain after one box. Fill every box that you can.",
    ): {"remaining": lambda slices, box_size: slices - box_size},
    (
        "boxes taken from slices",
        "The second number subtracts the number of boxes from the slices. Subtract the slices "
        "that those boxes hold.",
    ): {"remaining": lambda slices, box_size: slices - slices // box_size},
}


def area_with(
    diameter: Array,
    radius: Method = lambda diameter: diameter / 2,
    circle: Method = lambda radius: np.pi * radius**2,
    finish: Method = unchanged,
) -> Any:
    return finish(circle(radius(diameter)))


IN_AN_AREA: Changes = {
    (
        "diameter for radius",
        "The diameter is used as the radius. The radius is half of it.",
    ): {"radius": unchanged},
    (
        "radius rounded down",
        "The radius is rounded down, as `//` does. Use `/`, which keeps the half.",
    ): {"radius": lambda diameter: diameter // 2},
    (
        "halved after squaring",
        "That is the same as squaring the diameter, and dividing by 2 only once. Divide first, "
        "and then square the result.",
    ): {"radius": lambda diameter: diameter / np.sqrt(2)},
    (
        "only the 2 squared",
        "The diameter is divided by 4, and is not squared. That happens in `diameter / 2**2`, "
        "because Python calculates `**` before `/`. Put brackets around the radius.",
    ): {"radius": lambda diameter: np.sqrt(diameter) / 2},
    (
        "doubled for squared",
        "That is the same as multiplying by 2 in place of squaring. An area needs the square of "
        "the radius, which is `** 2`.",
    ): {"circle": lambda radius: np.pi * radius * 2},
    (
        "radius not squared",
        "The radius is not squared. An area needs the radius times itself.",
    ): {"circle": lambda radius: np.pi * radius},
    (
        "π squared too",
        "π is squared together with the radius. Only the radius is squared.",
    ): {"circle": lambda radius: (np.pi * radius) ** 2},
    (
        "π left out",
        "π is missing. Multiply the square of the radius by `np.pi`.",
    ): {"circle": np.square},
    (
        "areas added up",
        "The areas are added up into one number. Each pizza has its own area, so return them all.",
    ): {"finish": np.sum},
}


def total_with(
    menu: Array,
    counts: Array,
    delivery: float,
    amounts: Method = mul,
    total: Method = np.sum,
    deliveries: Method = lambda counts: 1,
) -> Any:
    return total(amounts(menu, counts)) + deliveries(counts) * delivery


IN_AN_ORDER: Changes = {
    (
        "counts left out",
        "Each price is used once, whatever is ordered. Multiply each price by its count.",
    ): {"amounts": lambda menu, counts: menu},
    (
        "prices left out",
        "The pizzas are counted, but their prices are not used. Multiply each count by its price.",
    ): {"amounts": lambda menu, counts: counts},
    (
        "counts added to prices",
        "The counts are added to the prices. The amount for one size is its price times its count.",
    ): {"amounts": add},
    (
        "every price for every pizza",
        "That is the same as multiplying the sum of the prices by the sum of the counts. "
        "Multiply each price by its own count first, and add after that.",
    ): {"amounts": lambda menu, counts: menu * counts.sum()},
    (
        "mean for sum",
        "The amounts for the sizes are averaged. A total needs their sum.",
    ): {"total": np.mean},
    (
        "first size only",
        "Only the first size is in the total. That happens when `return` is inside a loop.",
    ): {"total": lambda amounts: amounts[0]},
    (
        "last size only",
        "Only the last size is in the total. In a loop, add each amount to the total so far.",
    ): {"total": lambda amounts: amounts[-1]},
    (
        "delivery left out",
        "The delivery is missing. Add it once.",
    ): {"deliveries": lambda counts: 0},
    (
        "delivery for each size",
        "The delivery is added once for each size on the menu. Add it after the sum, so that it "
        "is paid only once.",
    ): {"deliveries": len},
    (
        "delivery for each pizza",
        "The delivery is added once for each pizza. It is paid once for the whole order.",
    ): {"deliveries": np.sum},
    (
        "delivery taken away",
        "The delivery is subtracted. The customer pays it, so add it.",
    ): {"deliveries": lambda counts: -1},
}


def price_with(
    price: float, factor: float, years: int, step: Method = mul, repeats: Method = unchanged
) -> float:
    for _ in range(repeats(int(years))):
        price = step(price, factor)
    return price


IN_REPEATING: Changes = {
    (
        "one year only",
        "The result is for one year only. That happens when there is no loop, when `return` is "
        "inside the loop, or when each repeat starts from the first price again.",
    ): {"repeats": lambda years: 1},
    (
        "one year too few",
        "There is one year too few. `range(years)` repeats `years` times, and `range(1, years)` "
        "repeats one time fewer.",
    ): {"repeats": lambda years: years - 1},
    (
        "one year too many",
        "There is one year too many. `range(years)` starts at 0, so it already repeats `years` "
        "times.",
    ): {"repeats": lambda years: years + 1},
    (
        "always three years",
        "The step is always repeated three times. The argument `years` says how many times.",
    ): {"repeats": lambda years: 3},
    (
        "price never changed",
        "The result is the starting price. Store each new price with `=`, and return the last one.",
    ): {"step": lambda price, factor: price},
    (
        "factor added",
        "The factor is added to the price. The shop multiplies by it.",
    ): {"step": add},
    (
        "divided by the factor",
        "The price is divided by the factor. The shop multiplies by it.",
    ): {"step": truediv},
    (
        "old price added again",
        "Each year, the old price is added to the new one. The price times the factor is already "
        "the whole new price.",
    ): {"step": lambda price, factor: price + price * factor},
}
