"""Rewrites the lists in docs/reference.md and raid.md: `python scripts/reference.py`."""

import dataclasses
import inspect
import re
import sys
from pathlib import Path
from typing import get_args

import components
import systems
from components import Cancellable, Tuning
from game import App, ScriptedRun, base
from game.levels import limits
from game.levels.codes import MOST_PACKED
from game.levels.legend import LEGEND
from game.modes import RAID
from game.mods.widgets import KINDS, Screen
from game.progress.unlocks import FEATS
from game.simulation.stages.planning import stock_catalogue
from resources import palette
from systems.raid.rewards import REWARDS

PAGES = [Path(__file__).parents[1] / f"docs/{name}.md" for name in ("reference", "raid", "levels")]
LIST = re.compile(r"(?<=<!-- )(?!end)(\w+) -->\n.*?(?=<!-- end)", re.DOTALL)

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
"""These are the game's own bookkeeping."""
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
"""So many of their first fields are promised."""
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
"""By the module that a class is in. The rest are things."""


def said(thing):
    """Its docstring on one line; for a system, its module's first sentence or two."""
    text = thing.__doc__ or sys.modules[thing.__module__].__doc__.partition("\n")[0]
    if text.startswith(f"{thing.__name__}("):
        return ""
    return " ".join(re.sub(r": \w+\.py .*", ".", text).split())


def table(heading, rows):
    return [f"| {heading} | |", "|---|---|", *(f"| `{name}` | {text} |" for name, text in rows)]


def call(function, prefix=""):
    signature = inspect.signature(function)
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in signature.parameters.values()
        if parameter.name != "self"
    ]
    text = str(inspect.Signature(parameters)).replace("'", '"')
    text = re.sub(r'<class "[\w.]*?(\w+)">', r"\1", text)
    return prefix + function.__name__ + text, said(function)


def widget(kind):
    return re.sub(r", \*,.*", ")", call(kind)[0]), said(kind)


def methods(kind, prefix, but=()):
    members = {name: value for base in kind.__mro__[:-1] for name, value in vars(base).items()}
    names = [name for name, value in members.items() if inspect.isfunction(value)]
    public = [name for name in names if not name.startswith("_") and name not in but]
    return table("call", [call(getattr(kind, name), prefix) for name in public])


def _promised(field):
    required = field.default is field.default_factory is dataclasses.MISSING and field.init
    return (field.compare or required) and not field.kw_only


def record(kind):
    fields = [field for field in dataclasses.fields(kind) if _promised(field)]
    shown = []
    for field in fields[: FIELDS_SHOWN.get(kind.__name__)]:
        default = field.default_factory() if callable(field.default_factory) else field.default
        text = f"{type(default).__name__}()" if dataclasses.is_dataclass(default) else repr(default)
        shown.append(field.name + ("" if default is dataclasses.MISSING else f"={text}"))
    notes = re.findall(r'^    (\w+): .*\n    """(.)(.*)"""', inspect.getsource(kind), re.MULTILINE)
    names = [text.partition("=")[0] for text in shown]
    notes = [f"`{name}`: {first.lower()}{rest}" for name, first, rest in notes if name in names]
    return f"{kind.__name__}({', '.join(shown)})".replace("'", '"'), " ".join([said(kind), *notes])


def section_of(kind):
    if kind.__name__ in UNPROMISED or kind is Cancellable:
        return None
    if issubclass(kind, Cancellable):
        return "cancellable"
    if kind.__name__ in SINGLETONS:
        return "singletons"
    return SECTIONS.get(kind.__module__.partition(".")[2], "things")


def tuning():
    rows = ["| number | default | range |", "|---|---|---|"]
    for field in dataclasses.fields(Tuning):
        limits = get_args(field.type)[1]
        least = f"over {limits.gt}" if limits.ge is None else limits.ge
        most = "up" if limits.le is None else f"to {limits.le:,}"
        rows.append(f"| `{field.name}` | {field.default:,g} | {least} {most} |")
    return rows


def content():
    kinds = "ships", "bugs", "moves", "traits", "upgrades", "sectors", "jobs", "terrains"
    catalogue = {kind: getattr(stock_catalogue(), kind) for kind in kinds}
    names = {kind: ", ".join(f'`"{name}"`' for name in rows) for kind, rows in catalogue.items()}
    return [
        "| the game's | |",
        "|---|---|",
        *(f"| {kind} | {row} |" for kind, row in names.items()),
    ]


def guide(headings, rows):
    return [
        f"| {' | '.join(map(str, row))} |" for row in (headings, ["---"] * len(headings), *rows)
    ]


def turn_words(turn):
    cost = f"costs {turn.cost:g}" + f", or {turn.miss_cost:g} on a miss" * bool(turn.miss_cost)
    return f"{45 * turn.angle}°, {cost}"


def feat_row(ship):
    feat = FEATS[ship]
    return ship, feat.advice, f"{feat.goal}{' in one Raid' * feat.in_one_raid}"


