"""Knows every screen, and gives each the services that it needs. To them it is a `Navigator`."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from components.level import Design
from game.editor.document import Document
from game.input.script import Cue
from game.input.seating import Seating
from game.interface.editor.editor import Editor
from game.interface.flight.catching_up import CatchingUp
from game.interface.flight.choice import Choice
from game.interface.flight.ending import Ending
from game.interface.flight.paused import Paused
from game.interface.flight.playing import Countdown, InFlight, Playing, Waiting
from game.interface.flight.result import Result
from game.interface.hive.screens import ChoosingChamber, MapPage
from game.interface.menus.achievements import AchievementsPage
from game.interface.menus.adding_mod import offer_mods
from game.interface.menus.codex import CodexPage
from game.interface.menus.hangar import Hangar
from game.interface.menus.how_to_play import HowToPlay
from game.interface.menus.mods import ModsPage
from game.interface.menus.opening import Opening
from game.interface.menus.options import OptionsPage
from game.interface.menus.scores import ScoresPage
from game.interface.menus.title import Title
from game.interface.mod_screens.listing import launch_after_screens
from game.interface.navigation import Entry
from game.interface.party.controller import PARTY, PartyController
from game.interface.party.flight import InMatch, MatchCountdown, MatchPaused, MatchPlaying
from game.interface.party.result import MatchResult
from game.interface.party.seats import SeatsPage
from game.interface.replays.controller import ReplayController
from game.interface.replays.listing import ReplaysPage
from game.interface.shop.screen import ShopScreen
from game.interface.trials.controller import MAP, OWN, TrialsController
from game.interface.trials.flight import InTrial, TrialPaused, TrialPlaying, TrialWaiting
from game.interface.trials.own import LevelPage, OwnPage
from game.interface.trials.result import TrialCleared, TrialCrashed
from game.interface.trials.worlds import WorldsPage
from game.interface.widgets import Overlay, Screen, Ui
from game.levels.limits import LevelError
from game.modes import TRAINING
from game.mods.installing.downloads import may_hold_mods
from game.names import clock_seed
from game.progress.raids import SavedRaid
from game.progress.session import Session
from game.replay.format import Replay
from game.simulation.tick_driver import TickDriver
from game.start import Start
from game.words import sentence

ENTRIES: dict[Entry, type[InFlight]] = {"now": Playing, "wait": Waiting, "count": Countdown}
STOPS: dict[str, type[InFlight]] = {"offer": Choice, "shop": ShopScreen, "map": ChoosingChamber}
"""The screen of each stop between stages."""
IN_TRIALS: dict[type[InFlight], type[InTrial]] = {
    Waiting: TrialWaiting,
    Playing: TrialPlaying,
    Paused: TrialPaused,
}
"""The screens that a Trial has its own of."""
IN_MATCHES: dict[type[InFlight], type[InMatch]] = {
    Playing: MatchPlaying,
    Countdown: MatchCountdown,
    Paused: MatchPaused,
}
COUNT_SKIPPED = 0.1, 0.7
"""The time that a rewind took comes off its count-down: at least, and at most, so many seconds."""


class Router:
    def __init__(self, ui: Ui, session: Session, prepare_frame: Callable[[], None]) -> None:
        """`prepare_frame` makes the frame of a run that has just opened ready to be drawn on."""
        self.ui, self.session, self.prepare_frame = ui, session, prepare_frame
        self.replays = replays = ReplayController(ui, self, session)
        self.trials = trials = TrialsController(ui, self, session)
        self.party = PartyController(ui, self, session)
        self.mod_errors: dict[str, str] = {}
        """The latest of each mod, from any run since the game began."""
        self.quitting = False
        player = session.player
        self.pages: dict[str, Callable[[Screen], Overlay]] = {
            "raid": lambda parent: Hangar(parent, self, session),
            MAP: lambda parent: WorldsPage(parent, self, trials),
            OWN: lambda parent: OwnPage(parent, self, trials),
            PARTY: lambda parent: SeatsPage(parent, self.party),
            "codex": lambda parent: CodexPage(parent, session),
            "scores": lambda parent: ScoresPage(parent, self, session, replays.watch_stored),
            "achievements": lambda parent: AchievementsPage(
                parent, player.scores, session.run.loaded.working_mod_members
            ),
            "map": lambda parent: MapPage(parent, session.run),
            "replays": lambda parent: ReplaysPage(parent, replays),
            "mods": lambda parent: ModsPage(parent, session, self.mod_errors),
            "options": lambda parent: OptionsPage(parent, player),
            "how to play": lambda parent: HowToPlay(parent, None if session.flying else self),
        }

    def opening(self) -> None:
        # A scene is drawn on a run's frame, and the training's is the quickest to make.
        self.session.open_run(Start(TRAINING.name, TRAINING.name), mods=[])
        self.prepare_frame()
        self.ui.go(Opening(self.ui, self))

    def title(self, seed: str | None = None) -> None:
        self.session.open_run(Start(clock_seed() if seed is None else seed))
        self.prepare_frame()
        self.ui.go(Title(self.ui, self, self.session, settled=seed is not None))

    def open_page(self, name: str) -> None:
        self.pages[name](self.ui.screen).open()

    def launch(self, start: Start) -> None:
        launch_after_screens(self.ui, self, self.session, start)

    def ready(self, start: Start, marks: Iterable[str] = ()) -> None:
        self.fly(self.session.start(start, marks=marks), "wait")

    def play(self, start: Start, turns: Sequence[Cue] = (), marks: Iterable[str] = ()) -> None:
        self.party.seating = Seating.usual(start.ships)
        self.fly(self.session.start(start, turns, marks))

    def retry(self, seed: str | None = None) -> None:
        self.fly(self.session.retry(seed))

    def continue_raid(self, raid: SavedRaid) -> None:
        page, work = self.ui.screen, self.session.catch_up(raid)

        def fly_on() -> None:
            if driver := self.session.continue_raid(raid):
                self.fly(driver, "count")
            else:
                self.ui.go(page)

        self.ui.go(CatchingUp(page, self.session, work, "CONTINUING", fly_on, work.close))

    def fly(self, driver: TickDriver, entry: Entry = "now") -> None:
        self.prepare_frame()
        self._show(STOPS[driver.run.stop] if driver.waiting else ENTRIES[entry], driver)

    def pause(self, driver: TickDriver) -> None:
        if self.session.attempt:
            self.session.attempt.save()
        self._show(Paused, driver)

    def finish(self, driver: TickDriver) -> None:
        self.session.end()
        run = driver.run
        hive_destroyed = run.stage and run.outcome == "won" and not run.start.alone
        if run.match:
            self.party.finish(run)
            self._show(MatchResult, driver)
        elif run.level.design:
            self._show(TrialCleared if run.outcome == "won" else TrialCrashed, driver)
        else:
            self._show(Ending if hive_destroyed else Result, driver)

    def rewind(self) -> None:
        if not (rewind := self.session.rewind()):
            return

        result = self.ui.screen

        def fly_on() -> None:
            if rewind.problem:
                self.ui.reporter.notice(sentence(f"Cannot rewind: {rewind.problem}"))
                self.ui.go(result)
                return
            waited, (least, most) = self.ui.screen.age, COUNT_SKIPPED
            self.fly(self.session.take_rewind(rewind), "count")
            self.ui.screen.age = min(waited + least, most)

        self.ui.sound("rewind")
        self.ui.go(CatchingUp(result, self.session, rewind, "REWINDING", fly_on))

    def watch(self, replay: Replay, name: str = "") -> None:
        self.replays.open(replay, name)

    def edit(self, path: Path, copy_of: Design | None = None) -> None:
        try:
            document = Document(path, copy_of, self.ui.notice)
        except LevelError as error:
            self.ui.notice(sentence(f"{path.name}: {error}"))
        else:
            self.ui.go(
                Editor(self.ui, self.session, document, partial(self.trials.leave, OWN, path))
            )

    def drop(self, path: Path, *others: Path) -> None:
        """Mods are asked about, a level joins the player's own, and anything else is a replay."""
        if mods := list(filter(may_hold_mods, [path, *others])):
            offer_mods(self.ui.screen, self.session, mods, self._show_added_mod)
            return
        browsing = isinstance(self.ui.screen, Title | WorldsPage | LevelPage)
        if not self.trials.take_file(path, show=browsing):
            self.replays.open_file(path)

    def quit(self) -> None:
        self.quitting = True

    def _show_added_mod(self, name: str) -> None:
        """Any other screen stays as it is, and the next run has the mod."""
        self.mod_errors.pop(name, None)
        if isinstance(self.ui.screen, Title):
            self.title(self.session.run.start.seed)
            self.open_page("mods")
        if isinstance(page := self.ui.screen, ModsPage):
            page.show_added(name)

    def _show(self, screen: type[InFlight], driver: TickDriver) -> None:
        if driver.run.match:
            screen = IN_MATCHES.get(screen, screen)
        elif driver.run.level.design:
            screen = IN_TRIALS.get(screen, screen)
        if issubclass(screen, InMatch):
            self.ui.go(screen(self.ui, self, self.session, driver, self.party))
        elif issubclass(screen, InTrial):
            self.ui.go(screen(self.ui, self, self.session, driver, self.trials))
        else:
            self.ui.go(screen(self.ui, self, self.session, driver))
