"""Lessons 04 to 06."""

VALUES = {
    "derivative_by_hand": -2 * (1 * (4 - 3) + 2 * (4 - 5) + 4 * (13 - 9)) / 3,
    "r_by_hand": -14 / 20,
    "slope_from_r": 0.6 * 14 / 4,
}
WORDS = {
    "judge_the_slope": "too high",
    "closer_shop": "B",
    "name_the_walk": "oscillating",
    "rescue_descent": "standardise",
}
PHRASES = {
    "zero_correlation": "line is flat",
    "r_in_other_units": "r stays",
    "negative_test_r2": "own mean",
}
