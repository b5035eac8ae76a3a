"""The mods of one run: loads them, and drops one that fails."""

from collections.abc import Sequence

import esper

from game import base
from game.app import App
from game.declared import Declared
from game.mods.failure import Failure, ModError, explain
from game.mods.importer import execute, install
from game.mods.mod import BASE, Mod
from game.schedule import OrderError, Slot, arrange
from game.start import Start
from game.suggest import nearest


class Roster:
    def __init__(self, mods: Sequence[Mod], start: Start) -> None:
        self.start = start
        self.failures: list[Failure] = []
        self.base = Declared(BASE)
        base.setup(App(self.base, start))
        self.members = [self.base]
        self.slots: list[Slot] = []
        self._leftovers: dict[Declared, set[int]] = {}
        for mod in mods:
            if declared := self.declare(mod):
                self.members.append(declared)
        self.arrange()

    @property
    def working(self) -> list[Declared]:
        return [member for member in self.members if not member.failed]

    @property
    def modes(self) -> dict[str, str]:
        return {name: text for member in self.working for name, text in member.modes.items()}

    def declare(self, mod: Mod) -> Declared | None:
        """Execute a mod and its `setup`, and build its tick systems. None if that fails."""
        declared = Declared(mod)
        before = set(esper.get_entities())
        try:
            self._set_up(declared)
        except (Exception, SystemExit) as error:
            self.failures.append(explain(mod, error))
            install(mod, {})
            declared.failed = True
        self._leftovers[declared] = set(esper.get_entities()) - before
        if declared.failed:
            self.forget(declared)
            return None
        return declared

    def forget(self, declared: Declared) -> None:
        """Remove the entities that a mod's `setup` made."""
        for entity in self._leftovers.pop(declared, ()):
            if esper.entity_exists(entity):
                esper.delete_entity(entity, immediate=True)

    def reject(self, declared: Declared, error: BaseException) -> None:
        """Drop a mod before the run starts, as if it had never been there."""
        if declared is self.base:
            raise error
        self.failures.append(explain(declared.mod, error))
        self.members.remove(declared)
        self.forget(declared)

    def admit(self, newcomer: Declared, members: list[Declared]) -> bool:
        """Change to these members in mid-run, unless the newcomer's systems cannot be fitted in."""
        try:
            slots = _built(arrange(members))
        except (Exception, SystemExit) as error:
            self.failures.append(explain(newcomer.mod, error))
            return False
        self._leftovers = {member: self._leftovers.get(member, set()) for member in members}
        self.members, self.slots = members, slots
        return True

    def reread_base(self) -> None:
        """Take the base game's tables from their files again."""
        fresh = Declared(BASE)
        base.setup(App(fresh, self.start))
        self.base.scenery, self.base.sectors = fresh.scenery, fresh.sectors

    def arrange(self) -> None:
        """Work out the schedule and build its systems, dropping each mod that stands in the way."""
        while True:
            try:
                self.slots = arrange(self.members)
                for slot in self.slots:
                    if slot.phase == "tick":
                        build(slot)
                return
            except OrderError as error:
                self.reject(error.owner, error)
            except (Exception, SystemExit) as error:
                self.reject(slot.owner, error)

    def _set_up(self, declared: Declared) -> None:
        mod = declared.mod
        loaded = [member.mod.name for member in self.working]
        for needed in mod.listed("NEEDS"):
            if needed not in loaded:
                raise ModError(f"it needs the mod {needed}, which is missing, off or broken")
        if mod.problem:
            raise ModError(mod.problem)
        setup = getattr(execute(mod), "setup", None)
        if not callable(setup):
            raise ModError("it has no function setup(app)")
        setup(App(declared, self.start))
        for name in sorted(mod.settings.keys() - declared.settings.keys()):
            hint = nearest(name, ["enabled", *declared.settings])
            declared.warnings.append(f"mods.{mod.name} has no setting {name!r}: {hint}")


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
    return instances[slot.system]
