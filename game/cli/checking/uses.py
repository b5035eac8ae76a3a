"""Collects the names that mods use: from their source, from their rows, and as they fly.

The functions that it wraps are wrapped only during a check, so play pays nothing for it.
"""

import ast
import sys
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import Any

import esper

import components
import systems
from components import Attack, Boss, Bug, Family, Hitbox, Sector, ShipKind, Sprite, Upgrade
from game.cli.checking.source import Source, argument, name_of
from game.mods.mod import Where
from resources.pictures import Art, has_sprite

USED_BY = {
    "Sprite": [(0, "name", "sprite")],
    "sprite": [(0, "name", "sprite")],
    "Boss": [(1, "sprite", "sprite")],
    "play": [(0, "sound", "sound")],
    "Hitbox": [(1, "group", "own group"), (2, "hits", "group")],
    "Attack": [(0, "moves", "move")],
    "BossPhase": [(2, "moves", "move")],
    "spawn_bug": [(0, "name", "bug")],
    "make_elite": [(1, "trait", "trait")],
    "family_count": [(0, "name", "family")],
    **{call: [(0, "name", "upgrade")] for call in ("gain", "raise_level", "lose", "upgrade_level")},
}
"""For each call: the position and the keyword of an argument, and what that names."""
DEFINED_BY = {
    "add_sprite": "sprite",
    "add_sound": "sound",
    "add_action": "action",
    "add_mode": "mode",
    "Bug": "bug",
    "Move": "move",
    "Upgrade": "upgrade",
    "Sector": "stage",
}
"""The calls that define a name. They are read from the source, since a setting may skip one."""
COMPARED = {
    "how": "heard move",
    "held": "action",
    "actions": "action",
    "mode": "mode",
    "the(Stage).name": "stage",
}
"""What a string names, by the attribute that it is compared with."""
TAKE_INSTANCES = {"create_entity": slice(None), "add_component": slice(1, 2), "emit": slice(1)}


