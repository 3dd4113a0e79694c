"""Ask what one row is: repeated rows, a shared trend, or a y that is yes or no."""

from random import Random

import numpy as np

from ..draft import Draft, by_hand, one_of

# A description, the column that rows share, a number that is measured, and a label of each row.
REPEATED = (
    ("{few} patients each have their blood pressure and salt intake measured at {each} visits. "
     "A row is one visit, and y is blood pressure.", "patient", "salt intake", "visit number"),
    ("{few} runners each run {each} races. A row is one runner's race, with hours of sleep as x "
     "and speed as y.", "runner", "sleep", "race number"),
    ("{each} pupils are tested in each of {few} schools. A row is one pupil, with homework time as "
     "x and the mark as y.", "school", "homework time", "seat number"),
    ("{each} apples are picked from each of {few} trees. A row is one apple, with its weight as x "
     "and its sugar as y.", "tree", "weight", "picking order"),
    ("{few} drivers each record {each} journeys. A row is one journey, with distance as x and fuel "
     "used as y.", "driver", "distance", "journey number"),
    ("{few} speakers each record {each} sentences. A row is one sentence, with its length as x and "
     "its loudness as y.", "speaker", "length", "sentence number"),
)  # fmt: skip

SITUATIONS = {
    "repeated rows": tuple(description for description, *_ in REPEATED),
    "trend": (
        "A row is one of {few} years in one country. x is the number of mobile phones, and y is "
        "the length of life. Both rose in nearly every year.",
        "A row is one of {few} months in a growing town. x is the number of cafés, and y is the "
        "number of dentists. Both rose steadily.",
        "A row is one of {few} years. x is the number of letters posted, and y is the number of "
        "smokers. Both fell steadily.",
        "A row is one of {few} weeks at a new company. x is the number of staff, which kept "
        "rising. y is the price of its product, which kept falling.",
    ),
    "binary y": (
        "{many} different customers, picked at random, give one row each. x is their income, and "
        "y is 1 if they repaid a loan and 0 if not.",
        "{many} seeds are each grown in a separate pot, and give one row each. x is the water "
        "given, and y says whether the seed grew.",
        "{many} learner drivers, picked at random, give one row each. x is their hours of lessons, "
        "and y says whether they passed the test.",
        "{many} emails from different senders give one row each. x is the number of links, and y "
        "says whether the email is unwanted.",
    ),
    "none": (
        "{many} adults, picked at random from a country, are each measured once in the same week. "
        "x is height, and y is arm length.",
        "{many} adults, picked at random from a country, give one row each on the same day. x is 1 "
        "for a smoker and 0 for anyone else, and y is their pulse.",
        "{many} batteries, picked at random, are each tested once, at a temperature that is chosen "
        "at random. x is the temperature, and y is the hours that the battery lasts.",
        "{many} people, picked at random, are each timed {each} times on one day. A row is one "
        "person, with age as x and the mean of their times as y.",
    ),
}
# For each: what to say if it is the difficulty, and what to say if it is not.
REPLIES = {
    "repeated rows": (
        "Rows from the same source are alike, so they tell you less than separate sources would. "
        "They are clusters. Use clustered standard errors, and keep each on one side of a split.",
        "That is when the rows come in groups, with several rows from each person or thing. These "
        "rows do not.",
    ),
    "trend": (
        "Two things that both change steadily with time are correlated, even if neither affects "
        "the other. Add time as an input, or use the changes from one row to the next.",
        "That is when the rows follow each other in time, and both x and y keep rising or falling. "
        "Nothing here says that they do.",
    ),
    "binary y": (
        "y has only two values, and a line can predict below 0 or above 1. Logistic regression is "
        "made for this.",
        "That is when y is only yes or no. Here y is an amount. (A yes or no in x is no problem.)",
    ),
    "none": (
        "Each row is a separate person or thing, the rows are not a series in time, and y is an "
        "amount.",
        "One of the three is here. Ask what one row is, and which values y can have.",
    ),
}


def _with_sizes(description: str, random: Random) -> str:
    few, each, many = random.randint(15, 40), random.randint(6, 12), 50 * random.randint(3, 9)
    return description.format(few=few, each=each, many=many)


def name_the_difficulty(random: Random) -> Draft:
    right = random.choice([*SITUATIONS])
    replies = {name: absent for name, (_, absent) in REPLIES.items()}
    replies[right] = REPLIES[right][0]
    question = (
        f"{_with_sizes(random.choice(SITUATIONS[right]), random)} You plan to fit an ordinary "
        "line. Which difficulty does this description show? (A binary y is one that is yes or no.)"
    )
    hints = [
        "Ask what one row is. Does any person or thing give more than one row?",
        "Then ask whether the rows are a series in time, and which values y can have.",
    ]
    return one_of(question, right, replies, hints)


def keep_together(random: Random) -> Draft:
    description, source, measured, label = random.choice(REPEATED)
    leak = f"Then one {source}'s rows could be in both the training rows and the test rows."
    replies = {
        source: f"A new {source} is one that the model has never seen, so the test must be too.",
        measured: f"{leak} The score could look better than it will be for a new {source}.",
        label: f"{leak} The score could look better than it will be for a new {source}.",
    }
    question = (
        f"{_with_sizes(description, random)} You want to test how well a model predicts for a new "
        f"{source}. You must keep some rows together in the split. Which column tells you which "
        "rows?"
    )
    hints = [
        "The test should be like the real use of the model.",
        "In real use, what will the model never have seen before?",
    ]
    return one_of(question, source, dict(sorted(replies.items())), hints)


@by_hand(
    [
        "Copies add no information, but the formula treats each one as a new person.",
        "A standard error shrinks with the square root of the number of rows. Undo that.",
    ],
    {
        ("copies trusted", "That is the reported value, which counts each copy as a person."): (
            lambda reported, copies: reported
        ),
        ("no square root", "That multiplies by the number of copies. Use its square root."): (
            lambda reported, copies: reported * copies
        ),
        ("made smaller", "That makes it smaller still. With fewer real rows, it must be larger."): (
            lambda reported, copies: reported / np.sqrt(copies)
        ),
    },
    about=0.02,
)
def honest_error(reported: float, copies: int) -> float:
    """The copies divided the standard error by about the square root of their number, although
    they added nothing."""
    return reported * np.sqrt(copies)


def copied_rows(random: Random) -> Draft:
    people, copies = 50 * random.randint(3, 8), random.choice([4, 9, 16, 25])
    reported = random.randint(2, 15) / 100
    question = (
        f"A survey has {people} people. By mistake, each person's row is in the table {copies} "
        f"times. The slope's standard error is reported as {reported}. About what would it be with "
        "one row for each person?"
    )
    return Draft(honest_error, question, [reported, copies])


KINDS = (name_the_difficulty, name_the_difficulty, keep_together, copied_rows)
