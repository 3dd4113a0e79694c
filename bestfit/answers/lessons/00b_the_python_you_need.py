"""Lesson 00b."""

import numpy as np

from bestfit.checker.define import Slips, define_question, exercise
from helpers.inputs import Array

from ..cases import columns, floats
from ..slips import plain_python


@exercise(
    hints=[
        "Count only the boxes that are full. The slices that remain are too few to fill another.",
        "`//` divides and rounds down, and `%` gives the remainder.",
    ],
    parts=["the number of full boxes", "the number of slices that remain"],
    slips=Slips(plain_python.boxes_with, plain_python.IN_FILLING_BOXES),
    mistakes={
        (
            "divided the wrong way round",
            "That divides the size of a box by the number of slices. The slices are what is "
            "being divided, so they come first.",
        ): lambda slices, box_size: divmod(box_size, slices),
        (
            "numbers of the question given",
            "Those are the two numbers in the question. Divide one by the other, to find the "
            "full boxes and the remainder.",
        ): lambda slices, box_size: (slices, box_size),
    },
    quantities={
        "the number of full boxes": lambda slices, box_size: slices // box_size,
        "the number of slices that remain": lambda slices, box_size: slices % box_size,
        "the number of slices in full boxes": lambda slices, box_size: slices - slices % box_size,
        "the slices divided by the size of a box": lambda slices, box_size: slices / box_size,
    },
)
def full_boxes(slices: int = 59, box_size: int = 8) -> tuple[int, int]:
    """Seven boxes hold 56 slices, and 3 slices remain. `//` gives the first number, and `%` gives
    the second."""
    return slices // box_size, slices % box_size


@exercise(
    hints=[
        "Find the radius first, on a line of its own.",
        "A square is `** 2`. Square only the radius, and then multiply by `np.pi`.",
    ],
    cases=[floats([6]), floats([3, 10, 16]), columns("pizza", "diameter")],
    slips=Slips(
        plain_python.area_with,
        {
            **plain_python.IN_AN_AREA,
            (
                "π rounded",
                "π is rounded to 3.14. The question asks for `np.pi`, which has many more digits.",
            ): {"circle": lambda radius: 3.14 * radius**2},
        },
    ),
    mistakes={
        (
            "lesson's diameters used",
            "Those are the areas of the lesson's five pizzas, whatever the function is given. "
            "Use its argument, `diameter`.",
        ): lambda diameter: plain_python.area_with(columns("pizza", "diameter")[0]),
    },
    quantities={
        "the radius": lambda diameter: diameter / 2,
        "the square of the radius": lambda diameter: diameter**2 / 4,
        "the square of the diameter": lambda diameter: diameter**2,
    },
    wrong_steps={
        (
            "square of π times the radius",
            "That squares π together with the radius. Only the radius is squared.",
        ): lambda diameter: (np.pi * diameter / 2) ** 2,
    },
)
def pizza_area(diameter: Array) -> Array:
    """Python calculates `**` before `*`, so only the radius is squared. With an array of
    diameters, each step is done for every pizza, and no loop is needed."""
    radius = diameter / 2
    return np.pi * radius**2


@exercise(
    hints=[
        "First find the amount to pay for each size. Then make those amounts into one number.",
        "Multiply the two arrays, and use `.sum()` on the result. Add the delivery after that.",
    ],
    cases=[
        [*floats([7, 9], [2, 3]), 4.0],
        [*floats([8.5, 11, 15], [1, 0, 4]), 2.5],
        [*floats([5, 10, 13, 17.5, 21], [3, 1, 0, 2, 6]), 7.0],
    ],
    slips=Slips(plain_python.total_with, plain_python.IN_AN_ORDER),
    mistakes={
        (
            "delivery in every row",
            "That gives one amount for each size, and each includes the delivery. Add up the "
            "sizes first, and then add the delivery once.",
        ): lambda menu, counts, delivery: menu * counts + delivery,
    },
    quantities={
        "the amount for each size": lambda menu, counts, delivery: menu * counts,
        "the total without the delivery": lambda menu, counts, delivery: menu @ counts,
        "the number of pizzas": lambda menu, counts, delivery: counts.sum(),
        "the sum of the prices on the menu": lambda menu, counts, delivery: menu.sum(),
    },
    wrong_steps={
        (
            "two totals multiplied",
            "That multiplies the sum of the prices by the sum of the counts. Each price belongs "
            "with its own count, so multiply first, and add after that.",
        ): lambda menu, counts, delivery: menu.sum() * counts.sum(),
    },
)
def order_total(menu: Array, counts: Array, delivery: float) -> float:
    """Multiplying the arrays pairs each price with its own count. `sum` makes the amounts into
    one number. The delivery is added after that, so it is paid only once."""
    amounts = menu * counts
    return amounts.sum() + delivery


