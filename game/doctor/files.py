"""The player's folder, settings and mods."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from components import DT, Input
from game.doctor import Finding, Findings
from game.input.keymap import Keymap
from game.mods.finding import choose_mods, known_mods
from game.mods.folder import passed_over
from game.simulation.run import Run
from game.start import Start
from game.storage.database.schema import NewerError, checked_copy, connect, is_busy, is_damage
from game.storage.files import cause_of
from game.storage.home import home
from game.storage.report import log_path
from game.storage.settings import Settings
from game.storage.settings.options import read_options
from game.storage.versions import installed
from resources import FOLDER


def versions() -> Findings:
    return (Finding(label, text) for label, text in installed().items())


def folders() -> Findings:
    folder = home().absolute()
    yield Finding("game", str(FOLDER.parent))
    places = {"home": folder, "mods": folder / "mods", "replays": folder / "replays"}
    for label, path in (places | {"log": log_path()}).items():
        yield Finding(label, f"{path}{'' if os.path.lexists(path) else ' (not made yet)'}")
    for path in places.values():
        nearest = next(place for place in (path, *path.parents) if os.path.lexists(place))
        if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
            advice = "put that right, or set WARPBROOD_HOME to another folder"
            yield Finding(
                "saving", f"{nearest} is not a folder that can be written: {advice}", True
            )
            return


def settings() -> Findings:
    file = Settings()
    options = read_options(file)
    Keymap().read(file)
    known_mods(file)
    yield Finding("file", f"{file.path}{'' if file.path.exists() else ' (none: the defaults)'}")
    yield Finding("volumes", f"music {options.music}, effects {options.effects}")
    for problem in dict.fromkeys(file.problems):
        yield Finding("settings", problem, True)


def scores() -> Findings:
    path = home().absolute() / "scores.db"
    if not path.exists():
        yield Finding("scores", f"{path} (not made yet)")
        return
    try:
        _check_scores(path)
    except NewerError:
        yield Finding("scores", f"{path} is from a newer Warpbrood: update the game", True)
    except (OSError, sqlite3.Error) as error:
        cause = cause_of(error)[:80] if path.stat().st_size else "it is empty"
        if is_busy(error):
            yield Finding("scores", f"{path} (another program is using it: results will wait)")
        elif is_damage(error):
            advice = "the game will keep it, and carry over all that can be read"
            yield Finding("scores", f"{path} cannot be read ({cause}): {advice}", True)
        else:
            yield Finding("scores", f"{path} cannot be read ({cause})", True)
    else:
        yield Finding("scores", str(path))


def mods() -> Findings:
    """Set up the mods that are on, and run a moment of a cave with them."""
    chosen = choose_mods(Settings())
    for mod in chosen:
        yield Finding(mod.name, f"on, {mod.file}")
    off = [mod.name for mod in known_mods(Settings()).values() if not mod.enabled]
    yield Finding("off", ", ".join(off) or "none")
    for line in passed_over():
        yield Finding("mods", line, True)
    with closing(Run(Start("doctor"), chosen)) as run:
        for _ in range(10):
            run.step(Input())
            run.draw(DT)
            run.frame.finish()
        for failure in run.loaded.failures:
            advice = f"mend it, or run `warpbrood mods off {failure.mod}`"
            yield Finding(failure.mod, f"{failure}: {advice}", True)
        for member in run.loaded.members:
            for warning in member.warnings:
                yield Finding(member.mod.name, f"settings.toml: {warning}", True)


def _check_scores(path: Path) -> None:
    """Raises what the game would meet."""
    try:
        with closing(connect(f"{path.as_uri()}?mode=ro")) as sql:
            checked_copy(sql).close()
    except sqlite3.Error as error:
        journal = path.with_name(f"{path.name}-journal")
        if is_busy(error) or not journal.exists():
            raise
        # A game was killed as it saved. SQLite undoes that by writing, so let it work on a copy.
        with TemporaryDirectory() as folder:
            for file in (path, journal):
                shutil.copyfile(file, Path(folder, file.name))
            with closing(connect(Path(folder, path.name).as_uri())) as sql:
                checked_copy(sql).close()
