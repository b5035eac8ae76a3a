"""The mods of one run: loads them, and drops one that fails."""

from collections.abc import Iterator, Sequence
from copy import copy, deepcopy
from functools import partial
from inspect import signature
from itertools import takewhile
from pathlib import Path
from traceback import walk_tb
from weakref import WeakKeyDictionary

import esper

from components import Catalogue
from game.levels.packs import Pack
from game.mods.app import App
from game.mods.callables import defined_at, is_plain
from game.mods.combining import first_mistake, rows_of
from game.mods.declared import Declared, Phase
from game.mods.failure import Failure, ModError, explain
from game.mods.importer import Modules, execute, forget_mods, modules_of, set_modules
from game.mods.mod import Mod, Where
from game.mods.rows.play import PartyGame, PilotKind
from game.mods.schedule import OrderError, Slot, arrange
from game.mods.store import Store
from game.simulation.editions import base_for, every_editions_rows
from game.simulation.faults.hang import HangError, module_of
from game.simulation.faults.sanity import Sanity
from game.simulation.faults.watchdog import WATCHDOG, long_limit
from game.start import Start
from game.storage.report import Reporter
from game.suggest import nearest
from systems.esper_internals import added_processors


class LoadedMods:
    """Its members are the base game, which is always first, and then each mod that has loaded."""

    def __init__(
        self, mods: Sequence[Mod], start: Start, failures: list[Failure] | None = None
    ) -> None:
        self.start = start
        self.failures = [] if failures is None else failures
        """Those of a Raid's earlier stages too."""
        self.files: dict[str, list[Path]] = {}
        """The sprites and tables that each mod read, or failed to."""
        self.base = base_for(start, modded=bool(mods))
        self.members = [self.base]
        self.schedule: dict[Phase, list[Slot]] = {}
        self.setup_entities: WeakKeyDictionary[Declared, list[int]] = WeakKeyDictionary()
        """The entities that each mod's `setup` made."""
        self.modules: WeakKeyDictionary[Declared, Modules] = WeakKeyDictionary()
        forget_mods()
        for mod in mods:
            if declared := self.declare(mod):
                self.members.append(declared)
        self.arrange()

    @property
    def slots(self) -> list[Slot]:
        return self.schedule["tick"] + self.schedule["frame"]

    @property
    def working(self) -> list[Declared]:
        return [member for member in self.members if not member.failed]

    @property
    def mod_members(self) -> list[Declared]:
        """Without the base game."""
        return self.members[1:]

    @property
    def working_mod_members(self) -> list[Declared]:
        return self.working[1:]

    @property
    def modes(self) -> dict[str, str]:
        return {name: text for member in self.working for name, text in member.modes.items()}

    @property
    def party_games(self) -> dict[str, PartyGame]:
        return {name: row for member in self.working for name, row in member.party_games.items()}

    @property
    def pilots(self) -> dict[str, PilotKind]:
        return {name: row for member in self.working for name, row in member.pilots.items()}

    @property
    def packs(self) -> list[Pack]:
        """Of levels: the campaign's worlds, and then the mods' own."""
        return [pack for member in self.working for pack in member.packs]

    def member(self, name: str) -> Declared | None:
        return next((member for member in self.mod_members if member.mod.name == name), None)

    def raiser_of(self, error: BaseException) -> Declared | None:
        """The first mod whose code was called on the way to an error, if any was."""
        modules = [module_of(frame) for frame, _ in walk_tb(error.__traceback__)]
        mods = self.mod_members
        return next((one for name in modules for one in mods if one.mod.has_module(name)), None)

    def record_failure(
        self, mod: Mod, error: BaseException, where: Where | None = None, phase: Phase | None = None
    ) -> None:
        """Record a failure, once. After a hang in a `phase`, later runs leave that out too."""
        if phase and isinstance(error, HangError):
            mod.hangs.setdefault(phase, HangError(str(error), error.where))
        failure = explain(mod, error, where)
        if str(failure) not in map(str, self.failures):
            self.failures.append(failure)

    def report(self, reporter: Reporter) -> None:
        """Tell the player what has gone wrong with the mods."""
        for failure in self.failures:
            reporter.tell(str(failure), failure.brief(), failure.traceback)
        for member in self.members:
            for warning in member.warnings:
                reporter.tell(f"settings.toml: {warning}")

    @long_limit
    def declare(self, mod: Mod) -> Declared | None:
        """Execute a mod and its `setup`, and build its tick systems. None if that fails."""
        WATCHDOG.watch(mod)
        # A reloaded mod goes on with the store that its last version had.
        last = self.member(mod.name)
        store = last.store if last else Store(deepcopy(self.start.stores.get(mod.name, {})))
        declared = Declared(mod, store=store, drawing_failed="frame" in mod.hangs)
        self.files[mod.name] = declared.files
        declared.catalogues = partial(self._catalogues_for, declared)
        before = set(esper.get_entities())
        try:
            self._set_up(declared)
            declared.store_after_setup = store.snapshot()
            _built([Slot(place.system, declared, place.phase) for place in declared.placements])
            Sanity().check()
        except (Exception, SystemExit) as error:
            self.record_failure(mod, error, phase="tick")
            set_modules(mod, {})
            declared.failed = True
        self.setup_entities[declared] = sorted(set(esper.get_entities()) - before)
        if declared.failed:
            self.delete_setup_entities(declared)
            return None
        self.modules[declared] = modules_of(mod)
        return declared

    def delete_setup_entities(self, declared: Declared) -> None:
        """Remove the entities that a mod's `setup` made."""
        for entity in self.setup_entities.pop(declared, ()):
            esper.delete_entity(entity, immediate=True)

    def drop(self, declared: Declared, error: BaseException, where: Where | None = None) -> None:
        """Drop a mod before the run starts, as if it had never been there."""
        if declared is self.base:
            raise error
        self.record_failure(declared.mod, error, where, "tick")
        self.members.remove(declared)
        self.delete_setup_entities(declared)
        for other in list(self.members):
            if other in self.members and declared.mod.name in other.mod.listed("NEEDS"):
                self.drop(other, _missing_mod(declared.mod.name))

    def swap_members(self, newcomer: Declared, members: list[Declared]) -> bool:
        """Change to these members in mid-run, unless the newcomer's systems cannot be fitted in."""
        mistake = first_mistake(members, every_editions_rows)
        if mistake and mistake[0] is newcomer:
            self.record_failure(newcomer.mod, *mistake[1:])
            return False
        try:
            slots = _built(arrange(members))
        except (Exception, SystemExit) as error:
            self.record_failure(newcomer.mod, error)
            return False
        self.members = members
        self._set_schedule(slots)
        return True

    def reread_base(self) -> None:
        """Take the base game's sky as it was last read."""
        self.base.scenery = base_for(self.start, modded=False).scenery

    def arrange(self) -> None:
        """Work out the schedule and build its systems, dropping each mod that stands in the way."""
        while True:
            try:
                self._set_schedule(arrange(self.members))
                for slot in self.schedule["tick"]:
                    build(slot)
                return
            except OrderError as error:
                self.drop(error.owner, error)
            except (Exception, SystemExit) as error:
                self.drop(slot.owner, error)

    def _catalogues_for(self, declared: Declared) -> Iterator[Catalogue]:
        """A mod that is reloaded reads what it first did: not its old rows, nor later mods'."""
        earlier = takewhile(
            lambda member: member is self.base or member.mod.name != declared.mod.name, self.members
        )
        yield rows_of([*earlier, declared])
        yield from every_editions_rows()

    def _set_schedule(self, slots: list[Slot]) -> None:
        phases: tuple[Phase, ...] = "tick", "frame"
        self.schedule = {phase: [one for one in slots if one.phase == phase] for phase in phases}

    def _set_up(self, declared: Declared) -> None:
        mod = declared.mod
        if mod.problem:
            raise ModError(mod.problem)
        if "tick" in mod.hangs:
            raise copy(mod.hangs["tick"])
        for needed in mod.listed("NEEDS"):
            if all(needed != member.mod.name for member in self.working):
                raise _missing_mod(needed)
        setup = getattr(execute(mod), mod.setup, None)
        if not callable(setup):
            raise ModError(f"it has no function {mod.setup}(app)")
        if not (is_plain(setup) and signature(setup).parameters):
            raise ModError(
                "setup must be a plain function of one argument: def setup(app)", defined_at(setup)
            )
        setup(App(declared, self.start))
        if unscheduled := added_processors():
            for system in unscheduled:
                esper.remove_processor(type(system))
            message = (
                f"esper.add_processor has no effect: use app.add_system({type(system).__name__})"
            )
            raise ModError(message, defined_at(setup))
        for name in sorted(mod.settings.keys() - declared.settings.keys()):
            hint = nearest(name, ["enabled", *declared.settings])
            declared.warnings.append(f"mods.{mod.name} has no setting {name!r}: {hint}")


def _missing_mod(name: str) -> ModError:
    return ModError(f"it needs the mod {name}, which is missing, off or broken")


def _built(slots: list[Slot]) -> list[Slot]:
    for slot in slots:
        if slot.phase == "tick":
            build(slot)
    return slots


def build(slot: Slot) -> esper.Processor:
    """A slot's system, made on first use and kept while its mod lasts."""
    instances = slot.owner.instances
    if slot.system not in instances:
        instances[slot.system] = slot.system()
    slot.instance = instances[slot.system]
    return slot.instance