@exercise(
    hints=[
        "Each year starts from the price of the year before. `range(years)` repeats a step once "
        "for each year.",
        "Inside the loop, store the new price under the name `price`. Put `return` after the "
        "loop, with the same number of spaces before it as `for` has.",
    ],
    cases=[[10.0, 1.5, 3], [7.0, 1.1, 2], [18.0, 0.9, 5], [13.0, 1.04, 10]],
    slips=Slips(plain_python.price_with, plain_python.IN_REPEATING),
    mistakes={
        (
            "multiplied by the years",
            "That multiplies by the factor once, and then by the number of years. The factor "
            "has to be used again in every year.",
        ): lambda price, factor, years: price * factor * years,
        (
            "same rise every year",
            "That changes the price by the same amount in every year. Each year multiplies the "
            "price of the year before, so the amount changes too.",
        ): lambda price, factor, years: price + price * (factor - 1) * years,
        (
            "price inside the power",
            "That raises the price to the power too. Only the factor is used once for each year.",
        ): lambda price, factor, years: (price * factor) ** years,
        (
            "starting price left out",
            "That is what the price is multiplied by over all the years. It still needs the "
            "starting price.",
        ): lambda price, factor, years: factor**years,
    },
    quantities={
        "the price after one year": lambda price, factor, years: price * factor,
        "the factor for all the years together": lambda price, factor, years: factor**years,
    },
)
def future_price(price: float, factor: float, years: int) -> float:
    """Each repeat stores the new price under the same name, so the next repeat starts from it.
    `return` comes after the loop. (`_` is the usual name for a value that is not used.)
    `price * factor**years` gives the same result."""
    for _ in range(years):
        price = price * factor
    return price


define_question(
    "array_or_list",
    "What numbers does 2 * np.array([6, 8]) give?",
    {
        "6, 8, 6 and 8.": "A list is repeated like that. An array multiplies each of its numbers. "
        'See "Arrays".',
        "One number, 28.": "That is the total. An array multiplies each of its numbers, and keeps "
        'them separate. See "Arrays".',
        "12 and 16.": "An array does arithmetic on each of its numbers.",
    },
    right=2,
)
define_question(
    "reading_a_call",
    "What does half(9) give?",
    {
        "The tuple (4, 1).": "// divides and rounds down, extra has its default value, and the "
        "comma makes a tuple.",
        "(4.5, 1).": 'One / would give 4.5. Two of them divide and round down. See "Functions".',
        "An error, because extra is missing.": "extra=1 gives that argument a default value, so a "
        'call does not need it. See "Functions".',
    },
    right=0,
)
define_question(
    "what_self_keeps",
    "In a class, one method has the lines “size = 12” and “self.price = 14”. After it has run, "
    "another method of the same object is called. Which of the two values can it use?",
    {
        "Both of them.": "Both were made in the class, but size existed only during the first "
        'call. See "A small class".',
        "Only self.price.": "A value that is stored on self stays with the object. Other names "
        "exist only during the call.",
        "Neither.": "A method forgets its own names when its call ends, but a value that is "
        'stored on self stays with the object. See "A small class".',
    },
    right=1,
)
