"""Looking at a function that a mod has given, without calling it."""

from collections.abc import Callable
from functools import partial
from inspect import iscoroutinefunction, isgeneratorfunction, signature
from typing import Any

from game.mods.mod import Where


def innermost(function: Any) -> Any:
    """The function inside any partials and decorators."""
    while isinstance(function, partial) or hasattr(function, "__wrapped__"):
        function = function.func if isinstance(function, partial) else function.__wrapped__
    return function


def defined_at(function: object) -> Where | None:
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    return (code.co_filename, code.co_firstlineno) if code else None


def is_plain(function: object) -> bool:
    """Whether a call runs it, which is not so with `async` or `yield`."""
    return not (iscoroutinefunction(function) or isgeneratorfunction(function))


def check_plain(function: object, name: str) -> None:
    if not is_plain(function):
        raise TypeError(f"{name} must be a plain function, with no async and no yield")


def check_call(function: Callable[..., object], arguments: list[str], why: str) -> None:
    """Raises TypeError unless it is a plain function that takes these."""
    name = getattr(function, "__name__", "it")
    check_plain(function, name)
    try:
        signature(function).bind(*arguments)
    except TypeError:
        raise TypeError(f"{why}, so it must work as {name}({', '.join(arguments)})") from None
