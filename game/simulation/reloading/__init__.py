"""Swaps a saved mod into a run that keeps going."""

from copy import deepcopy
from dataclasses import asdict

import esper

from components import RunStarted, Tuning
from game.mods.declared import Declared
from game.mods.importer import set_modules
from game.mods.mod import Mod
from game.simulation.loaded_mods import LoadedMods
from game.simulation.reloading.migration import Migration, RestartNeededError
from game.simulation.reloading.outline import outline
from game.simulation.run import Run
from game.simulation.stages.planning import tuning_of
from game.storage.store_data import overwrite
from systems import the


def reload_mod(run: Run, mod: Mod) -> bool:
    """False if the new version fails to load: the old runs on, and the run has the failure."""
    run.enter()
    loaded = run.loaded
    _restore_modules(loaded)
    old = loaded.member(mod.name)
    # Both versions have one store, and the old one may hold the lists and dicts in it.
    held = dict(old.store) if old else {}
    contents, new = deepcopy(held), loaded.declare(mod)
    if new and swap(run, old, new):
        if old and _start_has_changed(old, new):
            raise RestartNeededError(f"{mod.name} may do something new when a run starts")
        return True
    if new:
        loaded.delete_setup_entities(new)
    if old:
        dict.update(old.store, held)
        overwrite(old.store, contents)
    _restore_modules(loaded)
    return False


def swap(run: Run, old: Declared | None, new: Declared) -> bool:
    """Put one version of a mod in another's place. False if its systems do not fit in."""
    run.enter()
    loaded, tuning = run.loaded, tuning_of(run.loaded.members, run.start.alert)
    members = [new if member is old else member for member in loaded.members]
    if not loaded.swap_members(new, members if old else [*members, new]):
        return False
    run.reloaded = True
    if old is None:
        raise RestartNeededError(f"{new.mod.name} was not running")
    _restore_modules(loaded)
    Migration(old.mod, new.mod, loaded.modules[new]).apply()
    _move_components(loaded, old, new)
    new.table.update(old.table)
    _retune(tuning, tuning_of(run.loaded.members, run.start.alert))
    run.refresh()
    return True


def _restore_modules(loaded: LoadedMods) -> None:
    """Another run, such as a ghost's, may have executed the same mods since."""
    for member in loaded.mod_members:
        set_modules(member.mod, loaded.modules[member])


def _move_components(loaded: LoadedMods, old: Declared, new: Declared) -> None:
    """The entities that the new `setup` made take the live components of the old one's."""
    olds, news = loaded.setup_entities[old], loaded.setup_entities[new]
    if len(olds) != len(news) or not all(map(esper.entity_exists, news)):
        raise RestartNeededError(f"the entities that {new.mod.name} makes in setup have changed")
    for was, now in zip(olds, news, strict=True):
        if esper.entity_exists(was):
            components: tuple[object, ...] = esper.components_for_entity(was)
            for component in components:
                esper.add_component(now, component)
        esper.delete_entity(was if esper.entity_exists(was) else now, immediate=True)


def _start_has_changed(old: Declared, new: Declared) -> bool:
    """Whether a RunStarted listener has new code, numbers aside, or its source is not found."""

    def outlines(declared: Declared) -> set[str | None]:
        listeners = [listener for event, listener in declared.listeners if event is RunStarted]
        return {outline(declared.mod, listener) for listener in listeners}

    return None in outlines(new) or not outlines(new) <= outlines(old)


def _retune(old: Tuning, new: Tuning) -> None:
    """Apply only what the edit changed: systems may have changed the rest since."""
    for name, value in asdict(new).items():
        if value != getattr(old, name):
            setattr(the(Tuning), name, value)
