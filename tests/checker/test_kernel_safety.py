"""Whatever the answer, `check` ends, never raises, and leaves the notebook as it was."""

import subprocess
import sys
import threading
import tracemalloc

import numpy as np
import pytest

from bestfit.checker import step_limit
from bestfit.checker.runner import run
from bestfit.checker.step_limit import Limit, Stopped
from helpers import check, explore
from tests.harness.oracles import DIAMETER, PRICE, ROOT

CODE = "def own_rmse(y, p):\n "
FEW_STEPS = Limit(steps=20_000, seconds=600)
GRID = """slopes = np.linspace(0, 200, 10000)
a, p = houses.area.to_numpy(), houses.price.to_numpy()
house_slope = slopes[np.argmin({})]"""


def in_a_new_process(script):
    """All that it writes, including what a compiled library does."""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def learners(source):
    names = {"__name__": "__main__"}
    exec(source, names)
    return names["f"]


@pytest.mark.parametrize(
    "inner", ["check('own_rmse', own_rmse)", "print(check('own_rmse', own_rmse))"]
)
def test_a_function_that_checks_itself_gets_one_reply(answer, cell, inner):
    result = answer(CODE + f"{inner}\n return np.mean(y - p)")
    assert not result.passed and not cell.shown
    assert answer("own_fare = 36.11").passed


def test_a_compiled_library_does_not_flood_the_output(tmp_path):
    script = tmp_path / "answer.py"
    script.write_text(
        "import numpy as np\nfrom helpers import check\n"
        "def slope_with_gaps(x, y):\n    return np.polyfit(x, y, 1)[0]\n"
        "print('passed:', check('slope_with_gaps', slope_with_gaps).passed)\n"
    )
    output = in_a_new_process(f"import runpy; runpy.run_path({str(script)!r}, run_name='__main__')")
    assert "passed: False" in output and len(output.splitlines()) < 30


@pytest.mark.parametrize(
    "source",
    [
        "mse_by_hand = (1**2 + 2**2 + 3**2)**2 / 7",
        "mse_by_hand = (9**9 + 8**8)**2 / 4",
        "log_residual = 150000**2 * 0.2",
        "log_residual = 150000 * 150000 * 2",
        GRID.format("((p - slopes[:, None] * a)**2).mean(axis=1)"),
    ],
    ids=lambda source: source[-40:],
)
def test_a_reply_needs_little_memory(answer, source):
    tracemalloc.start()
    try:
        result = answer(source)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert not result.passed and "Stopped" not in result.message
    assert peak < 100e6


def test_a_long_search_in_a_loop_gets_a_reply(answer):
    result = answer(GRID.format("[np.mean((p - m * a)**2) for m in slopes]"))
    assert not result.passed and result.message and "Stopped" not in result.message


@pytest.mark.parametrize(
    ("growth", "most_rows"),
    [("row * 2", 3_000_000), ("np.ones(1000)", 12_500), ("'a' * 10000 + str(row)[:1]", 10_000)],
)
def test_a_list_that_grows_for_ever_is_stopped_before_100_mb(answer, cell, growth, most_rows):
    cell("rows = [1.0]")
    result = answer(CODE + f"for row in rows:\n  rows.append({growth})")
    assert "memory" in result.message and len(cell.names["rows"]) < most_rows


def test_large_data_that_does_not_grow_is_not_stopped(answer, cell):
    cell("large = np.zeros(8_000_000)")
    loop = "t = large[0]\n for i in range(50):\n  t += 0\n return t + np.mean((y - p)**2)**0.5"
    assert answer(CODE + loop).passed


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True: continue",
        "while True:\n  try:\n   while True: pass\n  except: pass",
        "while True:\n  try: n = 1\n  except: pass",
        "while True:\n  try:\n   while True:\n    try: n = 1\n    except: pass\n  except: pass",
        "while True:\n  try:\n   while True: n = 1\n  except: continue",
        "while True:\n  try:\n   while True: n = 1\n  except BaseException as error: n = 2",
        "def g():\n  while True:\n   try: n = 1\n   except: pass\n"
        " while True:\n  try: g()\n  except: pass",
    ],
)
def test_an_endless_loop_cannot_escape_the_limit(body):
    done = run(learners(f"def f():\n {body}"), limit=FEW_STEPS)
    assert isinstance(done.error, Stopped)
    assert FEW_STEPS.steps < done.steps < 2 * FEW_STEPS.steps


