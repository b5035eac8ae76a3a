"""Trials: designed levels, scored in turns. The campaign is six packs, as a mod would add."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import esper

from components import Level, Progress, RunEnded
from components.level import Design, Sky
from game.levels.building import build, fits_screen
from game.levels.medals import medal_for, most_turns
from game.modes import classic
from game.modes.rows import Mode
from game.mods.app import App
from game.start import Start
from resources import FOLDER
from systems import EdgeMarker, Frame, Hud, Minimap, Popups, Soundtrack, content, the
from systems.draw.still_camera import StillCamera
from systems.hud.trial_hud import TrialHud
from systems.terrain import doors

SEED = "trial"
WORLDS = (
    ("the turn", FOLDER / "levels/1-turn", "Every turn is a shot."),
    ("mirrors", FOLDER / "levels/2-mirrors", "Mirrors turn your shots."),
    ("currents", FOLDER / "levels/3-currents", "Currents carry you, but not your shots."),
    ("portals", FOLDER / "levels/4-portals", "Portals take ships and shots."),
    ("rails", FOLDER / "levels/5-rails", "A rail turns you for free."),
    ("gates", FOLDER / "levels/6-gates", "Every turn flips the gates."),
)
BUG_PARTS = "dangers", "formations", "opening marks", "openings", "tell sounds", "traps"


def trial_start(design: Design) -> Start:
    """Raises LevelError if it cannot be flown."""
    return Start(SEED, TRIALS.name, edition=design.version, level=build(design))


def sky_file(sky: Sky) -> Path:
    return FOLDER / "sky" / f"{sky}.toml"


def add_campaign(app: App) -> None:
    for name, folder, line in WORLDS:
        app.add_levels(name, folder, line)


def content_for(level: Level) -> Iterator[tuple[str, str]]:
    """Only what the level holds, so that a retry is instant."""
    bugs = {bug.kind for bug in level.bugs}
    terrains = {feature.terrain for feature in level.features}
    if bugs:
        bugs.add("hatchling")  # What a nurse lays.
        yield from (("systems.parts", name) for name in BUG_PARTS)
    if terrains & {"portals", "gates"}:
        terrains.add("mirrors")  # Its file sets up the bending of shots for all three.
    for package, names in ((content.BUGS, bugs), ("systems.terrain.kinds", terrains)):
        yield from ((package, name) for name in content.names_in(package) if name in names)


class TrialMusic(esper.Processor):
    def process(self, dt: float) -> None:
        the(Frame).mood.music = "trials"


def award_medal(event: RunEnded) -> None:
    progress = the(Progress)
    if event.outcome == "won":
        progress.medal = medal_for(progress.turns, progress.par)


def set_up_first(app: App) -> None:
    if not (level := app.start.level):
        return
    if level.design and build(level.design) != level:
        raise ValueError("its level is not the one that its map shows")
    app.tune(sleep_guard=1)
    app.on(RunEnded, award_medal)
    doors.setup(app)
    app.add_system(TrialMusic, after=Soundtrack, phase="frame")
    whole = fits_screen(level.rows)
    if design := level.design:
        app.set_scenery(sky_file(design.sky))
        # The minimap of a larger level stands where its name would.
        hud = TrialHud(design.name * whole, design.hint, most_turns(level.par))
        app.add_system(hud, after=Hud, phase="frame")
        app.remove_system(Hud)
        app.remove_system(Popups)
    if whole:
        app.add_system(StillCamera, after="Camera", phase="frame")
        app.remove_system(Minimap)
        app.remove_system(EdgeMarker)


TRIALS = Mode(
    "trials",
    "Short levels. Clear each in the fewest turns.",
    (replace(classic.FIRST_EDITION, content_for=content_for, setup=set_up_first),),
)
