"""Lesson 00b."""

import math

VALUES = {"full_boxes": (7, 59 - 56)}
CODE = {
    "pizza_area": lambda diameter: [math.pi * d * d / 4 for d in diameter],
    "order_total": lambda menu, counts, delivery: math.fsum(
        [delivery, *(price * count for price, count in zip(menu, counts, strict=True))]
    ),
    "future_price": lambda price, factor, years: price * factor**years,
}
PHRASES = {
    "array_or_list": "12 and 16",
    "reading_a_call": "(4, 1)",
    "what_self_keeps": "Only self.price",
}
