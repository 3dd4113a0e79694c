"""The topics that have exercises of their own, solved again from the words of each question."""

import ast
import math
import re
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from bestfit.answers.practice.topics import PARTS, TOPICS
from bestfit.answers.practice.topics.residual_plot import simulate
from bestfit.records.course import exercises
from helpers import check, hint, practice, solution
from tests.harness.oracles import numbers_in

from .practice_page import as_set


def arrays(text):
    *given, expression = re.findall("`(.*?)`", text)
    names = {"np": np}
    exec("\n".join(given), names)
    return eval(expression, names)


def derivative(text):
    if text.startswith("At m"):
        m, cost, new_m, new_cost = numbers_in(text)
        return np.polyfit([m, new_m], [cost, new_cost], 1)[0]
    m, b, *rest = numbers_in(text.split("line")[1])
    x, y = np.reshape(rest, (-1, 2)).T
    dm, db = (1, 0) if "as m changes" in text else (0, 1)
    up, down = (np.mean((y - (m + s * dm) * x - b - s * db) ** 2) for s in (1, -1))
    return (up - down) / 2  # exact, for a parabola


def mae_and_rmse(text):
    found = np.array(numbers_in(text))
    errors = found[3:] - found[:3].mean() if "baseline" in text else found[:4] - found[4:]
    return math.hypot(*errors) / 2 if "RMSE" in text else np.linalg.norm(errors, 1) / 4


def model_in(text):
    """The equation, as a function of its inputs in order."""
    formula = re.search(r"ŷ = (.*?)\. ", text)[1].replace("·", "*").replace("−", "-")
    names = dict.fromkeys(re.findall("[a-z]+", formula))
    return eval(f"lambda {', '.join(names)}: {formula}"), text.split(". ", 1)[1]


def several_inputs(text):
    model, rest = model_in(text)
    given = numbers_in(rest)
    if "keeps the prediction" in rest:
        return next(c for c in range(-50, 50) if model(given[0], c) == model(0, 0))
    return model(*given) - (model(0, 0) if "minus" in rest else 0)


def interaction(text):
    model, rest = model_in(text)
    ones, x = re.search("is 1 for (.*?), and", rest)[1], numbers_in(rest)[-1]
    if "slope" in rest:
        dummy = int(rest.endswith(f"for {ones}?"))
        return model(1, dummy) - model(0, dummy)
    return model(x, 1) - (model(x, 0) if "minus" in rest else 0)


def place_of(text, pattern):
    (place,) = re.findall(rf"^(First|Second|Third): .*(?:{pattern})", text, re.MULTILINE)
    return place.lower()


def p_value(text):
    if "First:" in text:
        return place_of(text, "If there were no|does not say how large|There may be a connection")
    if "shuffle" in text:
        _, shuffles, _, high, _, low = numbers_in(text)
        return (high + low) / shuffles
    return math.prod(numbers_in(text))


CONFOUNDERS = {
    "age", "night work", "station", "tourists", "season", "town size", "experience", "education",
    "funding", "earlier marks", "climate", "house size", "severity", "machine age", "workload",
    "street width", "river", "talent", "teacher",
}  # fmt: skip
COLLIDERS = {
    "discount", "cleaning cost", "award", "promotion", "ranking", "green label", "final bill",
    "yearly cost", "popularity", "scholarship",
}  # fmt: skip
LEAKS = {
    "time in the air", "refunds", "late start", "agent fee", "days advertised", "buyer loan",
    "attendance", "second exam", "final rank", "rating", "fuel", "arrival", "summer rain",
    "lorries", "income", "hours worked", "parts", "tax", "customers", "milk used", "tips",
    "weeks shown", "audience score", "first weekend",
}  # fmt: skip


def offered(text, wanted):
    return [name for name in re.findall('^`"(.*?)"`:', text, re.M) if name in wanted] or "none"


def adjusting(text):
    if not (asked := re.search('variable is "(.*?)"', text)):
        return offered(text, CONFOUNDERS)
    if asked[1] in CONFOUNDERS:
        return "confounder"
    return "collider" if asked[1] in COLLIDERS else "mediator"


def rows_and_people(text):
    if "By mistake" in text:  # least squares on the copied rows has this exact ratio
        people, copies, reported = numbers_in(text)
        return reported * math.sqrt((people * copies - 2) / (people - 2))
    if new := re.search(r"for a new (\w+)\.", text):
        return new[1]
    if re.search("y says whether|y is 1 if", text):
        return "binary y"
    if "A row is one of" in text:
        return "trend"
    return "none" if "picked at random" in text else "repeated rows"


def penalty(text):
    if "slopes" in text and "cost" in text:
        *slopes, _, fit, alpha = numbers_in(text)
        if "Ridge" in text:
            return fit + alpha * np.dot(slopes, slopes)
        return fit / 2 + alpha * np.linalg.norm(slopes, 1)
    if "new rows" in text:
        return "cannot tell"
    x, y, watched = np.array([-1, 0, 1]), np.array([-2, 1, 1]), []
    for alpha in numbers_in(text)[:2]:
        m = x @ y / (x @ x + alpha)
        left = np.sum((y - m * x) ** 2)
        watched.append(m**2 if "slopes" in text else left if "MSE" in text else 1 - left / (y @ y))
    return "rises" if watched[1] > watched[0] else "falls"


