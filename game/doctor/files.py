"""The player's folder, settings and mods."""

import os
from contextlib import closing

from components import DT, Input
from game.doctor import Finding, Findings
from game.home import home
from game.mods.finding import choose_mods, known_mods
from game.report import log_path
from game.run import Run
from game.settings import Settings
from game.start import Start
from resources import FOLDER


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
    known_mods(file)
    yield Finding("file", f"{file.path}{'' if file.path.exists() else ' (none: the defaults)'}")
    for problem in dict.fromkeys(file.problems):
        yield Finding("settings", problem, True)


def mods() -> Findings:
    """Set up the mods that are on, and run a moment of a cave with them."""
    chosen = choose_mods(Settings())
    for mod in chosen:
        yield Finding(mod.name, f"on, {mod.file}")
    off = [mod.name for mod in known_mods(Settings()).values() if not mod.enabled]
    yield Finding("off", ", ".join(off) or "none")
    with closing(Run(Start("doctor"), chosen)) as run:
        for _ in range(10):
            run.step(Input())
            run.draw(DT)
            run.frame.finish()
        for failure in run.roster.failures:
            advice = f"mend it, or run `warpbrood mods off {failure.mod}`"
            yield Finding(failure.mod, f"{failure}: {advice}", True)
        for member in run.roster.members:
            for warning in member.warnings:
                yield Finding(member.mod.name, f"settings.toml: {warning}", True)