def guides():
    """The player's tables of content."""
    catalogue = stock_catalogue()
    sectors = sorted(catalogue.sectors.values(), key=lambda one: (one.deck, one.terrain or ""))
    places = [one for one in sectors if not one.boss]
    bosses = {one.boss: one.deck + 1 for one in sectors if one.boss}
    bugs = [bug for bug in catalogue.bugs.values() if bug.name not in bosses]
    advice = "what it does", "what to do"
    tables = {
        "place": (
            ("terrain", "from deck", "its bugs"),
            [(one.name, one.terrain or "", one.deck + 1, ", ".join(one.natives)) for one in places],
        ),
        "boss": (
            ("deck", *advice),
            [
                (name, deck, catalogue.bugs[name].line, catalogue.bugs[name].counter)
                for name, deck in bosses.items()
            ],
        ),
        "bug": (
            advice,
            [
                (one.name, one.line, one.counter)
                for one in sorted(bugs, key=lambda one: not one.fodder)
            ],
        ),
        "trait": (advice, [(one.name, one.line, one.counter) for one in catalogue.traits.values()]),
        "ship": (
            ("its rule", "left turn", "right turn"),
            [
                (one.name, one.line, turn_words(one.handling.left), turn_words(one.handling.right))
                for one in catalogue.ships.values()
            ],
        ),
        "job": (advice[1:], [(one.name, one.line) for one in catalogue.jobs.values()]),
        "terrain": (advice[:1], [(one.name, one.line) for one in catalogue.terrains.values()]),
        "family": (
            ("how to fly it", *(f"with {size} of it" for size in components.SET_SIZES)),
            [
                (one.name, one.line, *(f"**{bonus.name}**: {bonus.line}" for bonus in one.bonuses))
                for one in catalogue.families.values()
            ],
        ),
        "upgrade": (
            ("family", "price", advice[0], "level 1", "level 2", "level 3"),
            [
                (one.name, one.family, one.price, one.line, *one.cards)
                for one in sorted(
                    catalogue.upgrades.values(), key=lambda one: (one.family, one.name)
                )
            ],
        ),
    }
    made = {
        f"{kind}_guide": guide((kind, *headings), rows) for kind, (headings, rows) in tables.items()
    }
    alerts = [(one.rung, one.name, one.line) for one in catalogue.alerts.values()]
    rewards = [(danger, ", ".join(one.label for one in row)) for danger, row in REWARDS.items()]
    return made | {
        "difficulty_guide": difficulties(),
        "alert_guide": guide(("alert", "name", "its rule"), alerts),
        "reward_guide": guide(("danger", "one of these rewards"), rewards),
    }


def difficulties():
    headings = "hull", "speed for each turn", "top speed", "bugs", "attacks", "hits on a boss"
    plain, shares = (
        ("hull", "speed_per_turn", "top_speed"),
        ("bug_share", "bug_tempo", "boss_health"),
    )
    rows = [
        (name, *(numbers[one] for one in plain), *(f"{numbers[one]:.0%}" for one in shares))
        for name, numbers in list(RAID.latest.numbers.items())[:2]
    ]
    return guide(("difficulty", *headings), rows)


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


def legend():
    def letter(symbol):
        return "`" + symbol.letter.replace("|", "\\|") + "`"

    kinds = {symbol.kind: [] for symbol in LEGEND.values()}
    for symbol in LEGEND.values():
        name = symbol.name.removeprefix(f"{symbol.kind.removesuffix('s')}, ")
        kinds[symbol.kind].append(letter(symbol) + f" {name}" * (name != symbol.kind))
    rows = (f"| {kind} | {'; '.join(letters)} |" for kind, letters in kinds.items())
    return ["| what | letters |", "|---|---|", *rows]


def level_limits():
    side, block = limits.MAX_SIDE, limits.MAX_BLOCK
    rows = {
        "a file, or the text round a code": f"{limits.MAX_BYTES:,} bytes",
        "the packed level in a code": f"{MOST_PACKED:,} bytes",
        "the map, in a file or unpacked": f"{side}x{side} cells",
        "pods": limits.MAX_PODS,
        "bugs": limits.MAX_BUGS,
        "an arena's crates": limits.MAX_CRATES,
        "pieces of terrain, generators and doors": limits.MAX_PIECES,
        "a brittle block or a door": f"{block}x{block} cells",
        "`name`, `hint`": f"{limits.MAX_NAME} and {limits.MAX_HINT} letters",
        "`line`": f"{limits.MAX_TURNS} turns, in {limits.MAX_LINE_TICKS:,} ticks",
    }
    return ["| of | the most |", "|---|---|", *(f"| {of} | {most} |" for of, most in rows.items())]


def lists():
    classes = [getattr(components, name) for name in components.__all__]
    classes = [kind for kind in classes if dataclasses.is_dataclass(kind)]
    sections = {
        section: table("class", [record(kind) for kind in classes if section_of(kind) == section])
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
    return (
        sections
        | guides()
        | {
            "app": methods(App, "app."),
            "tick": table("in order", [(system.__name__, said(system)) for system in base.TICK]),
            "frame": table("in order", [(system.__name__, said(system)) for system in base.FRAME]),
            "calls": table("call", map(call, functions)),
            "content": content(),
            "tuning": tuning(),
            "feats": guide(("ship", "its feat", "how many"), map(feat_row, FEATS)),
            "frame_calls": methods(systems.Frame, "frame.", but=["finish", "clear"]),
            "widgets": table("widget", map(widget, KINDS)),
            "screen_calls": methods(Screen, "screen."),
            "canvas": methods(systems.Canvas, "canvas.", but=["picture", "take", "clear", "put"]),
            "palette": letters(),
            "legend": legend(),
            "limits": level_limits(),
            "trial": methods(ScriptedRun, "run."),
        }
    )


def rewritten(page):
    made = lists()
    return LIST.sub(lambda match: "\n".join([f"{match[1]} -->", "", *made[match[1]], "\n"]), page)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(rewritten(page.read_text("utf-8")), "utf-8")