def leak(text):
    if "First:" in text:
        return place_of(text, "y in the whole|best test score|Fit the model to the whole|Copy each")
    return offered(text, LEAKS)


def log_slope(text):
    given = numbers_in(text.split("Give a percentage")[0])
    if "dummy" in text:
        step = given[2]
    else:
        step = given[0] * (math.log1p(given[1] / 100) if "higher" in text else given[1])
    return 100 * math.expm1(step)


def units(text):
    """Fit a line before the change, and after it."""
    y_name = re.search("predicts (.*?) from", text)[1]
    changed, new = re.search(r"change (.*?) from \w+ to (\w+)s,", text).groups()
    large, factor = re.search(r"\(1 (\w+) is ([\d,]+)", text).groups()
    scale = float(factor.replace(",", "")) ** (-1 if new == large else 1)
    x, noise = np.arange(4.0), np.array([1, -1, -1, 1])
    y = 5 + (numbers_in(text)[0] if "new slope" in text else 2) * x + noise
    found = []
    for xs, ys in [(x, y), (x, y * scale) if changed == y_name else (x * scale, y)]:
        m, b = np.polyfit(xs, ys, 1)
        error = np.std(ys - m * xs) if re.search("RMSE|MAE", text) else np.corrcoef(xs, ys)[0, 1]
        found.append(b if "intercept" in text else error)
    if "new slope" in text:
        return m
    return "same" if np.isclose(*found) else "larger" if found[1] > found[0] else "smaller"


def residual_plot(text):
    """From the alt text, as a reader who cannot see the plot would."""
    low, high = np.reshape(numbers_in(text.split("run from")[1]), (-1, 2)).T
    widths, middles = high - low, (high + low) / 2
    if np.sort(widths)[-1] > 2 * np.sort(widths)[-2]:
        return "outlier"
    if max(widths[0] / widths[-1], widths[-1] / widths[0]) > 3:
        return "fan"
    return "curve" if np.ptp(middles) > np.median(widths) else "none"


SOLVERS = {
    "arrays": arrays, "derivative": derivative, "MAE and RMSE": mae_and_rmse,
    "several inputs": several_inputs, "interaction": interaction, "residual plot": residual_plot,
    "p-value": p_value, "what to adjust for": adjusting, "rows and people": rows_and_people,
    "penalty": penalty, "leak": leak, "log slope": log_slope, "units": units,
}  # fmt: skip


@pytest.mark.parametrize("topic", SOLVERS)
def test_each_problem_has_the_answer_that_its_words_give(topic):
    questions = set()
    for seed in range(80):
        problem = practice(topic, seed)
        questions.add(text := as_set(problem))
        answer = SOLVERS[topic](text)
        assert check(problem, answer).passed, (text, answer)
        if problem.numbers:
            names, worked = {}, solution(problem).code
            exec(worked, names)
            assert names[ast.parse(worked).body[-1].targets[0].id] == pytest.approx(answer, 0.01)
    assert len(questions) > 60
    assert hint(problem).heading.startswith("Hint")


@pytest.mark.parametrize("topic", SOLVERS)
def test_each_listed_mistake_is_refused_and_named(topic):
    for seed in range(10):
        problem = practice(topic, seed)
        assert problem.exercise.mistakes
        for mistake in problem.exercise.mistakes:
            result = check(problem, mistake.method(*problem.numbers.values()))
            assert not result.passed and mistake.explanation in result.message, (seed, result)


def test_a_plot_has_its_own_pattern_strongly_and_no_other():
    for seed in range(150):
        for pattern in ("curve", "fan", "outlier", "none"):
            y_hat, e = simulate(pattern, Random(seed))
            bend = 1 - np.var(e - np.polyval(np.polyfit(y_hat, e, 2), y_hat)) / np.var(e)
            spread = math.exp(abs(math.log(e[:20].std() / e[-20:].std())))
            alone = np.sort(abs(e))[-1] / np.sort(abs(e))[-2]
            assert bend > 0.7 if pattern == "curve" else bend < 0.1
            assert spread > 3.5 if pattern == "fan" else spread < 1.7
            assert alone > 3 if pattern == "outlier" else alone < 1.6


def test_a_plot_does_not_name_its_pattern():
    assert not re.search("curve|fan|outlier", practice("residual plot", 0).picture.split("src=")[0])


def test_every_lesson_has_a_topic_and_a_topic_adds_no_exercise():
    lessons = {number: topic for part in PARTS.values() for number, topic in part.items()}
    assert {name.split("_")[0] for name in exercises()} - {"00"} <= {*lessons}
    assert {*lessons.values()} <= {*TOPICS}
    name = practice("penalty", 1).exercise.name
    assert "no exercise called" in check(name, 1).message


NUMPY_ALONE = """
import sys
for name in "IPython pandas scipy sklearn statsmodels matplotlib ipywidgets anywidget PIL".split():
    sys.modules[name] = None
from bestfit.answers.practice.topics import PARTS, TOPICS
from helpers import check, hint, practice, solution
for topic in TOPICS:
    problem = practice(topic, 1)
    assert "could not find the reason" not in check(problem, 12345).message
    hint(problem), solution(problem), problem._repr_html_()
for part in PARTS:
    practice(part)._repr_html_()
"""


@pytest.mark.slow
def test_practice_needs_only_numpy():
    subprocess.run([sys.executable, "-c", NUMPY_ALONE], check=True)
