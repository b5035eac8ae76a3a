"""Makes a plain function into a system, so that the schedule holds classes alone."""

from collections.abc import Callable
from inspect import signature

import esper

from game.mods.callables import check_plain, innermost
from game.mods.declared import System, SystemFunction

NOT_DT = ("event", "self", "app", "world", "frame")
"""A function that asks for one of these does not expect `dt`."""


def system_from(function: Callable[..., object], needs: type | None = None) -> System:
    """A class that has the function's name, and calls it."""
    inner = innermost(function)
    name = getattr(inner, "__name__", type(inner).__name__)
    check_plain(function, name)
    takes_dt = _takes_dt(function, name)

    def process(self: esper.Processor, dt: float) -> object:
        return function(dt) if takes_dt else function()

    vars(process)["__wrapped__"] = inner
    members = {
        "__module__": inner.__module__,
        "__qualname__": getattr(inner, "__qualname__", name),
        "__doc__": inner.__doc__,
        "process": process,
        "_function": function,
        "needs": needs,
    }
    return type(name, (esper.Processor,), members)


def source_of(system: System) -> System | SystemFunction:
    """What its mod gave: the function that it was made from, or else the class itself."""
    source: System | SystemFunction = vars(system).get("_function", system)
    return source


def _takes_dt(function: SystemFunction, name: str) -> bool:
    parameters = signature(function, follow_wrapped=False).parameters.values()
    if any(one.kind is one.VAR_POSITIONAL for one in parameters):
        # A decorator passes on whatever it is given, so the function inside it decides.
        parameters = signature(function).parameters.values()
    wanted = [
        one
        for one in parameters
        if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
        and (one.default is one.empty or (one.name == "dt" and one.kind is not one.KEYWORD_ONLY))
    ]
    wrong = any(one.kind is one.KEYWORD_ONLY or one.name in NOT_DT for one in wanted)
    if wrong or len(wanted) > 1:
        listed = ", ".join(one.name for one in wanted)
        raise TypeError(
            f"a system takes dt or nothing, and {name} takes ({listed}). "
            "A listener is added with app.on"
        )
    return bool(wanted)
