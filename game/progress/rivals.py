"""Chooses who flies beside the player: a challenger, the expert, or the player's own best."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.modes import mode_named
from game.mods.mod import Mod
from game.progress.player import Player
from game.replay import files, library
from game.replay.format import Replay, ReplayError
from game.replay.ghost import Ghost
from game.replay.mods import mods_among
from game.replay.playback import check_edition, playable
from game.simulation.run import Run
from game.start import ShipStart, Start
from game.storage.scores import Board
from game.words import sentence


class Rivals:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.board: Board | None = None
        """The board that the run ranks on, if a person flies it."""
        self.challenger: tuple[Replay, Ghost] | None = None
        """A replay that the player asked to race. It stays for as long as its seed does."""
        self.ghost: Ghost | None = None
        self.option = ""
        """The option that the ghost was chosen under."""

    def challenge(self, replay: Replay, name: str, given: Sequence[Mod]) -> Start:
        """Gives the start to race it from. Raises ReplayError if it cannot be played."""
        if mode_named(replay.mode).party:
            raise ReplayError("a match has no ghost")
        mods, start = playable(replay, given), replay.starts[0]
        self.challenger = replay, Ghost(name or "GHOST", replay, mods)
        # A run from the first stage ranks, so a file must not hand it points or upgrades.
        return (
            start
            if start.stage or start.alone
            else replace(start.beginning(), practice=False, ships=(ShipStart(start.ships[0].kind),))
        )

    def join(self, run: Run, board: Board | None, rewound: bool) -> None:
        """A run begins. One that was rewound keeps the ghost that it had."""
        self.board = board
        if self.challenger:
            replay = self.challenger[0]
            start = run.start
            theirs = replay.seed, replay.mode, replay.edition, replay.starts[0].level
            if theirs != (start.seed, start.mode, start.edition, start.level):
                self.challenger = None
        if not rewound:
            self._choose(run)
        if self.ghost:
            self.ghost.join(run)

    def draw(self, run: Run) -> None:
        if self.option != self.player.options.ghost:
            self.challenger = None
            self._choose(run)
        if ghost := self.ghost:
            ghost.draw(run)
            if ghost.track and ghost.track.problem:
                self.player.reporter.tell(sentence(f"The ghost is gone: {ghost.track.problem}"))

    def _choose(self, run: Run) -> None:
        self.option, old = self.player.options.ghost, self.ghost
        new = self.challenger[1] if self.challenger else self._from_option(run)
        # On a retry, the old one has its track worked out already.
        if not (old and new and (old.name, old.rival, old.mods) == (new.name, new.rival, new.mods)):
            self.ghost = new
            if old:
                old.close()

    def _from_option(self, run: Run) -> Ghost | None:
        if self.option == "expert":
            return Ghost("EXPERT", "expert", [member.mod for member in run.loaded.mod_members])
        if self.option == "best" and self.board:
            best = self.player.scores.best_on(self.board, run.start.seed)
            if best and best.replay:
                try:
                    return _ghost_of_best(best.replay, run.mods)
                except ReplayError as error:
                    self.player.reporter.tell(sentence(f"Your best here has no ghost: {error}"))
        return None


def _ghost_of_best(name: str, mods: Sequence[Mod]) -> Ghost:
    if not (path := library.stored(name)):
        raise ReplayError("its replay is gone from the folder")
    replay = files.read(path)
    check_edition(replay)
    return Ghost("YOUR BEST", replay, mods_among(replay, mods))
