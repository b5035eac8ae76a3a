"""What the screens ask of replays: to watch one, or to race it."""

from functools import partial
from pathlib import Path

from game.interface.navigation import Navigator, leave_run
from game.interface.replays.card import ReplayCard
from game.interface.replays.watching import Watching
from game.interface.widgets import Ui
from game.progress.session import Session
from game.replay import files, library
from game.replay.format import Replay, ReplayError
from game.replay.playback import playable
from game.replay.sharing import Sharing
from game.words import sentence


class ReplayController:
    def __init__(self, ui: Ui, go: Navigator, session: Session) -> None:
        self.ui, self.go, self.session = ui, go, session
        self.sharing = Sharing()
        self.watching: Watching | None = None

    def watch_stored(self, name: str) -> None:
        """By the name that it has in the scores."""
        if path := library.stored(name):
            self.open_file(path)
        else:
            self.ui.notice("That run's replay is gone from the folder.")

    def open_file(self, path: Path) -> None:
        try:
            self.open(files.read(path), library.title_of(path))
        except ReplayError as error:
            self.ui.reporter.notice(sentence(f"{path.name}: {error}"))

    def open(self, replay: Replay, name: str) -> None:
        """Watch it; or if it cannot be played, show what it was."""
        if self.watching and not self.watching.closed:
            self.watching.leave()
        self.ui.screen.interrupt()
        try:
            show_card = partial(self.show_card, replay, name)
            self.watching = Watching(self.ui.screen, self.session, replay, show_card)
        except ReplayError as error:
            self.show_card(replay, name, str(error))
        else:
            self.session.closing.callback(self.watching.close)
            self.ui.go(self.watching)

    def show_card(self, replay: Replay, name: str, problem: str = "") -> None:
        try:
            playable(replay, self.session.mods)
        except ReplayError as error:
            problem = str(error)
        watch, race = partial(self.open, replay, name), partial(self.race, replay, name)
        ReplayCard(self.ui.screen, replay, name, problem, watch, race).open()

    def race(self, replay: Replay, name: str) -> None:
        """A replay can be dropped on a run in progress, which a race would end."""
        leave_run(self.ui.screen, self.session, "RACE", partial(self._race, replay, name))

    def _race(self, replay: Replay, name: str) -> None:
        try:
            start = self.session.rivals.challenge(replay, name, self.session.mods)
            self.go.ready(start, {"drill"} if start.head_start else ())
            if start.mode not in self.session.run.loaded.modes:
                raise ReplayError(f"switch on the mod that adds the mode {start.mode}")
        except (ReplayError, ValueError) as error:
            self.go.title()
            self.ui.reporter.notice(sentence(f"Cannot race it: {error}"))
