"""Swaps a saved mod into a run that keeps going."""

from dataclasses import asdict

import esper

from components import RunStarted, Tuning
from game.mods.declared import Declared
from game.mods.importer import install
from game.mods.mod import Mod
from game.simulation.loaded_mods import LoadedMods
from game.simulation.migration import Migration, RestartNeededError
from game.simulation.run import Run
from systems import the


def reload_mod(run: Run, mod: Mod) -> bool:
    """False if the new version fails to load: the old runs on, and the roster has the failure."""
    run.enter()
    loaded = run.loaded
    _install_all(loaded)
    old, new = loaded.member(mod.name), loaded.declare(mod)
    if new and swap(run, old, new):
        if old and _opening(new) - _opening(old):
            raise RestartNeededError(f"{mod.name} does something new when a run starts")
        return True
    if new:
        loaded.forget(new)
    _install_all(loaded)
    return False


def swap(run: Run, old: Declared | None, new: Declared) -> bool:
    """Put one version of a mod in another's place. False if its systems do not fit in."""
    run.enter()
    loaded, tuning = run.loaded, run.tuning()
    members = [new if member is old else member for member in loaded.members]
    if not loaded.admit(new, members if old else [*members, new]):
        return False
    run.reloaded = True
    if old is None:
        raise RestartNeededError(f"{new.mod.name} was not running")
    _install_all(loaded)
    Migration(new.mod, loaded.modules[new]).carry_over()
    _move_in(loaded, old, new)
    new.table.update(old.table)
    _retune(tuning, run.tuning())
    run.refresh()
    return True


def _install_all(loaded: LoadedMods) -> None:
    """Another run, such as a ghost's, may have executed the same mods since."""
    for member in loaded.members[1:]:
        install(member.mod, loaded.modules[member])


def _move_in(loaded: LoadedMods, old: Declared, new: Declared) -> None:
    """The entities that the new `setup` made take the live components of the old one's."""
    olds, news = loaded.leftovers[old], loaded.leftovers[new]
    if len(olds) != len(news) or not all(map(esper.entity_exists, news)):
        raise RestartNeededError(f"the entities that {new.mod.name} makes in setup have changed")
    for was, now in zip(olds, news, strict=True):
        if esper.entity_exists(was):
            components: tuple[object, ...] = esper.components_for_entity(was)
            for component in components:
                esper.add_component(now, component)
        esper.delete_entity(was if esper.entity_exists(was) else now, immediate=True)


def _opening(declared: Declared) -> set[str]:
    """The names that a mod's RunStarted listeners use. A changed number changes none of them."""
    listeners = [listener for event, listener in declared.listeners if event is RunStarted]
    codes = [getattr(listener, "__code__", None) for listener in listeners]
    return {name for code in codes if code for name in code.co_names}


def _retune(old: Tuning, new: Tuning) -> None:
    """Apply only what the edit changed: upgrades and systems may have changed the rest."""
    for name, value in asdict(new).items():
        if value != getattr(old, name):
            setattr(the(Tuning), name, value)