def test_another_threads_work_is_not_counted():
    """The other thread takes ten times the limit's steps, while the answer waits for it."""
    busy = learners("def f():\n for i in range(100_000): pass")
    waits = learners("def f(thread):\n thread.start(); thread.join()\n for i in range(99): pass")
    done = run(lambda: waits(threading.Thread(target=busy)), limit=FEW_STEPS)
    assert done.error is None and done.steps < 1000


def test_a_loop_of_slow_steps_is_stopped_by_the_clock(monkeypatch):
    seconds = iter(range(10_000))
    monkeypatch.setattr(step_limit, "computing_time", lambda: next(seconds))
    done = run(learners("def f():\n while True: n = 1"), limit=Limit(steps=10**6, seconds=5))
    assert isinstance(done.error, Stopped) and done.steps < 1000


def test_it_runs_where_there_are_no_threads():
    output = in_a_new_process("""
import threading, time
def refuse(self):
    raise RuntimeError("can't start new thread")
threading.Thread.start = refuse
del time.thread_time
from helpers import check
def endless(y, y_hat):
    while True:
        pass
print(check("mse", lambda y, y_hat: ((y - y_hat) ** 2).mean()))
print(check("mse", lambda y, y_hat: ((y - y_hat) ** 2).sum()).method)
print(check("mse", endless))
""")
    assert "Correct" in output and "listed_mistake" in output and "it was stopped" in output


@pytest.mark.parametrize(
    "source",
    [
        CODE + "return np.sqrt(np.sum(y - p**2 + 99))",
        "own_fare = 1.37 * 32 + 4.6",
        "sxy_by_hand = (1-2)*(2-4)+(2-2)*(3-4)+(3-2)*(7-3)",
    ],
)
def test_a_reply_is_the_same_each_time(answer, source):
    assert len({repr(answer(source)) for _ in range(3)}) == 1


class Awkward:
    def refuse(self, *_, **__):
        raise RuntimeError("no")

    __getattr__ = __repr__ = __float__ = __len__ = __bool__ = __array__ = refuse


def holds_itself():
    items = []
    items.append(items)
    return items


ODD = [
    Awkward, holds_itself, dict, set, object, lambda: np, lambda: 10**400, lambda: 1j, lambda: b"1",
    lambda: "", lambda: [], lambda: [[1], [1, 2]], lambda: np.nan, lambda: iter([1]), lambda: int,
    lambda: np.array([]), lambda: range(10**12), lambda: sys.exit, lambda: lambda *_: sys.exit(),
    lambda: lambda *_: Awkward(),
]  # fmt: skip


@pytest.mark.parametrize("name", ["mse", "MyLine", "r2_by_hand", "name_the_walk", "beat_the_model"])
def test_check_never_raises(name):
    for make in ODD:
        result = check(name, make())
        assert not result.passed and result.message and result._repr_html_()


def test_a_name_that_is_odd_or_missing_gets_a_reply():
    assert all(check(make(), 1).message for make in ODD if make is not Awkward)
    assert "name first" in check().message


def test_endless_recursion_gets_a_reply(answer):
    assert "RecursionError" in answer(CODE + "return own_rmse(y, p)").message


def test_an_interrupt_still_interrupts():
    def mse(y, y_hat):
        raise KeyboardInterrupt

    stream, trace = sys.stdout, sys.gettrace()
    with pytest.raises(KeyboardInterrupt):
        check("mse", mse)
    assert sys.stdout is stream and sys.gettrace() is trace
    assert check("doubled_residuals", 12).passed


@pytest.mark.parametrize("body", ["return np.sum(y - p)", "return 1 / 0", "while True: pass"])
def test_an_outer_trace_function_is_restored(answer, body):
    def debugger(*_):
        return None

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        answer(CODE + body)
        after = sys.gettrace()
    finally:
        sys.settrace(before)
    assert after is debugger


