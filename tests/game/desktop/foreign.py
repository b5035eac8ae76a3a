"""Runs parts of pyglet's Windows and macOS backends on Linux, with stand-ins for the system."""

import __future__

import ast
import sys
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pyglet

PYGLET = Path(pyglet.__file__).parent


@cache
def _parsed(file):
    return ast.parse((PYGLET / file).read_text("utf-8"))


def _run(statements, file, names):
    module = ast.Module(statements, [])
    exec(compile(module, file, "exec", __future__.annotations.compiler_flag), names)
    return names


def function(file, name, **names):
    """pyglet's own function or method, which sees `names` as its globals."""
    found = [node for node in ast.walk(_parsed(file)) if getattr(node, "name", None) == name]
    found[-1].decorator_list = []
    return _run(found[-1:], file, names)[name]


def table(file, **names):
    """One of pyglet's modules of constants, without its imports of other modules."""
    statements = [node for node in _parsed(file).body if not isinstance(node, ast.ImportFrom)]
    with patch.object(sys, "getwindowsversion", create=True) as version:
        version.return_value = type("Version", (tuple,), {"build": 22000})((10, 0))
        return SimpleNamespace(**_run(statements, file, names))
