"""An error is explained where we know better than its own message, and is otherwise passed on."""

import pytest

from bestfit.checker.errors import explain

CODE = "def own_rmse(y, p):\n "
MODEL = "class MyLine:\n def fit(self, x, y):\n  {}\n  return self\n"
MODEL += " def predict(self, x):\n  return {}"
FIT = "own_fare = LinearRegression().fit"
PLOT = "from matplotlib.figure import Figure\nax = Figure().add_subplot()\n"
METRIC = "from sklearn.metrics import mean_squared_error as score\nown_fare = score"
SPLIT = "from sklearn.model_selection import train_test_split\n"

# The rule, an answer that needs it, and some of the reply.
CASES = [
    ("name_not_in_the_table", "own_fare = pizza.query('Price > 3')", "no column 'Price'"),
    ("no_such_term", "own_fare = pizza[['price']].mean()['cost']", "Its names include"),
    ("inputs_are_collinear", "own_fare = ols(np.c_[x, 2 * x], y)", "how each one was calculated"),
    ("used_before_it_is_set", CODE + "total += y[0]\n return total", "used before"),
    ("missing_self", MODEL.format("self.k = 1", "k * x"), "`self.k`"),
    ("missing_self", MODEL.format("k = 1", "k * x"), "another method"),
    ("not_imported", CODE + "return sqrt(y)", "`np.sqrt`"),
    ("not_imported", CODE + "return Ridge(1)", "import Ridge"),
    ("two_names_joined", CODE + "return yp", "needs a `*`"),
    ("name_not_defined", CODE + "misses = y - p\n return mises", "one called `misses`"),
    ("function_overwritten", CODE + "sum = 0\n return sum(y)", "was a function"),
    ("not_stored_on_self", MODEL.format("k = 1", "self.k * x"), "stored as `self.k`"),
    ("array_and_pandas_mixed_up", CODE + "return y.to_numpy()", "belongs to pandas"),
    ("array_and_pandas_mixed_up", "own_fare = pizza.price.reshape(-1, 1)", "belongs to NumPy"),
    ("no_such_attribute", CODE + "return np.sqrtt(y)", "Did you mean `sqrt`"),
    ("no_such_attribute", "own_fare = pizza.cost", "no column 'cost'"),
    ("no_such_attribute", "own_fare = LinearRegression().coef_", "not been fitted"),
    ("model_not_made", CODE + "return LinearRegression.fit(y, p)", "is a class"),
    ("model_not_fitted", CODE + "return LinearRegression().predict([[1]])", "Call its `fit`"),
    ("reshape_not_kept", CODE + "y.reshape(-1, 1)\n return LinearRegression().fit(y, p)", "keeps"),
    ("x_is_not_a_table", CODE + "return LinearRegression().fit(y, p)", "`y` is flat"),
    ("not_a_function", CODE + "n = 2\n return n(y - p)", "write `*`"),
    ("not_a_number", CODE + "return p - y.mean", "not been called"),
    ("not_a_number", CODE + "r = print(y)\n return r * 2", "`r` is `None`"),
    ("arithmetic_on_a_list", CODE + "return [1, 2] ** 2", "plain list"),
    ("array_as_true_or_false", CODE + "return y > 0 and p > 0", "`&` means and"),
    ("array_as_true_or_false", CODE + "if np.isnan(y):\n  return 0", "one true or false"),
    ("shapes_do_not_fit", CODE + "return y[1:] - p", "shape (2,)"),
    ("shapes_do_not_fit", CODE + "return y[1:] @ p", "shape (2,)"),
    ("array_for_a_number", CODE + "return math.sqrt(y)", "takes one number"),
    ("number_for_an_array", CODE + "return sum(y[0])", "needs a list"),
    ("number_for_an_array", CODE + "return [y[i] for i in len(y)]", "`range(...)`"),
    ("not_square", CODE + "return np.linalg.inv(np.ones((3, 2)))", "square table"),
    ("wrong_arguments", CODE + "return mse(y)", "given 1"),
    ("no_such_column", "own_fare = pizza['Price']", "no column 'Price'"),
    ("no_such_column", "own_fare = pizza['price', 'diameter']", "two pairs"),
    ("cannot_be_picked", CODE + "return y[len(y)]", "positions 0 to 2"),
    ("cannot_be_picked", CODE + "return [p[i] for i in y]", "whole number"),
    ("cannot_be_picked", CODE + "return y['price']", "no column names"),
    ("name_without_quotes", "own_fare = pizza[[price]]", 'needs quotes: `"price"`'),
    ("name_without_quotes", "own_fare = len(menu.csv)", 'needs quotes: `"menu.csv"`'),
    (
        "earlier_answer_is_blank",
        CODE + "rows = Ellipsis\n return rows.dropna()",
        "not ready to use",
    ),
    (
        "earlier_answer_is_blank",
        CODE + "parts = Ellipsis\n a, b = parts\n return a",
        "not ready to use",
    ),
    ("file_not_found", "own_fare = open('no such.csv')", "no file called `no such.csv`"),
    ("imported_from_elsewhere", CODE + "from sklearn import r2_score", "from sklearn.metrics"),
    ("column_not_in_table", "own_fare = pizza.dropna(subset=['Price'])", "no column 'Price'"),
    ("subset_not_named", "own_fare = pizza.dropna('price')", "subset=["),
    ("label_of_the_other_kind", PLOT + "own_fare = ax.xlabel('x')", "ax.set_xlabel("),
    (
        "label_function_overwritten",
        PLOT + "ax.set_title = 'x'\nown_fare = ax.set_title('x')",
        "restart the kernel",
    ),
    ("figure_and_axes_together", PLOT + "ax = ax.figure, ax\nown_fare = ax.plot(x)", "two names"),
    ("lengths_differ", FIT + "(x[1:, None], y)", "has 4 rows, and the other has 5"),
    ("lengths_differ", PLOT + "own_fare = ax.scatter(x[1:], y)", "one x and one y"),
    ("gaps_in_the_data", FIT + "(x[:, None], y * np.nan)", "y has gaps"),
    ("words_as_an_input", FIT + "(pizza.assign(shop='A'), y)", "given the text 'A'"),
    (
        "other_columns_than_in_fit",
        "line = LinearRegression().fit(pizza[['diameter']], y)\nown_fare = line.predict(pizza)",
        "fitted to `diameter`",
    ),
    ("one_prediction_for_all", METRIC + "(y, y.mean())", "np.full"),
    ("squared_setting_removed", METRIC + "(y, x, squared=False)", "root_mean_squared_error"),
    ("parts_of_a_split", SPLIT + "own_fare, b = train_test_split(x, y)", "two parts for each"),
]


