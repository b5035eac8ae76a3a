"""The `app` that a mod's `setup` receives: every way to change the game."""

import sys
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import asdict, replace
from functools import wraps
from math import sqrt
from pathlib import Path
from typing import TypeVar

import esper
import msgspec

from components import (
    SET_SIZES,
    Alert,
    Bug,
    Catalogue,
    Family,
    Job,
    Move,
    Sector,
    ShipKind,
    Terrain,
    Trait,
    Tuning,
    Upgrade,
)
from game.input.bindings import control_named
from game.levels.packs import Pack
from game.mods.declared import Declared, Phase, Placement, Setting, Swap, System, SystemRef, Where
from game.mods.mod import BASE
from game.mods.row_checks import (
    check_alert,
    check_bug,
    check_move,
    check_row,
    check_sector,
    check_upgrade,
)
from game.names import plain_name, typed
from game.start import Start
from game.suggest import nearest
from resources.pictures import from_file, from_text
from resources.scenery import Layer, last_scenery, read_scenery
from resources.sound.tone import Tone
from systems import the
from systems.cave.layout import CaveGenerator
from systems.ship.gaining import for_owners

E = TypeVar("E")
V = TypeVar("V", bool, int, float, str)
Anchors = SystemRef | list[SystemRef] | tuple[SystemRef, ...]


