"""Tells from a mod's source whether an edit changed more than a function's numbers and texts."""

import ast
from pathlib import Path

from game.mods.callables import innermost
from game.mods.mod import Mod


def outline(mod: Mod, function: object) -> str | None:
    """A function's code with its constants left out. None if its source cannot be found."""
    # Only its file and its line are read.
    code = getattr(innermost(function), "__code__", None)
    if code is None:
        return None
    if not mod.owns(code.co_filename):
        return f"{code.co_filename} {code.co_qualname}"
    tree = ast.parse(mod.read(Path(code.co_filename)))
    found = [node for node in ast.walk(tree) if _first_line(node) == code.co_firstlineno]
    for node in (node for definition in found for node in ast.walk(definition)):
        if isinstance(node, ast.Constant):
            node.value = None
    return " ".join(map(ast.dump, found)) or None


def _first_line(node: ast.AST) -> int | None:
    if isinstance(node, ast.FunctionDef):
        return node.decorator_list[0].lineno if node.decorator_list else node.lineno
    return node.lineno if isinstance(node, ast.Lambda) else None
