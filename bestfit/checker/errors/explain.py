"""Say where an error happened and, if we know better than its own message, why."""

import ast
import builtins
import contextlib
from collections.abc import Callable

from helpers.formatting import listed

from ..finding import Finding
from ..step_limit import Stopped
from ..working.dataflow import changes, reads
from ..working.excerpts import mark
from ..working.source import enclosing
from . import libraries, models, names, values
from .failure import Explanation, Failure, failure_of, quoted

LONGEST_MESSAGE = 400  # characters of a library's

RULES: list[Callable[[Failure], Explanation]] = [
    names.only_in_the_notebook,
    models.name_not_in_the_table,
    names.used_before_it_is_set,
    names.missing_self,
    names.not_imported,
    names.two_names_joined,
    libraries.name_without_quotes,
    names.name_not_defined,
    libraries.earlier_answer_is_blank,
    libraries.file_not_found,
    libraries.imported_from_elsewhere,
    libraries.column_not_in_table,
    models.no_such_term,
    models.inputs_are_collinear,
    libraries.subset_not_named,
    libraries.label_of_the_other_kind,
    libraries.label_function_overwritten,
    libraries.figure_and_axes_together,
    libraries.lengths_differ,
    libraries.gaps_in_the_data,
    libraries.words_as_an_input,
    libraries.other_columns_than_in_fit,
    libraries.one_prediction_for_all,
    libraries.squared_setting_removed,
    libraries.parts_of_a_split,
    names.function_overwritten,
    names.not_stored_on_self,
    names.array_and_pandas_mixed_up,
    names.no_such_attribute,
    values.model_not_made,
    values.model_not_fitted,
    values.reshape_not_kept,
    values.x_is_not_a_table,
    values.not_a_function,
    values.not_a_number,
    values.arithmetic_on_a_list,
    values.array_as_true_or_false,
    values.shapes_do_not_fit,
    values.array_for_a_number,
    values.number_for_an_array,
    values.not_square,
    values.wrong_arguments,
    values.no_such_column,
    values.cannot_be_picked,
]


def explain(error: BaseException) -> Finding:
    """Its `cause` is None if all that can be given is the error itself."""
    failure = failure_of(error)
    if not failure:
        return Finding(None, f"Your code stopped, with {_own_words(error)}")
    if isinstance(error, Stopped):
        return _never_ends(failure)
    opening = f"Your code stopped on line {failure.line}"
    if failure.is_in_another_cell:
        function = failure.frame.f_code.co_name
        opening = f"Your code called `{function}`, from another cell. That stopped on its line "
        opening += str(failure.line)
    if isinstance(failure.node, ast.expr):
        opening += f", at {quoted(failure.node)}"
    for rule in RULES:
        with contextlib.suppress(Exception):  # a value can do anything when it is looked into
            if found := rule(failure):
                return Finding(found[0], f"{opening}. {found[1]}", mark(failure.node))
    return Finding(None, f"{opening}, with {_own_words(error)}", mark(failure.node))


def _own_words(error: BaseException) -> str:
    words = " ".join(str(error).split())
    if len(words) > LONGEST_MESSAGE:
        words = f"{words[:LONGEST_MESSAGE]}…"
    return f"{type(error).__name__}: {words}".rstrip(".: ") + "."


def _never_ends(failure: Failure) -> Finding:
    message = "Your code was still running at the time limit, so it was stopped."
    if str(failure.error) == "memory":
        message = "Your code was using too much memory, so it was stopped."
    around = [failure.node, *enclosing(failure.node)]
    loops = [node for node in around if isinstance(node, ast.While | ast.For)]
    if not loops:
        return Finding(None, message)
    loop = loops[-1]
    if isinstance(loop, ast.For):
        return Finding(
            None, f"{message} It was in the loop on line {loop.lineno}.", mark(loop.iter)
        )
    message += " A `while` loop continues until its condition is false, or it reaches a `break`."
    tested = reads(loop.test) - {*dir(builtins), "np"}
    if tested and not tested & changes(loop):
        message += (
            f" Nothing in this one changes {listed((f'`{n}`' for n in sorted(tested)), 'or')}."
        )
    return Finding("never ends", message, mark(loop.test))