class App:
    """Each call is checked at once, so a mistake is reported on its own line."""

    def __init__(self, declared: Declared, start: Start) -> None:
        self._declared = declared
        self.start = start
        """The seed, mode, difficulty and stage of the run that is being set up."""
        self.table = declared.table = deepcopy(start.tables.get(declared.mod.name, {}))
        """JSON data that this mod keeps from one stage of a Raid to the next."""

    def add_system(
        self,
        cls: System | esper.Processor,
        *,
        before: Anchors = (),
        after: Anchors = (),
        phase: Phase = "tick",
    ) -> None:
        """Run a system right before or after others, given by class or by name; otherwise last.

        Tick systems are the rules, 60 times a second. Frame systems draw, and change nothing.
        One whose class sets `needs = Kind` is skipped while no entity has such a component.
        """
        if phase not in ("tick", "frame"):
            raise ValueError(f"phase is 'tick' or 'frame', not {phase!r}")
        placement = Placement(
            self._system(cls), phase, _several(before), _several(after), _caller()
        )
        self._declared.placements.append(placement)

    def replace_system(self, old: SystemRef, new: System | esper.Processor) -> None:
        """Run a system in another's place. Only one mod may replace each."""
        self._declared.swaps.append(Swap(old, self._system(new), _caller()))

    def remove_system(self, cls: SystemRef) -> None:
        """Leave a system out. Its place in the order can still be named."""
        self._declared.swaps.append(Swap(cls, None, _caller()))

    def on(self, event: type[E], listener: Callable[[E], object]) -> None:
        """Call `listener` with each event of a type, as it is emitted."""
        if not isinstance(event, type) or not callable(listener):
            raise TypeError("app.on takes an event's class and a function: app.on(Hit, on_hit)")
        self._declared.listeners.append((event, listener))

    def tune(self, **numbers: float) -> None:
        """Change fields of `Tuning` before the run starts: `app.tune(ship_speed=60)`."""
        defaults = asdict(Tuning())
        for name in numbers.keys() - defaults:
            raise ValueError(f"there is no number {name!r} to tune: {nearest(name, defaults)}")
        try:
            tuning = msgspec.convert(numbers, Tuning)
        except msgspec.ValidationError as error:
            raise ValueError(str(error).replace("- at `$.", "for `")) from None
        self._declared.numbers |= {name: getattr(tuning, name) for name in numbers}

    def add_mode(self, name: str, description: str = "") -> bool:
        """Offer a mode in the menu and to `--mode`. True if it is this run's mode."""
        name = plain_name(name)
        self._declared.modes[name] = str(description)
        return name == self.start.mode

    def set_cave(self, generator: CaveGenerator) -> None:
        """Grow the cave with `generator(rng, width, height)`, which yields grids of rock."""
        self._declared.cave = generator

    def add_sprite(self, name: str, source: str | Path, frames: int = 1) -> None:
        """Name a sprite: rows of text, or a PNG file beside the mod. A game's name replaces it."""
        if isinstance(source, str) and not source.lower().endswith((".png", ".txt")):
            self._declared.sprites[name] = from_text(source)
        else:
            self._declared.sprites[name] = from_file(self._file(source), frames)

    def add_sound(self, name: str, *source: Tone | str | Path) -> None:
        """Name a sound for `frame.play`: Tones, or a WAV beside the mod. It may replace ours."""
        parts = [self._file(part) if isinstance(part, str | Path) else part for part in source]
        self._declared.bank.add_effect(name, tuple(parts))

    def add_music(self, name: str, song: str | Path) -> None:
        """Name a song for a sector's `music`: a TOML file beside the mod. It may replace ours."""
        self._declared.bank.add_song(name, self._file(song))

    def set_scenery(self, table: str | Path) -> None:
        """Take the nebula's layers and the rock's colours from a TOML file beside the mod."""
        read = last_scenery if self._declared.mod is BASE else read_scenery
        self._declared.scenery = read(self._file(table))

    def set_nebula(self, layers: Sequence[Layer]) -> None:
        """Replace the nebula's layers, from 1 to 16 of them."""
        if not 1 <= len(layers) <= 16:
            raise ValueError(f"a nebula has 1 to 16 layers, not {len(layers)}")
        self._declared.layers = msgspec.convert(msgspec.to_builtins(layers), list[Layer])

    def set_star_direction(self, x: float, y: float) -> None:
        """Send the stars along this vector, whatever its length."""
        length = sqrt(x * x + y * y)
        if not 0 < length < float("inf"):
            raise ValueError(f"({x}, {y}) is not a direction")
        self._declared.star_direction = x / length, y / length

    def add_bug(self, bug: Bug) -> None:
        """Register a kind of bug, for `spawn_bug` and for sectors. A game's name replaces it."""
        check_bug(bug)
        self._declared.bugs.append(bug)

    def add_move(self, move: Move) -> None:
        """Register a move for an `Attack` to name. A game's name replaces it."""
        check_move(move)
        self._declared.moves.append(move)

    def add_ship(self, kind: ShipKind) -> None:
        """Register a kind of ship. A game's name replaces it."""
        check_row(kind, ShipKind)
        self._declared.ships.append(kind)
        if kind.rule:
            self._add_code_of(kind.rule, self._declared.bonuses, _caller())

    def add_trait(self, trait: Trait) -> None:
        """Register a trait for elite bugs. A game's name replaces it."""
        check_row(trait, Trait)
        self._declared.traits.append(trait)

    def add_terrain(self, terrain: Terrain) -> None:
        """Register a terrain for a sector to name. A game's name replaces it."""
        check_row(terrain, Terrain)
        self._declared.terrains.append(terrain)

    def add_job(self, job: Job) -> None:
        """Register a job for a sector to name. A game's name replaces it."""
        check_row(job, Job)
        if not 40 <= job.width <= 400:
            raise ValueError("a job's bay is 40 to 400 cells wide")
        self._declared.jobs.append(job)

    def add_upgrade(self, upgrade: Upgrade) -> None:
        """Register an upgrade, to be offered in a Raid and for `gain`."""
        self._add_code_of(upgrade, self._declared.upgrades, _caller())

    def add_family(self, family: Family) -> None:
        """Register a family for upgrades to name, with its bonuses. A game's name replaces it."""
        check_row(family, Family)
        if len(family.bonuses) > len(SET_SIZES):
            raise ValueError("a family has at most two bonuses: for a set of two, and of four")
        self._declared.families.append(family)
        for bonus in family.bonuses:
            self._add_code_of(bonus, self._declared.bonuses, _caller())

    def add_alert(self, alert: Alert) -> None:
        """Put a rule on the Raid's ladder. It replaces the one that has its rung."""
        check_alert(alert)
        self._declared.alerts.append(alert)
        for event, listener in alert.on.items() if alert.rung <= self.start.alert else ():
            self.on(event, _unless_replaced(alert, listener))

    def add_sector(self, sector: Sector, after: str | None = None) -> None:
        """Put a stage on the Raid's route: after another, in place of its namesake, or last."""
        check_sector(sector)
        table = sector.scenery and self._file(sector.scenery)
        if table and self._declared.mod is not BASE:
            read_scenery(table)
        self._declared.sectors.append((replace(sector, scenery=table), after))

    def add_levels(self, name: str, folder: str | Path, line: str = "") -> None:
        """Add a pack to the Trials: the level files in a folder beside the mod, in name order."""
        path = self._declared.mod.file.parent / folder
        if self._declared.mod is not BASE and not path.is_dir():
            raise ValueError(f"there is no folder {path}")
        self._declared.packs.append(Pack(str(name), path, str(line)))

    def setting(self, name: str, default: V, help: str = "", choices: Sequence[V] = ()) -> V:
        """Declare a setting, and get the player's value for it, which has the default's type.

        Given `choices`, it is one of those.
        """
        name, declared = plain_name(name), self._declared
        if name == "enabled" or not isinstance(default, bool | int | float | str):
            raise ValueError("a setting is a bool, int, float or str, and is not named 'enabled'")
        if choices and default not in choices:
            raise ValueError(f"the default of {name}, {default!r}, is not among its choices")
        value = default
        if name in declared.mod.settings:
            try:
                value = _chosen(typed(declared.mod.settings[name], type(default)), choices)
            except ValueError as error:
                declared.warnings.append(f"mods.{declared.mod.name}.{name}: {error}")
        declared.settings[name] = Setting(default, value, help, tuple(choices))
        return value

    def add_action(self, name: str, key: str | None = None, button: str | None = None) -> None:
        """Declare an action. For one tick after each press, `the(Input).actions` holds its name."""
        if name != plain_name(name) or name in ("left", "right", "pause"):
            raise ValueError(f"{name!r} cannot name an action: use another word, in lower case")
        named = [("key", key), ("pad", button)]
        controls = [control_named(device, label) for device, label in named if label]
        self._declared.actions[name] = tuple(controls)

    def _add_code_of(self, upgrade: Upgrade, rows: list[Upgrade], where: Where) -> None:
        check_upgrade(upgrade)
        rows.append(upgrade)
        for event, listener in upgrade.on.items():
            self.on(event, for_owners(upgrade, listener))
        placements = self._declared.placements
        for system in map(self._system, upgrade.systems):
            placements.append(Placement(system, "tick", ("Upkeep",), (), where, upgrade))
        for system in map(self._system, upgrade.looks):
            placements.append(Placement(system, "frame", (), ("Gauges",), where, upgrade))

    def _system(self, given: System | esper.Processor) -> System:
        cls = type(given) if isinstance(given, esper.Processor) else given
        if not (isinstance(cls, type) and issubclass(cls, esper.Processor)):
            raise TypeError(
                f"a system is a subclass of esper.Processor, or an instance of one: got {cls!r}"
            )
        if cls.process is esper.Processor.process:
            raise TypeError(f"{cls.__name__} needs a method process(self, dt)")
        if isinstance(given, esper.Processor):
            self._declared.instances[cls] = given
        return cls

    def _file(self, name: str | Path) -> Path:
        path = self._declared.mod.file.parent / name
        self._declared.files.append(path.resolve())
        return path


def _unless_replaced(alert: Alert, listener: Callable[[E], object]) -> Callable[[E], None]:
    @wraps(listener)
    def call(event: E) -> None:
        if the(Catalogue).alerts[alert.rung] is alert:
            listener(event)

    return call


def _chosen(value: V, choices: Sequence[V]) -> V:
    """The choice that a value means, whatever its letter case."""
    by_name = {plain_name(str(choice)): choice for choice in choices}
    if not choices or value in choices:
        return value
    if isinstance(value, str) and plain_name(value) in by_name:
        return by_name[plain_name(value)]
    raise ValueError(f"there is no {value!r}: {nearest(str(value), map(str, choices))}")


def _several(anchors: Anchors | None) -> tuple[SystemRef, ...]:
    if anchors is None:
        return ()
    return tuple(anchors) if isinstance(anchors, list | tuple) else (anchors,)


def _caller() -> Where:
    frame = sys._getframe(2)
    return frame.f_code.co_filename, frame.f_lineno
