"""A run that was asked for, and the checks that can be made only once its mods are loaded."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from game.input.script import Cue, Hold
from game.mods.mod import Mod
from game.mods.rows.play import PilotKind
from game.simulation.run import Run
from game.simulation.stages.spelling import MissingNameError, UnknownNameError
from game.start import ShipStart, Start
from game.storage.report import Reporter
from game.suggest import nearest
from resources import FOLDER as RESOURCES

PERSON = "person"


@dataclass
class Request:
    start: Start
    pilot: str
    """Seat 1's, outside a Party."""
    turns: list[Cue]
    mods: list[Mod]
    reporter: Reporter
    scripted: dict[str, PilotKind] = field(default_factory=dict)
    """The pilots that a script gave as code."""

    @property
    def is_practice(self) -> bool:
        """Whether it asks for what a player must otherwise earn."""
        return (
            self.start.head_start
            or bool(self.start.alert)
            or self.start.ships[0].kind != ShipStart().kind
        )

    def check_names(self, run: Run) -> None:
        """Reports the mods' failures, and raises UnknownNameError for a mode, pilot or action."""
        run.loaded.report(self.reporter)
        check_name(run, "mode", self.start.game, run.loaded.modes | run.loaded.party_games)
        pilots = [*run.loaded.pilots, *self.scripted]
        if self.pilot != "none":
            check_name(run, "pilot", self.pilot, pilots)
        for ship in self.start.ships:
            check_name(run, "player", ship.pilot or PERSON, [PERSON, *pilots])
        actions = [name for member in run.loaded.members for name in member.actions]
        for cue in self.turns:
            if isinstance(cue, Hold):
                check_name(run, "action", cue.action, actions)


def check_name(run: Run, kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        error = MissingNameError if run.failures else UnknownNameError
        raise error(f"there is no {kind} {name[:40]!r}: {nearest(name[:40], known)}")


def inputs_of(run: Run) -> list[Path]:
    """The files and folders that the run reads, which no output may replace."""
    code = [mod.path for mod in run.mods]
    art = [file for member in run.loaded.members for file in member.files]
    return [*code, *art, RESOURCES]
