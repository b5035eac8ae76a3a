"""The tables of docs/reference.md: every public class, call and system."""

import dataclasses
import inspect
import re
import sys
from typing import get_args

import components
import systems
from components import Cancellable, Tuning
from game import App, ScriptedRun, base
from game.mods.widgets import KINDS, Screen
from game.simulation.stages.planning import stock_catalogue
from resources import palette
from scripts.tables.markdown import table

UNPROMISED = {
    "Seats",
    "Level",
    "Asleep",
    "Dash",
    "Dice",
    "Knot",
    "Bulkhead",
    "WeakPoint",
    "StarField",
}
"""Exported, but the game's own bookkeeping: the reference leaves them out."""
FIELDS_SHOWN = {
    "Armour": 2,
    "Attack": 3,
    "Boss": 4,
    "Catalogue": 11,
    "Cave": 2,
    "Door": 1,
    "Mine": 1,
    "Stage": 8,
    "Star": 4,
    "BossFight": 7,
    "Tuning": 0,
}
"""Of these classes, only so many of the first fields are for mods to use."""
SINGLETONS = {
    "Catalogue",
    "JobBay",
    "Cave",
    "Hive",
    "Junction",
    "Progress",
    "Score",
    "Stage",
    "Tuning",
    "Warp",
}
SECTIONS = {
    "events": "events",
    "raid_events": "events",
    "bugs": "parts",
    "boss": "parts",
    "threats": "threats",
    "content": "rows",
    "boost": "rows",
    "hive": "rows",
    "ladder": "rows",
    "party": "party",
    "pilots": "rows",
    "ships": "ships",
    "handling": "ships",
}
"""The table that a class goes in, by its module. Any other goes in the one of things."""


def description_of(thing):
    """Its docstring on one line; for a system, its module's first sentence or two."""
    text = thing.__doc__ or sys.modules[thing.__module__].__doc__.partition("\n")[0]
    if text.startswith(f"{thing.__name__}("):
        return ""
    return " ".join(re.sub(r": \w+\.py .*", ".", text).split())


def described(heading, rows):
    """A table of names, each with its description."""
    return table((heading, ""), ((f"`{name}`", text) for name, text in rows))


def call_row(function, prefix=""):
    signature = inspect.signature(function)
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in signature.parameters.values()
        if parameter.name != "self"
    ]
    text = str(inspect.Signature(parameters)).replace("'", '"')
    text = re.sub(r'<class "[\w.]*?(\w+)">', r"\1", text)
    return prefix + function.__name__ + text, description_of(function)


def widget_row(kind):
    return re.sub(r", \*,.*", ")", call_row(kind)[0]), description_of(kind)


def methods(kind, prefix, but=()):
    members = {name: value for base in kind.__mro__[:-1] for name, value in vars(base).items()}
    names = [name for name, value in members.items() if inspect.isfunction(value)]
    public = [name for name in names if not name.startswith("_") and name not in but]
    return described("call", [call_row(getattr(kind, name), prefix) for name in public])


def _promised(field):
    required = field.default is field.default_factory is dataclasses.MISSING and field.init
    return (field.compare or required) and not field.kw_only


def field_notes(kind):
    """The one-line docstrings of a class's fields, by name, with no capital."""
    notes = re.findall(r'^    (\w+): .*\n    """(.)(.*)"""', inspect.getsource(kind), re.MULTILINE)
    return {name: first.lower() + rest for name, first, rest in notes}


def class_row(kind):
    fields = [field for field in dataclasses.fields(kind) if _promised(field)]
    shown = []
    for field in fields[: FIELDS_SHOWN.get(kind.__name__)]:
        default = field.default_factory() if callable(field.default_factory) else field.default
        text = f"{type(default).__name__}()" if dataclasses.is_dataclass(default) else repr(default)
        shown.append(field.name + ("" if default is dataclasses.MISSING else f"={text}"))
    names = [text.partition("=")[0] for text in shown]
    notes = [f"`{name}`: {note}" for name, note in field_notes(kind).items() if name in names]
    return f"{kind.__name__}({', '.join(shown)})".replace("'", '"'), " ".join(
        [description_of(kind), *notes]
    )


def section_of(kind):
    if kind.__name__ in UNPROMISED or kind is Cancellable:
        return None
    if issubclass(kind, Cancellable):
        return "cancellable"
    if kind.__name__ in SINGLETONS:
        return "singletons"
    return SECTIONS.get(kind.__module__.partition(".")[2], "things")


def tuning():
    rows, notes = [], field_notes(Tuning)
    for field in dataclasses.fields(Tuning):
        limits = get_args(field.type)[1]
        least = f"over {limits.gt}" if limits.ge is None else limits.ge
        most = "up" if limits.le is None else f"to {limits.le:,}"
        note = notes.get(field.name, "")
        rows.append((f"`{field.name}`", f"{field.default:,g}", f"{least} {most}", note))
    return table(("number", "default", "range", "means"), rows)


def content():
    kinds = "ships", "bugs", "moves", "traits", "upgrades", "sectors", "jobs", "terrains"
    catalogue = {kind: getattr(stock_catalogue(), kind) for kind in kinds}
    names = {kind: ", ".join(f'`"{name}"`' for name in rows) for kind, rows in catalogue.items()}
    return table(("the game's", ""), names.items())


def letters():
    names = {
        color: f"{name.removesuffix('_SHADES').lower()} {number}"
        for name, shades in vars(palette).items()
        if name.endswith("_SHADES")
        for number, color in enumerate(shades, 1)
    }
    # A colour's first name is its own. Later ones say what it stands for.
    named = reversed(vars(palette).items())
    names |= {color: name.lower() for name, color in named if type(color) is tuple}
    return [", ".join(f"`{letter}` {names[color]}" for letter, color in palette.LETTERS.items())]


def api_tables():
    """Each by the name of its marker."""
    classes = [getattr(components, name) for name in components.__all__]
    classes = [kind for kind in classes if dataclasses.is_dataclass(kind)]
    sections = {
        section: described(
            "class", [class_row(kind) for kind in classes if section_of(kind) == section]
        )
        for section in (
            "singletons",
            "ships",
            "things",
            "parts",
            "threats",
            "rows",
            "cancellable",
            "party",
            "events",
        )
    }
    functions = [getattr(systems, name) for name in systems.__all__ if name.islower()]
    return sections | {
        "app": methods(App, "app."),
        "tick": described(
            "in order", [(system.__name__, description_of(system)) for system in base.TICK]
        ),
        "frame": described(
            "in order", [(system.__name__, description_of(system)) for system in base.FRAME]
        ),
        "calls": described("call", map(call_row, functions)),
        "content": content(),
        "tuning": tuning(),
        "frame_calls": methods(systems.Frame, "frame.", but=["finish", "clear"]),
        "widgets": described("widget", map(widget_row, KINDS)),
        "screen_calls": methods(Screen, "screen."),
        "canvas": methods(systems.Canvas, "canvas.", but=["picture", "take", "clear", "put"]),
        "palette": letters(),
        "trial": methods(ScriptedRun, "run."),
    }
