"""Run All on every lesson, then move every explorer in it, and see that each fits the screen."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from playwright.sync_api import expect

from tests.harness.lab import run_all
from tests.harness.oracles import DIAMETER, NUMBERED, PRICE, ROOT

from .actions import assert_all_fit, in_kernel, shows, type_in

CGPA, PACKAGE = pd.read_csv(ROOT / "data/placement.csv").to_numpy().T
AREA, HOUSE_PRICE = pd.read_csv(ROOT / "data/houses.csv").to_numpy().T
PENGUINS = pd.read_csv(ROOT / "data/penguins.csv")
M, B = np.polyfit(CGPA, PACKAGE, 1)


def line(m, b):
    return {"slope m": m, "intercept b": b}


def mse(x, y, m, b):
    return np.mean((y - m * x - b) ** 2)


def influence():
    peer = sm.OLS([*PACKAGE[:20], 2], sm.add_constant([*CGPA[:20], 12])).fit().get_influence()
    return [float(f"{v[-1]:.3g}") for v in (peer.hat_matrix_diag, peer.cooks_distance[0])]


def wave_errors(page):
    x, y, x_test, y_test = map(
        np.array, eval(in_kernel(page, "[a.tolist() for a in (x, y, x_test, y_test)]"))
    )
    curve = np.polynomial.Polynomial.fit(x, y, 4)
    return [np.mean((y - curve(x)) ** 2), np.mean((y_test - curve(x_test)) ** 2)]


BANDS = sm.OLS(PACKAGE, sm.add_constant(CGPA)).fit().get_prediction([[1, 9]]).conf_int(obs=True)[0]
PREDICT = (line(2, -3) | {"predict at x": 10}, 1, [10, 17])
BOWL = (line(1, 2), 1, [1.85])

# For each explorer with sliders: what to type, which line of the readout, and how it must end.
# Any that are not listed are moved by keyboard, and must change.
MOVES = {
    "00": [PREDICT],
    "01": [PREDICT, ({"A: slope m": 1, "A: intercept b": 2}, 1, [1.85**0.5]), PREDICT],
    "02": [({"chosen point's y": 5}, 0, np.polyfit(DIAMETER, [5, *PRICE[1:]], 1))],
    "03": [
        (line(1, 2), 0, [1.85]),
        (line(100, 300000), 0, [mse(AREA, HOUSE_PRICE, 100, 3e5)]),
        BOWL,
        BOWL,
    ],
    "04": [({"slope m": 0.7}, 0, [-2 * np.mean(CGPA * (PACKAGE - 0.7 * CGPA - B))])],
    "04b": [
        (line(1, 2), 0, [1 - 1.85 / np.var(PRICE)]),
        ({"your guess at r": 0.5}, None, None),
        ({"correlation r": -0.5}, 0, [-0.5, 0.25]),
    ],
    "05": [
        ({"step": 1}, 1, [0.3252, 0.0258, mse(DIAMETER, PRICE, 0.3252, 0.0258)]),
        ({"step": 0, "slope m": 1, "intercept b": 2}, 1, [1.85]),
        ({"step": 100000}, 1, [M, B, mse(CGPA, PACKAGE, M, B)]),
        ({"starting m": 1}, None, None),
    ],
    "06": [
        ({"scaling (%)": 100, "centring (%)": 100}, 2, [135.787671, 180616.438]),
        ({"step": 7}, 0, [7, mse(CGPA, PACKAGE, M, B)]),
    ],
    "07": [
        ({"slope m₁": 1, "slope m₂": 0, "intercept b": 2}, 0, [1.85]),
        ({"slope m₁": 1}, 0, [1, 4, 26, 0]),
    ],
    "07b": [({"freedom": 0}, 0, [PENGUINS.bill_length.corr(PENGUINS.bill_depth) ** 2])],
    "08": [
        ({"bend the line": 1}, None, None),
        ({"link the errors": 0.5}, None, None),
        ({"vary the spread": 0.5}, None, None),
        ({"extra point's x": 12, "extra point's y": 2}, 0, influence()),
    ],
    "09": [({"noise": 0}, 0, [M, M]), ({"predict at x": 9}, 2, BANDS)],
    "10": [({"degree": 4}, 0, wave_errors), ({"penalty, alpha": 10}, None, None)],
}


@pytest.mark.parametrize("number", NUMBERED)
def test_run_all_and_move_each_explorer(lab, number):
    with lab.notebook(NUMBERED[number].name) as page:
        run_all(page)
        last_prompt = page.locator(".jp-CodeCell .jp-InputPrompt").last
        expect(last_prompt).to_have_text(re.compile(r"\[\d+\]"))
        expect(page.locator(".jp-Notebook")).to_contain_text(
            "Not attempted" if number != "00" else "Not yet"
        )
        expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
        without_alt = page.locator(".jp-OutputArea-output img:not([alt])")
        expect(without_alt).to_have_count(2 if number == "05b" else 0)  # it uses plt.show()
        explorers = page.locator(".bf-explorer").filter(has=page.locator(".bf-slider"))
        moves = MOVES.get(number, [])
        assert explorers.count() >= len(moves)
        moves = moves + [({}, None, None)] * (explorers.count() - len(moves))

        def pictures():
            return [
                e.locator(".bf-panels").inner_html() + e.text_content() for e in explorers.all()
            ]

        for index, (values, row, numbers) in enumerate(moves):
            explorer, before = explorers.nth(index), pictures()
            for label, value in values.items():
                type_in(explorer, label, value)
            for key in [] if values else ["Home", "ArrowRight", "End", "ArrowLeft"]:
                explorer.get_by_role("slider").first.press(key)
            if numbers is not None:
                shows(explorer, row, numbers(page) if callable(numbers) else numbers)
            in_kernel(page, "0")  # by now every frame has been sent
            page.wait_for_timeout(100)
            changed = [i for i, (a, b) in enumerate(zip(before, pictures(), strict=True)) if a != b]
            assert changed == [index]

        if number != "00":
            question = page.locator(".bf-explorer").filter(has_text="Pick one:").first
            question.get_by_role("radio").first.check()
            expect(question.locator(".bf-readout")).to_contain_text(re.compile("Not quite|✓ Yes"))
        assert_all_fit(page)
