"""The mistakes that raise no error. Each is a warning, since a mod may mean it."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches

from components import Attacked, Boss, BossFight, Sector
from game.cli.checking.row_visits import rows_changed_by
from game.cli.checking.source import Source, name_of
from game.cli.checking.uses import Uses
from game.mods.actions import refused_controls
from game.mods.callables import defined_at, innermost
from game.mods.declared import Declared, Placement
from game.mods.functions import source_of
from game.mods.mod import Where
from game.simulation.run import Run
from game.suggest import nearest
from resources.pictures import sprite_names
from resources.sound.bank import song_names
from resources.sound.effects import EFFECTS

GROUPS = "rock", "ship", "shot", "target", "glob", "crate", "satellite", "pinball", "gas", "ember"
"""Those of the game's own hitboxes."""
OTHER_WORDS = {"player": "ship", "enemy": "target", "bug": "target", "pod": "target"}
OTHER_WORDS |= {"bullet": "shot", "wall": "rock", "tile": "rock", "spit": "glob"}
"""What a modder may call a hitbox's group, and its real name."""
MOST_LISTED = 12
ONLY_COMPONENTS = (
    "boss bugs cave content hive looks motion raid run ships sky things threats tuning"
)
"""The modules of `components` that hold no event."""


class Mistakes:
    """Show it each run, and then ask for `found`."""

    def __init__(self, source: Source) -> None:
        self.source, self.uses = source, Uses(source)
        self.known: defaultdict[str, set[str]] = defaultdict(set, self.uses.defined)
        self.plain: dict[tuple[Where, str], None] = {}
        """The mistakes that one run is enough to show, in order."""
        self.listened: dict[str, tuple[type, str]] = {}
        """By the full name of each event that a mod listens for: its class, and a listener."""
        self.emitted: set[str] = set()
        self.ran: dict[str, bool] = {}
        """By name, whether each of the mods' systems has run."""
        self.frame_systems: dict[str, Where] = {}
        """The mods' own, and their achievements, by name: all that runs only in a drawn flight."""
        self.imports_random = [where for name, where in source.imports() if name == "random"]
        self.used_random = False
        """Whether a tick has drawn on that module. What it decides may be too rare to differ."""

    def read(self, run: Run) -> None:
        rows, members = run.catalogue, run.loaded.members
        for kind, names in {
            "sprite": [*sprite_names(), *run.frame.art],
            "sound": [*EFFECTS, *run.frame.bank.effects],
            "song": [*song_names(), *run.frame.bank.songs],
            "move": rows.moves,
            "bug": rows.bugs,
            "upgrade": [*rows.upgrades, *rows.bonuses],
            "family": rows.families,
            "trait": rows.traits,
            "stage": rows.sectors,
            "action": [name for member in members for name in member.actions],
            "mode": [*run.loaded.modes, *run.loaded.party_games],
        }.items():
            self.known[kind].update(names)
        for member in members:
            if member.mod in self.source.mods:
                self._read_member(member, run)
        for member, where, refusal in refused_controls(members):
            if member.mod in self.source.mods:
                self.plain[where, refusal] = None

    def hear(self, events: list[object]) -> None:
        self.emitted.update(map(_full_name, set(map(type, events))))

    def found(self) -> list[tuple[Where, str]]:
        if self.used_random:
            text = "a tick draws on the random module, which no replay repeats: use rng()"
            self.plain[self.imports_random[0], text] = None
        return sorted({*self.plain, *self._unknown_names(), *self._classes(), *self._listeners()})

    def untried(self) -> Iterator[str]:
        """The systems and the listeners that no visit called."""
        yield from (
            f"{name} never ran, so it was not tried" for name, ran in self.ran.items() if not ran
        )
        for name, (event, listener) in self.listened.items():
            if name not in self.emitted and not self._is_component(event):
                yield f"no {event.__name__} came, so {listener} was not tried"

    def _read_member(self, member: Declared, run: Run) -> None:
        top = str(member.mod.file), 1
        for row in rows_changed_by(member, run.catalogue):
            self.uses.read_row(row, self.source.words.get(row.name, top))
            boss = run.catalogue.bugs.get(row.boss or "") if isinstance(row, Sector) else None
            if boss and not any(isinstance(part, Boss | BossFight) for part in boss.parts):
                text = f"the boss {boss.name!r} has no Boss part, so its stage is cleared at once"
                self.plain[self._line_of_boss(boss.name) or top, text] = None
        for event, listener in member.listeners:
            if issubclass(event, list):
                continue  # The game calls a row's functions in this way.
            name = getattr(innermost(listener), "__name__", "<lambda>")
            self.listened[_full_name(event)] = event, name.replace("<lambda>", "its listener")
        for slot in (slot for slot in run.loaded.schedule["frame"] if slot.owner is member):
            self.frame_systems[slot.system.__name__] = defined_at(slot.system.process) or top
        self.frame_systems |= {name: row.where for name, row in member.achievements.items()}
        for place in member.placements:
            for anchor in _frame_anchors(place, run):
                text = (
                    f"{place.system.__name__} is a tick system and {anchor} is a frame system, so "
                    'it runs last in the tick: did you mean phase="frame"?'
                )
                self.plain[place.where, text] = None

    def _line_of_boss(self, name: str) -> Where | None:
        given = [
            where
            for node, (file, _) in self.source.nodes
            if isinstance(node, ast.keyword) and node.arg == "boss"
            for word, where in self.source.strings(node.value, file)
            if word == name
        ]
        return given[0] if given else self.source.words.get(name)

    def _unknown_names(self) -> Iterator[tuple[Where, str]]:
        uses, known = self.uses, self.known
        known["sprite"] -= uses.not_drawn
        known["group"] = {*GROUPS, *uses.words("own group")}
        known["heard move"] = {*known["move"], *uses.words("move"), "blast"}
        known["move"] |= self._own_moves()
        for kind in list(known):
            for word in set(uses.words(kind)) - known[kind]:
                # Another object of the mod's may have a `mode` or a `how` too.
                if kind not in ("mode", "heard move") or get_close_matches(word, known[kind]):
                    text = (
                        f"there is no {kind.split()[-1]} {word!r}{_advice(kind, word, known[kind])}"
                    )
                    yield from ((where, text) for where in uses.lines(kind, word))
        for word in set(uses.words("own group")) - {*GROUPS, *uses.words("group")}:
            if close := get_close_matches(word, GROUPS[:4], 1, cutoff=0.8):
                text = f"nothing hits the group {word!r}: did you mean {close[0]!r}?"
                yield from ((where, text) for where in uses.lines("own group", word))

    def _own_moves(self) -> set[str]:
        """A mod may make a move that has no row, when it hears Attacked."""
        if _full_name(Attacked) not in self.listened:
            return set()
        if heard := set(self.uses.words("heard move")):
            return heard
        rows = self.known["move"]
        return {one for one in self.uses.words("move") if not get_close_matches(one, rows, 1, 0.75)}

    def _classes(self) -> Iterator[tuple[Where, str]]:
        for name in self.uses.words("class"):
            text = f"{name} is a class, where an instance is needed: did you mean {name}(...)?"
            yield from ((where, text) for where in self.uses.lines("class", name))

    def _listeners(self) -> Iterator[tuple[Where, str]]:
        events = {name.rpartition(".")[2] for name in self.emitted}
        for full_name, (event, listener) in self.listened.items():
            if full_name not in self.emitted and self._is_component(event):
                name = event.__name__
                text = f"{name} is a component and not an event, so {listener} is never called"
                yield self._line_of_listening(name), text + _advice("event", name, events)

    def _is_component(self, kind: type) -> bool:
        package, _, module = kind.__module__.partition(".")
        if package == "components" and module in ONLY_COMPONENTS.split():
            return True
        return _full_name(kind) in map(_full_name, self.uses.components)

    def _line_of_listening(self, name: str) -> Where:
        """As the first argument of `app.on`, or a key of a row's `on`; or else any mention."""
        given = [
            (call.args[:1], where) for called, call, where in self.source.calls() if called == "on"
        ]
        nodes = self.source.nodes
        given += [
            ([*filter(None, node.keys)], at) for node, at in nodes if isinstance(node, ast.Dict)
        ]
        given += [([node], where) for node, where in reversed(nodes) if isinstance(node, ast.expr)]
        lines = (
            (file, one.lineno) for some, (file, _) in given for one in some if name_of(one) == name
        )
        return next(lines, (str(self.source.mods[0].file), 1))


def _frame_anchors(place: Placement, run: Run) -> list[str]:
    """The frame systems that a tick system asks to come before."""
    drawing = [
        one for member in run.loaded.members for one in member.placements if one.phase == "frame"
    ]
    return [
        other.system.__name__
        for anchor in (place.before if place.phase == "tick" else ())
        for other in drawing
        if anchor in (other.system, source_of(other.system))
        or (isinstance(anchor, str) and anchor.rpartition(".")[2] == other.system.__name__)
    ]


def _advice(kind: str, word: str, known: set[str]) -> str:
    if kind == "group" and word.removesuffix("s") in OTHER_WORDS:
        return f": did you mean {OTHER_WORDS[word.removesuffix('s')]!r}?"
    # Two letters that have changed places are the likeliest slip, and difflib rates it low.
    swapped = [one for one in known if sorted(one) == sorted(word)]
    advice = nearest(word, swapped or known)
    return f": {advice}" if advice.endswith("?") or len(known) <= MOST_LISTED else ""


def _full_name(kind: type) -> str:
    """The same in each run, though a mod's classes are made anew."""
    return f"{kind.__module__}.{kind.__qualname__}"