class Uses:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.written: defaultdict[tuple[str, str], list[Where]] = defaultdict(list)
        """By kind and word: the lines on which the source plainly uses it."""
        self.seen: dict[tuple[str, str], Where | None] = {}
        """Those met in rows and in flight, with the mod's line that was running."""
        self.defined: defaultdict[str, set[str]] = defaultdict(set)
        self.not_drawn: set[str] = set()
        """Sprites that were asked for, and came out as a question mark."""
        self.components: set[type] = set()
        self.compared: set[str] = set()
        """The strings that the source compares anything with."""
        self._read_calls()
        self._read_comparisons()

    def words(self, kind: str) -> list[str]:
        return [word for its, word in dict.fromkeys([*self.written, *self.seen]) if its == kind]

    def lines(self, kind: str, word: str) -> list[Where]:
        """None, if it is no mod's doing."""
        found = (kind != "class" and self.source.words.get(word)) or self.seen.get((kind, word))
        return list(dict.fromkeys(self.written.get((kind, word)) or filter(None, [found])))

    def read_row(self, row: object, where: Where) -> None:
        named: list[tuple[str, str]] = []
        match row:
            case Bug():
                named = [("sprite", row.sprite), *_names_in(row.parts)]
            case Upgrade():
                named = [("sprite", row.icon), ("family", row.family)]
            case Family():
                named = [("sprite", row.icon), *(("sprite", one.icon) for one in row.bonuses)]
            case ShipKind(handling=turns):
                named = [
                    ("sprite", row.sprite),
                    ("sound", turns.left.sound),
                    ("sound", turns.right.sound),
                ]
            case Sector():
                named = [("song", row.music)]
        for use in named:
            if use[1]:
                self.seen.setdefault(use, where)

    def read_world(self) -> None:
        """For names that were set after their components were added."""
        for kind in (Sprite, Hitbox, Attack):
            for use in _names_in(part for _, part in esper.get_component(kind)):
                self.seen.setdefault(use, None)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Mods are executed afresh for each run, so they import the wrapped functions."""
        with ExitStack() as undo:
            for owner, name, watch in (
                (esper, "create_entity", self._see_parts),
                (esper, "add_component", lambda parts: self._see_parts(parts[1:2])),
                (systems, "emit", self._see_classes),
                (Art, "__missing__", lambda parts: self._see_drawn(parts[1])),
            ):
                undo.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, _watched(getattr(owner, name), watch))
            yield

    def running_line(self) -> Where | None:
        lines = (
            (at.f_code.co_filename, line) for at, line in traceback.walk_stack(sys._getframe())
        )
        return next((where for where in lines if self.source.owner(where[0])), None)

    def _see(self, uses: Iterable[tuple[str, str]]) -> None:
        for kind, word in uses:
            if (use := (kind, str(word))) not in self.seen:
                self.seen[use] = self.running_line()

    def _see_parts(self, parts: tuple[object, ...]) -> None:
        self.components.update(map(type, parts))
        self._see(_names_in(parts))

    def _see_classes(self, given: tuple[object, ...]) -> None:
        self._see(("class", one.__name__) for one in given if isinstance(one, type))

    def _see_drawn(self, name: str) -> None:
        if not has_sprite(name):
            self.not_drawn.add(name)
            self._see([("sprite", name)])

    def _write(self, kind: str, node: ast.AST | None, file: str) -> None:
        for word, where in self.source.strings(node, file):
            self.written[kind, word].append(where)

    def _read_calls(self) -> None:
        classes = {node.name for node, _ in self.source.nodes if isinstance(node, ast.ClassDef)}
        classes |= {name for name, one in vars(components).items() if isinstance(one, type)}
        for name, call, (file, _) in self.source.calls():
            for position, keyword, kind in USED_BY.get(name, ()):
                self._write(kind, argument(call, position, keyword), file)
            if kind := DEFINED_BY.get(name, ""):
                given = self.source.strings(argument(call, 0, "name"), file)
                self.defined[kind].update(word for word, _ in given)
            for one in call.args[TAKE_INSTANCES.get(name, slice(0))]:
                if isinstance(one, ast.Name) and one.id in classes:
                    self.written["class", one.id].append((file, one.lineno))

    def _read_comparisons(self) -> None:
        for node, (file, _) in self.source.nodes:
            sides: list[ast.expr] = []
            if isinstance(node, ast.Compare):
                sides = [node.left, *node.comparators]
            elif isinstance(node, ast.Match):
                patterns = [one for case in node.cases for one in ast.walk(case.pattern)]
                values = [one.value for one in patterns if isinstance(one, ast.MatchValue)]
                sides = [node.subject, *values]
            self.compared.update(
                word for one in sides for word, _ in self.source.strings(one, file)
            )
            for side in (side for side in sides if isinstance(side, ast.Attribute)):
                if kind := COMPARED.get(name_of(side)) or COMPARED.get(ast.unparse(side)):
                    for other in sides:
                        self._write(kind, other, file)


def _names_in(parts: Iterable[object]) -> Iterator[tuple[str, str]]:
    for part in parts:
        match part:
            case type():
                yield "class", part.__name__
            case Sprite():
                yield "sprite", part.name
            case Hitbox():
                yield "own group", part.group
                yield from (("group", group) for group in part.hits)
            case Attack():
                yield from (("move", move) for move in part.moves)
            case Boss():
                yield "sprite", part.sprite
                for phase in part.phases:
                    yield from _names_in([Attack(phase.moves, phase.every)])


def _watched(function: Callable[..., Any], watch: Callable[[Any], None]) -> Callable[..., Any]:
    @wraps(function)
    def call(*arguments: object, **keywords: object) -> object:
        watch((*arguments, *keywords.values()))
        return function(*arguments, **keywords)

    return call
