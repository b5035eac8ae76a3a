"""Chooses who flies beside the player: a challenger, the expert, or the player's own best."""

from collections.abc import Sequence
from contextlib import suppress

from game.mods.mod import Mod
from game.progress.player import Player
from game.replay import files, library
from game.replay.format import Replay, ReplayError
from game.replay.ghost import Ghost
from game.replay.playback import playable
from game.replay.words import sentence
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start
from game.storage.scores import Board


class Rivals:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.board: Board | None = None
        """The one that the run ranks on, if it is a person's."""
        self.challenger: tuple[Replay, Ghost] | None = None
        """A replay that the player asked to race. It stays for as long as its seed does."""
        self.ghost: Ghost | None = None
        self.wish = ""
        """The option that the ghost was chosen under."""

    def challenge(self, replay: Replay, name: str, given: Sequence[Mod]) -> Start:
        """Gives the start to race it from. Raises ReplayError if it cannot be played."""
        start, mods = replay.starts[0], playable(replay, given)
        self.challenger = replay, Ghost(name or "GHOST", replay, mods)
        # A run from the first stage ranks, so a file must not hand it points or upgrades.
        return start if start.stage else Start(start.seed, start.mode, start.difficulty)

    def join(self, driver: TickDriver, board: Board | None) -> None:
        run, self.board = driver.run, board
        if self.challenger:
            replay = self.challenger[0]
            if (replay.seed, replay.mode) != (run.start.seed, run.start.mode):
                self.challenger = None
        if not (driver.recorder and driver.recorder.rewinds):
            self._choose(run)
        if self.ghost:
            self.ghost.join(run)

    def draw(self, run: Run) -> None:
        if self.wish != self.player.options.ghost:
            self.challenger = None
            self._choose(run)
        if ghost := self.ghost:
            ghost.draw(run)
            if ghost.track and ghost.track.problem:
                self.player.reporter.tell(sentence(f"The ghost is gone: {ghost.track.problem}"))

    def _choose(self, run: Run) -> None:
        self.wish, old = self.player.options.ghost, self.ghost
        new = self.challenger[1] if self.challenger else self._wished_for(run)
        # On a retry, the old one has its track worked out already.
        if not (old and new and (old.name, old.rival, old.mods) == (new.name, new.rival, new.mods)):
            self.ghost = new
            if old:
                old.close()

    def _wished_for(self, run: Run) -> Ghost | None:
        if self.wish == "expert":
            return Ghost("EXPERT", "expert", [member.mod for member in run.loaded.members[1:]])
        if self.wish == "best" and self.board:
            best = self.player.scores.best_on(self.board, run.start.seed)
            if path := best and best.replay and library.stored(best.replay):
                # A best from other rules or other mods is no longer there to race.
                with suppress(ReplayError):
                    replay = files.read(path)
                    return Ghost("YOUR BEST", replay, playable(replay, run.mods))
        return None
