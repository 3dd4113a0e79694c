"""Tell confounders from mediators and colliders, and adjust only for the first."""

from random import Random
from typing import NamedTuple

from ..draft import Candidate, Draft, one_of, some_of


class Study(NamedTuple):
    """Each other variable is "its name: a sentence that states its arrows"."""

    x: str
    y: str
    confounders: tuple[str, str]
    mediator: str
    collider: str


STUDIES = (
    Study("exercise", "blood pressure", (
        "age: Older people exercise less, and age itself raises blood pressure.",
        "night work: Working at night makes people exercise less, and also raises blood pressure.",
    ),
        "weight loss: Exercise makes people lose weight, which lowers their blood pressure.",
        "discount: An insurer later gives a discount for exercise, and for low blood pressure.",
    ),
    Study("a shop's opening hours", "its number of customers", (
        "station: Being near a station makes a shop stay open longer, and also brings customers.",
        "tourists: Shops in tourist towns stay open longer, and tourists also add customers.",
    ),
        "evening visits: Longer hours allow evening visits, and these add to the customers.",
        "cleaning cost: Each open hour adds to the cost of cleaning, and so does each customer.",
    ),
    Study("advertising", "sales", (
        "season: Shops advertise more before holidays, when people would buy more anyway.",
        "town size: Being in a large town makes a shop advertise more, and also brings more sales.",
    ),
        "visitors: Advertising brings more visitors, and more visitors bring more sales.",
        "award: After the year ends, judges give awards for advertising, and for high sales.",
    ),
    Study("training", "a worker's output", (
        "experience: Experienced workers are offered more training, and experience raises output.",
        "education: Education makes workers choose more training, and also raises their output.",
    ),
        "skill gained: Training gives new skills, and those skills raise output.",
        "promotion: Later, workers are promoted for their training, and for their output.",
    ),
    Study("class size", "test marks", (
        "funding: Richer schools make classes smaller, and also buy books that raise marks.",
        "earlier marks: Schools put weak pupils in small classes, and a weak start lowers marks.",
    ),
        "attention: In a small class each pupil gets more attention, which raises marks.",
        "ranking: A newspaper later ranks schools by their class sizes and their test marks.",
    ),
    Study("insulation", "the heating bill", (
        "climate: A cold climate makes owners add insulation, and also raises the bill.",
        "house size: Owners of large houses add more insulation, and size itself raises the bill.",
    ),
        "heat loss: Insulation reduces the heat that is lost, and that lowers the bill.",
        "green label: A label is later given for thick insulation, and for a low bill.",
    ),
    Study("a medicine's dose", "recovery time", (
        "severity: Doctors give more to patients who arrive very ill, and these recover slowly.",
        "age: Doctors give less to older patients, and age itself slows recovery.",
    ),
        "bacteria left: The medicine kills bacteria, and with fewer bacteria recovery is faster.",
        "final bill: The hospital charges for each dose, and for each day until recovery.",
    ),
    Study("servicing", "the number of breakdowns", (
        "machine age: Old machines are serviced more often, and age itself causes breakdowns.",
        "workload: Heavy use makes owners service a machine more, and also causes breakdowns.",
    ),
        "clean oil: Servicing keeps the oil clean, and clean oil prevents breakdowns.",
        "yearly cost: Each service adds to the year's cost, and so does each breakdown.",
    ),
    Study("street trees", "summer temperature", (
        "street width: Wide streets are given more trees, and width itself changes temperature.",
        "river: More trees grow near the river, and the river itself cools the air.",
    ),
        "shade: Trees give shade, and shade lowers the temperature.",
        "popularity: People like a street more for its trees, and also for being cool.",
    ),
    Study("hours of practice", "a pianist's exam mark", (
        "talent: Natural talent makes a pupil practise more, and also raises the mark by itself.",
        "teacher: A good teacher makes a pupil practise more, and also gives advice for the exam.",
    ),
        "finger speed: Practice makes the fingers faster, and faster fingers raise the mark.",
        "scholarship: After the exam, scholarships are given for practice, and for high marks.",
    ),
)  # fmt: skip

# What each is, and what follows for the total effect.
ROLES = {
    "confounder": (
        "is a cause of both {x} and {y}",
        "Adjust for it, or its effect is mixed into the slope.",
    ),
    "mediator": (
        "is changed by {x}, and then changes {y}",
        "Adjusting for it would hide a part of the total effect.",
    ),
    "collider": (
        "is a result of both {x} and {y}",
        "Adjusting for it would bias the slope.",
    ),
}
ARROWS = "Draw an arrow from each cause to its effect. Which arrows go into each variable?"


def _variables(study: Study) -> list[tuple[str, str, str]]:
    """Each one's role, name and sentence."""
    roles = ["confounder", "confounder", "mediator", "collider"]
    texts = [text.partition(": ") for text in (*study.confounders, study.mediator, study.collider)]
    return [(role, name, story) for role, (name, _, story) in zip(roles, texts, strict=True)]


def _described(role: str, study: Study) -> str:
    return ROLES[role][0].format(x=study.x, y=study.y)


def choose_inputs(random: Random) -> Draft:
    study = random.choice(STUDIES)
    variables = random.sample(_variables(study), random.choice([2, 3, 3]))
    lines = [f"You want the total effect of {study.x} on {study.y}. Suppose that these are true."]
    candidates = []
    for role, name, story in variables:
        lines.append(f'`"{name}"`: {story}')
        why = f'"{name}" {_described(role, study)}, so it is a {role}. {ROLES[role][1]}'
        candidates.append(Candidate(name, role == "confounder", why))
    lines.append("Which of these variables should you adjust for?")
    hints = [ARROWS, "Adjust for a cause of both x and y. Do not adjust for a result of x."]
    return some_of("\n".join(lines), candidates, hints)


def name_the_role(random: Random) -> Draft:
    study = random.choice(STUDIES)
    role, name, story = random.choice(_variables(study))
    question = (
        f"You study the effect of {study.x} on {study.y}. Suppose that this is true: {story} What "
        f'kind of variable is "{name}"?'
    )
    replies = {each: f'A {each} {_described(each, study)}. "{name}" is not.' for each in ROLES}
    replies[role] = f"It {_described(role, study)}. {ROLES[role][1]}"
    hints = [ARROWS, "A confounder comes before x and y, a mediator between, and a collider after."]
    return one_of(question, role, replies, hints)


KINDS = (choose_inputs, choose_inputs, name_the_role)
