"""Find what a model would not have when it is used: in a column, or in the way it is tested."""

from random import Random

from ..draft import Candidate, Draft, one_of, some_of

# What is predicted and when; columns that are known by then; and columns that are not.
TASKS = (
    ("how late a flight will land", "a day before it leaves",
     ("airline: the company that flies it", "distance: the length of the planned route",
      "last week: how late the same flight was a week earlier"),
     ("time in the air: how long the flight took", "refunds: the money paid back for the delay",
      "late start: how late the flight left")),
    ("a house's sale price", "on the day that it is first advertised",
     ("area: its floor area", "previous price: what its present owner paid for it",
      "year built: when it was built"),
     ("agent fee: a share of the sale price", "days advertised: how long it took to sell",
      "buyer loan: how much the buyer borrowed")),
    ("a student's final mark", "on the first day of the course",
     ("entry mark: their mark in the entrance exam", "age: their age on that day",
      "earlier courses: how many courses they have already passed"),
     ("attendance: how many of the course's classes they came to",
      "second exam: whether they had to take the final exam again",
      "final rank: their place in the class at the end")),
    ("how long a delivery will take", "when the order is placed",
     ("distance: how far away the customer lives", "items: how many things are ordered",
      "queue: how many orders are already waiting"),
     ("rating: the stars that the customer gave for the delivery",
      "fuel: how much was used on the journey", "arrival: the time at which it arrived")),
    ("a field's harvest", "on the day of planting",
     ("soil: the result of a soil test a month earlier", "last harvest: that of the year before",
      "rain forecast: the forecast for the summer, made a week earlier"),
     ("summer rain: how much rain fell as the crop grew", "lorries: how many took the crop away",
      "income: what the crop was sold for")),
    ("the cost of a car's repair", "as the car arrives at the garage",
     ("model: the kind of car", "distance driven: the reading on arrival",
      "past repairs: how many it had in earlier years"),
     ("hours worked: how long the repair took", "parts: how many were replaced",
      "tax: the tax on the repair bill")),
    ("a café's sales for a day", "on the evening before",
     ("weekday: which day of the week it will be", "bookings: the tables booked by that evening",
      "last week: the sales on the same day a week earlier"),
     ("customers: how many came that day", "milk used: how much was used that day",
      "tips: what the staff were given that day")),
    ("a film's total ticket sales", "a month before it opens",
     ("length: the minutes of the finished film", "filming cost: what was spent to make it",
      "director record: the sales of the director's earlier films"),
     ("weeks shown: how long cinemas kept it", "audience score: from people who bought tickets",
      "first weekend: the sales in its first days")),
)  # fmt: skip


def columns(random: Random) -> Draft:
    target, moment, known, unknown = random.choice(TASKS)
    lines = [f"You want to predict {target}, {moment}. Your table of past cases has these columns."]
    candidates = []
    for column in random.sample([*known, *unknown], 4):
        name, _, meaning = column.partition(": ")
        lines.append(f'`"{name}"`: {meaning}')
        why = f'"{name}" is already known {moment}, so it is not a leak.'
        if column in unknown:
            why = f'"{name}" is not yet known {moment}, so it is a leak.'
        candidates.append(Candidate(name, column in unknown, why))
    lines.append("Which of them are leaks?")
    hints = [
        "Ask of each column: would I know this at the moment when I need the prediction?",
        "A column that is closely connected with y is not a leak, if it is known in time.",
    ]
    return some_of("\n".join(lines), candidates, hints)


# Ways to work, and why each does or does not let the test rows help to make the model.
LEAKING = (
    ("Keep the inputs that are most correlated with y in the whole table. Then split the rows.",
     "The y of the test rows helped to choose the inputs."),
    ("Try many values of α, keep the one with the best test score, and report that score.",
     "The test rows chose α, so they are no longer new to the model."),
    ("Replace each town by its mean y in the whole table. Then split the rows.",
     "Each test row's own y is a part of its input."),
    ("Fit the model to the whole table. Then pick some of its rows as the test rows.",
     "The model was fitted to the test rows."),
    ("Copy each rare row several times. Then split the rows at random.",
     "A test row can have a copy among the training rows."),
)  # fmt: skip
SAFE = (
    ("Split the rows. Standardise both parts with the mean and sd of the training rows.",
     "The mean and sd come from the training rows alone."),
    ("Split the rows. Choose α by cross-validation on the training rows, and then test once.",
     "The test rows have no part in choosing α."),
    ("Take the log of an input in the whole table. Then split the rows.",
     "Each log uses only its own row's input, and learns nothing from other rows."),
    ("Split the rows. Keep the inputs that are most correlated with y in the training rows.",
     "Only the training rows choose the inputs."),
    ("Change an input from feet to metres in the whole table. Then split the rows.",
     "The change is a fixed rule, which learns nothing from any row."),
)  # fmt: skip


def ways_to_work(random: Random) -> Draft:
    leaking = random.choice(LEAKING)
    ways = random.sample([leaking, *random.sample(SAFE, 2)], 3)
    lines, replies = ["Three people each report a test score. Whose way of working has a leak?"], {}
    for place, (way, why) in zip(("first", "second", "third"), ways, strict=True):
        lines.append(f"{place.capitalize()}: {way}")
        replies[place] = why if (way, why) == leaking else f"That one has no leak. {why}"
    hints = [
        "The test rows must have no part in making the model.",
        "For each step, ask whether it learns anything from the rows, and from which rows.",
    ]
    return one_of("\n".join(lines), [*replies][ways.index(leaking)], replies, hints)


KINDS = (columns, columns, ways_to_work)