@pytest.mark.parametrize(("rule", "source", "says"), CASES, ids=[case[0] for case in CASES])
def test_a_rule_explains_its_error(answer, monkeypatch, rule, source, says):
    result = answer(source)
    assert result.method == "stopped_with_an_error" and result.cause
    assert says in result.message and "^" in result.code, result.message
    monkeypatch.setattr(explain, "RULES", [r for r in explain.RULES if r.__name__ != rule])
    assert says not in getattr(answer(source), "message", "")


def test_an_error_in_a_function_from_another_cell_says_so(answer, cell):
    cell("def spread(values):\n n = len(values)\n return n / 0")
    message = answer(CODE + "return spread(y)").message
    assert "called `spread`, from another cell. That stopped on its line 3" in message
    message = answer(CODE + "def inner():\n  return 1 / 0\n return inner()").message
    assert "Your code stopped on line 3" in message and "another cell" not in message


def test_every_rule_has_a_case():
    on_a_page = {"only_in_the_notebook"}  # tests/book/test_page_python.py has its case
    assert {case[0] for case in CASES} | on_a_page == {rule.__name__ for rule in explain.RULES}


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("return np.linalg.inv(np.zeros((2, 2)))", "Singular matrix"),
        ("return LinearRegression().fit([[1], [2], [np.inf]], p)", "contains infinity"),
        ("return max(y - p, 0)", "truth value"),
        ("return y.astype(int) ** np.int64(-1)", "negative integer powers"),
        ("return np.apply_along_axis(np.mean, 3, y)", "out of bounds"),
        ("return np.reshape(y, (2, 2), order=None)", "cannot reshape"),
        ("return np.concatenate([y, [p]], 0, None)", "same number of dimensions"),
    ],
)
def test_an_error_that_no_rule_fits_keeps_its_own_words(answer, line, says):
    result = answer(CODE + line)
    assert result.cause is None and says in result.message, result.message


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("own_fare = 1.37 × 23", "as `*`"),
        ("own_fare = 23x + 4", "joined to a name"),
        ("own_fare = 1,050 + 4", "no comma"),
        ("own_fare = |3 - 4|", "`np.abs(e)`"),
        ("name_the_walk = too slow", "needs quotes"),
        ("name_the_walk = oscillating", "needs quotes"),
    ],
)
def test_a_cell_that_stops_before_its_check_is_explained(answer, source, says):
    assert says in answer(source).message
