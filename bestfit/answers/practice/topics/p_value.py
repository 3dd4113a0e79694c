"""Find a p-value, and say what one means."""

from random import Random

from helpers.formatting import number

from ..draft import Draft, by_hand, one_of

PAIRS = (
    ("sleep", "marks"), ("rainfall", "harvest"), ("shop size", "sales"),
    ("commuting time", "rent"), ("screen time", "reading speed"), ("engine size", "repair costs"),
)  # fmt: skip
PLACES = ("first", "second", "third")


@by_hand(
    [
        "p is the share of shuffles whose slope is at least as far from 0 as the real slope.",
        "Count the shuffles on both sides of 0, and divide by the number of all the shuffles.",
    ],
    {
        ("high side only", "That counts only the high side. Count both sides of 0."): (
            lambda shuffles, high, low: high / shuffles
        ),
        ("low side only", "That counts only the low side. Count both sides of 0."): (
            lambda shuffles, high, low: low / shuffles
        ),
        ("the other shuffles", "That is the share that are nearer to 0 than the real slope."): (
            lambda shuffles, high, low: 1 - (high + low) / shuffles
        ),
        ("count for share", "That is a count. Divide it by the number of shuffles."): (
            lambda shuffles, high, low: high + low
        ),
        ("percentage for share", "That is a percentage. Give p as a share, from 0 to 1."): (
            lambda shuffles, high, low: 100 * (high + low) / shuffles
        ),
    },
    also=[lambda shuffles, high, low: (high + low + 1) / (shuffles + 1)],  # with the real order
)
def p(shuffles: int, high: int, low: int) -> float:
    """A slope counts if it is at least as far from 0 as the real one, on either side."""
    as_far = high + low
    return as_far / shuffles


def from_shuffles(random: Random) -> Draft:
    (x, y), slope = random.choice(PAIRS), random.randint(3, 40) / 10
    shuffles, high = random.choice([200, 500, 1000]), random.randint(5, 40)
    low = high + random.choice([-3, -2, -1, 1, 2, 3])
    question = (
        f"In an invented study, the slope of {y} on {x} is {number(random.choice([-1, 1]) * slope)}"
        f". You shuffle y {shuffles:,} times. The shuffled slope is {number(slope)} or higher "
        f"{high} times, and {number(-slope)} or lower {low} times. What is the p-value?"
    )
    return Draft(p, question, [shuffles, high, low])


@by_hand(
    [
        "If an input is useless, how often does luck alone give it a p below the limit?",
        "The limit is that share. Multiply it by the number of inputs.",
    ],
    {
        ("none expected", "A useless input can pass by luck. The limit says how often."): (
            lambda inputs, limit: 0
        ),
        ("the other inputs", "That is how many are expected to have a p above the limit."): (
            lambda inputs, limit: inputs * (1 - limit)
        ),
        ("share for count", "That is the chance for one input. Multiply by how many there are."): (
            lambda inputs, limit: limit
        ),
    },
)
def false_alarms(inputs: int, limit: float) -> float:
    """For a useless input, the chance of a p below the limit is the limit itself."""
    return inputs * limit


def many_tests(random: Random) -> Draft:
    inputs, limit = 20 * random.randint(2, 20), random.choice([0.01, 0.05, 0.1])
    question = (
        f"You test {inputs} inputs, one at a time. None of them has any connection with y. On "
        f"average, how many will have a p-value below {limit}?"
    )
    return Draft(false_alarms, question, [inputs, limit])


# Statements, with why each is true or false. {share} is p as a percentage, and {rest} is 1 − p.
BACKWARDS = (
    "p is calculated by supposing that there is no connection. So it cannot be the chance that "
    "there is a connection, or that there is none."
)
MEANING = (
    "If there were no connection, about {share} of samples would give a slope at least this far "
    "from 0.",
    "That is what p measures: how often luck alone gives such a slope.",
)
FALSE_OF_ANY = [
    ("There is a {share} chance that there is no connection.", BACKWARDS),
    ("There is a {rest} chance that the connection is real.", BACKWARDS),
    (
        "R² is {share}.",
        "p is not R². It says how often luck alone gives such a slope.",
    ),
]
TRUE_OF_SMALL = (
    "This is evidence of a connection, but p does not say how large the connection is.",
    "Luck alone seldom gives such a slope. For its size, read the slope and its interval.",
)
FALSE_OF_SMALL = [
    (
        "The slope must be large enough to matter in practice.",
        "With many rows, even a very small slope can have a small p.",
    ),
    (
        "This shows that {x} causes a change in {y}.",
        "A small p is evidence against luck. Something else could still cause both.",
    ),
]
TRUE_OF_LARGE = (
    "There may be a connection, but these rows do not give good evidence of one.",
    "Luck alone often gives such a slope. So can a real connection, when the rows are few or "
    "noisy.",
)
FALSE_OF_LARGE = [
    (
        "This shows that the true slope is 0.",
        "A large p does not show that. The rows may be too few, or too noisy, to show a "
        "connection.",
    ),
    (
        "This is strong evidence of a connection.",
        "It is a small p that is evidence of a connection. Luck alone often gives a slope like "
        "this one.",
    ),
]


def meaning(random: Random) -> Draft:
    x, y = random.choice(PAIRS)
    if random.random() < 0.5:
        percent, true, false = random.choice([0.2, 0.5, 1, 2]), TRUE_OF_SMALL, FALSE_OF_SMALL
    else:
        percent, true, false = random.randrange(25, 46), TRUE_OF_LARGE, FALSE_OF_LARGE
    right = random.choice([MEANING, true])
    statements = random.sample([right, random.choice(FALSE_OF_ANY), random.choice(false)], 3)
    words = {"x": x, "y": y, "share": f"{percent:g}%", "rest": f"{100 - percent:g}%"}
    lines = [
        f"In an invented survey, the slope of {y} on {x} has p = {percent / 100:g}. Which of "
        "these must be true?"
    ]
    replies = {}
    for place, (statement, why) in zip(PLACES, statements, strict=True):
        lines.append(f"{place.capitalize()}: {statement.format(**words)}")
        replies[place] = why
    hints = [
        "p starts by supposing that there is no connection. Then it asks how rare this slope "
        "would be.",
        "p is not the chance that a claim is true. It does not measure size, or show a cause.",
    ]
    return one_of("\n".join(lines), PLACES[statements.index(right)], replies, hints)


KINDS = (from_shuffles, from_shuffles, many_tests, meaning, meaning, meaning)
