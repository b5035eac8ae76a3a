"""What LEVEL means: a file, a share code or a name."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from components.level import Design
from game.levels.arenas import ARENAS
from game.levels.codes import design_in, has_code
from game.levels.file import read_level, tidy
from game.levels.limits import LevelError
from game.levels.packs import Pack, named, own_pack
from game.mods.mod import Mod
from game.scripting.any_run import any_run
from game.simulation.run import Run
from game.storage.report import Reporter
from game.suggest import nearest


def find_level(given: str, mods: Sequence[Mod], reporter: Reporter) -> Design:
    """Raises a LevelError of one line."""
    is_file = os.path.exists(given) and not os.path.isdir(given)  # noqa: PTH110, PTH112
    is_file |= given.lower().endswith(".toml")  # Path's own tests raise for a long code.
    try:
        if is_file:
            return read_level(Path(given), with_mods=True)
        if has_code(given):
            return design_in(given)
    except LevelError as error:
        raise LevelError(f"{tidy(given)}: {error}" if is_file else str(error)) from None
    with any_run(mods, reporter) as run:
        levels = [design for _, design in every_level(run, [])]
    if design := named(given, levels):
        return design
    typed = tidy(given[:60])
    advice = nearest(typed, [design.name for design in levels])
    advice = advice if advice.endswith("?") else "see `warpbrood list levels`"
    raise LevelError(f"{typed!r} is no file, share code or level's name: {advice}")


def every_level(run: Run, problems: list[str]) -> Iterator[tuple[Pack, Design]]:
    """The campaign's, the mods', the arenas and the player's."""
    for pack in (*run.loaded.packs, ARENAS, own_pack()):
        for design in pack.levels(problems).values():
            yield pack, design
