"""Which names a piece of code reads, sets or changes."""

import ast

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def reads(node: ast.AST) -> set[str]:
    """The names that a piece of code takes from outside itself."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Load) else set()
    found = {name for child in ast.iter_child_nodes(node) for name in reads(child)}
    if isinstance(node, ast.AugAssign):
        found |= binds(node.target)
    if isinstance(node, ast.FunctionDef | ast.Lambda) or hasattr(node, "generators"):
        found -= {name for child in ast.iter_child_nodes(node) for name in binds(child)}
    return found


def binds(node: ast.AST) -> set[str]:
    match node:
        case ast.Name(name, ast.Store()) | ast.arg(name):
            return {name}
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.alias(name, alias):
            return {alias or name.split(".")[0]}
    if isinstance(node, ast.Lambda) or hasattr(node, "generators"):
        return set()
    return {name for child in ast.iter_child_nodes(node) for name in binds(child)}


def inherited(body: list[ast.stmt]) -> set[str]:
    """The names that these statements read before they have set them."""
    found, known = set[str](), set[str]()
    for statement in body:
        if isinstance(statement, ast.For):
            found |= (
                reads(statement.iter) | inherited(statement.body) - binds(statement.target)
            ) - known
        elif isinstance(statement, ast.While):
            found |= (reads(statement.test) | inherited(statement.body)) - known
        else:
            found |= reads(statement) - known
        known |= binds(statement)
    return found


def changes(statement: ast.stmt) -> set[str]:
    """What a statement sets, and what it may alter in place, as `model.fit(X, y)` does."""
    changed = binds(statement)
    for node in [] if isinstance(statement, DEFINITIONS) else ast.walk(statement):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            changed |= reads(node.value.func) - {"print", "plt", "show", "display", "explore"}
        elif isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store):
            changed |= reads(node.value)
    return changed