@pytest.mark.parametrize(
    "source",
    [
        "own_fare = np.random.rand() + 2",
        "own_fare = np.random.rand() + [2]",
        "own_fare = np.random.rand(1).item() + None",
        "check('own_fare', np.random.rand() + None)",
    ],
)
def test_the_random_seed_moves_only_as_the_learner_moved_it(answer, cell, source):
    cell("np.random.seed(0)")
    cell(source, None if source.startswith("check") else "own_fare")
    assert np.random.rand() == np.random.RandomState(0).rand(2)[1]


def test_a_print_in_a_wrong_answer_is_shown_once(answer, capsys):
    answer(CODE + "print('rows', len(y))\n return np.sqrt(np.sum((y - p)**2))")
    answer("part = 1.37 * 32\nprint('part is', part)\nown_fare = part + 4.6")
    shown = capsys.readouterr().out
    assert shown.count("rows 3") == shown.count("part is") == 1


@pytest.mark.parametrize(
    "effect",
    [
        "log.append(1)",
        "x.fill(0)",
        "pizza['price'] = pizza.price * 2",
        "np.savetxt(f'{len(log)}-{np.random.rand()}.txt', y)",
        "pizza.to_csv(f'{np.random.rand()}.csv')",
        "open('log.txt', 'a').write('.')",
        "note()",
        "np.random.rand()",
        "global dm; dm += 1",
        "print('here')",
        "display('here')",
    ],
)
def test_a_search_has_no_effects_beyond_the_learners_own_run(
    answer, cell, effect, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    cell("log = []\ndef note():\n log.append(2)")

    def after(result):
        cell("x = x.copy(); log.clear(); dm = 0; pizza = load('pizza'); np.random.seed(0)")
        for path in tmp_path.iterdir():
            path.unlink()
        capsys.readouterr()
        answer(f"def mse(y, y_hat):\n {effect}\n return {result}")
        names, files = cell.names, sorted((p.name, p.stat().st_size) for p in tmp_path.iterdir())
        shown = capsys.readouterr().out.count("here")
        return repr([names["log"], names["dm"], names["pizza"], np.random.rand(), files, shown])

    assert after("np.mean(y - y_hat**2)") == after("np.mean((y - y_hat)**2)")


def test_a_search_leaves_a_model_and_a_table_as_they_were(answer, cell):
    cell("model = LinearRegression().fit(x[:, None], y)")
    result = answer(
        "X = houses[['area']]\nmodel.fit(X, houses.price)\nhouse_price = model.predict([[350]])",
    )
    assert "350" in result.message
    assert cell.names["model"].coef_ == pytest.approx([135.787671])


@pytest.mark.parametrize(
    ("data", "change", "read"),
    [
        ("np.zeros(2)", "data[0] += 1", "data[0]"),
        ("[[0]]", "data[0].append(1)", "sum(data[0])"),
        ("{'runs': 0}", "data['runs'] += 1", "data['runs']"),
        ("pizza.assign(price=0)", "data['price'] = data['price'] + 1", "data.price[0]"),
    ],
)
def test_a_search_changes_only_copies_of_the_learners_data(answer, cell, data, change, read):
    """The cell changes the data once. The search runs that line many times more."""
    cell(f"data = {data}")
    result = answer(
        f"{change}\npizza_slope = np.sum((x - x.mean()) * y) / np.sum(x**2) + 0 * {read}"
    )
    assert not result.passed
    assert cell(read) == 1


def test_a_debugging_print_is_shown_once(capsys):
    def mse(y, y_hat):
        print("rows:", len(y))
        return np.mean((y - y_hat) ** 2)

    assert check("mse", mse).passed
    assert capsys.readouterr().out.count("rows:") == 1


def test_what_another_thread_prints_is_not_lost(capsys):
    def steer():
        print("mine")
        other = threading.Thread(target=print, args=["theirs"])
        other.start()
        other.join()

    stream = sys.stdout
    assert run(steer).printed == "mine\n"
    assert capsys.readouterr().out == "theirs\n" and sys.stdout is stream


def test_an_explorer_stops_an_endless_loop_once():
    calls = []

    def predict(x, m, b):
        calls.append(m)
        while True:
            pass

    explorer = explore.line(DIAMETER, PRICE, predict=predict)
    explorer.m = 2
    assert "it was stopped" in explorer.frame().problem and len(calls) == 1
