"""Fails a mod whose store holds what it may not, at the same tick in every flight of a run."""

from components import Progress, ticks
from game.mods.failure import ModError
from game.simulation.guard import Guard

CHECK_EVERY = ticks(1)


def check_stores(guard: Guard, progress: Progress) -> None:
    """After a tick that began while the run was running."""
    if progress.ticks % CHECK_EVERY and progress.outcome == "running":
        return
    for member in guard.loaded.working:
        try:
            if member.store:
                member.store.snapshot()
        except ModError as error:
            guard.fail(member, error)
