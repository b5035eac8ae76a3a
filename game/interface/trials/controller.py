"""What the Trials' screens ask for: to fly a level, to watch its line, to share it, to leave it."""

from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from components.level import Design
from game.interface.navigation import Navigator
from game.interface.widgets import Ui
from game.levels.arenas import is_arena
from game.levels.codes import code_of, design_in, has_code
from game.levels.file import read_draft, read_level, read_text, write_level
from game.levels.limits import LevelError
from game.levels.packs import free_path, own_pack
from game.modes.trial import trial_start
from game.progress.session import Session
from game.progress.trials import Bests, fly_beside
from game.replay.background import bookmarked
from game.replay.recorder import Recorder
from game.simulation.lines import COAST
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.simulation.trace import Trace, TraceRecorder
from game.storage.files import WriteError
from game.words import sentence

MAP, OWN = "trials", "my levels"
"""The names of the two pages."""
PASTING = "Copy a level's code, and then paste it here."


class TrialsController:
    def __init__(self, ui: Ui, go: Navigator, session: Session) -> None:
        self.ui, self.go, self.session = ui, go, session
        self.chosen: Design | None = None
        """The level that was last flown or added. A page opens on it."""
        self.page = MAP
        """The page that it was flown from."""
        self.title_seed: str | None = None
        self.waited = False
        """Whether a level has waited for its launch, which tells the controls."""
        self.tracer: TraceRecorder | None = None
        self.last_try: Trace | None = None

    def bests(self) -> Bests:
        return Bests(self.session.player.database)

    def fly(self, design: Design, page: str = "") -> None:
        if page:
            self.page, self.title_seed = page, self.session.run.start.seed
        self.waited = True
        self.go.ready(trial_start(design))

    def enter(self, driver: TickDriver) -> Trace:
        """Trace this flight. If it is another try at the same level, keep the last trace."""
        run, tracer = driver.run, self.tracer
        if not tracer or tracer.run is not run:
            if not tracer or tracer.run.level != run.level:
                self.last_try = None
            elif tracer.trace.ticks:
                self.last_try = tracer.trace
            self.tracer = tracer = TraceRecorder(run)
        driver.after_tick = tracer.follow
        self.chosen = run.level.design
        return tracer.trace

    def leave(self, page: str = "", edited: Path | None = None) -> None:
        """By default, to the page that the level was flown from."""
        if edited:
            with suppress(LevelError):
                self.chosen = read_draft(edited)
        self.go.title(self.title_seed)
        self.go.open_page(MAP)
        if (page or self.page) == OWN:
            self.go.open_page(OWN)

    def after(self, design: Design) -> Design | None:
        packs = [own_pack()] if self.page == OWN else self.session.run.loaded.packs
        levels = [level for pack in packs for level in pack.levels([]).values()]
        levels = [level for level in levels if not is_arena(level)]
        later = levels[levels.index(design) + 1 :] if design in levels else []
        return later[0] if later else None

    def watch_line(self, design: Design) -> None:
        mods = self.session.run.mods
        needed = mods if design.needs_mods else ()
        with bookmarked(mods), closing(Run(trial_start(design), needed)) as run:
            driver = TickDriver(run, turns=design.line)
            recorder = driver.recorder = Recorder(run)
            while run.outcome == "running" and run.progress.ticks < design.line[-1][0] + COAST:
                driver.tick()
            replay = recorder.replay()
        self.go.watch(replay, "AUTHOR")

    def copy_code(self, design: Design) -> None:
        try:
            code = code_of(design)
            if self._has_false_line(design):
                raise LevelError("its line does not clear it: clear it in the editor")
            self.ui.copy(code)
            self.ui.notice(f"Copied: {len(code)} characters, to paste to anyone.")
        except LevelError as error:
            self.ui.notice(sentence(f"No code: {error}"))

    def paste(self) -> None:
        """An empty clipboard sends no text, so show the advice now; pasted text removes it."""
        self.ui.notice(PASTING)
        self.ui.paste()

    def add_pasted(self, text: str) -> bool:
        """Whether the level is now among the player's. They are told either way."""
        self.ui.reporter.notices.pop(PASTING, None)
        try:
            return self._add(design_in(text))
        except LevelError as error:
            self.ui.sound("menu_deny")
            self.ui.notice(sentence(f"Cannot paste it: {error}"))
            return False

    def take_file(self, path: Path, show: bool) -> bool:
        """One that was dropped on the window. False if it is neither a level nor holds a code."""
        try:
            if path.suffix.lower() == ".toml":
                added = self._add(read_level(path))
            elif path.suffix.lower() == ".txt" and has_code(text := read_text(path)):
                added = self._add(design_in(text))
            else:
                return False
        except LevelError as error:
            self.ui.notice(sentence(f"{path.name}: {error}"))
            return True
        if added and show:
            self.leave(OWN)
        return True

    def _add(self, design: Design) -> bool:
        """A level that is there already is not added twice."""
        if self._has_false_line(design):
            design = replace(design, line=())
            self.ui.notice("Its line does not clear it, and is left out: it has only bronze.")
        if design in own_pack().levels([]).values():
            self.ui.notice(f"{design.name} is in My levels already.")
        else:
            try:
                write_level(free_path(design.name), design)
            except WriteError as error:
                self.ui.notice(sentence(f"Cannot add it: {error.cause}"))
                return False
            self.ui.sound("level_added")
            self.ui.notice(f"{design.name} is now in My levels.")
        self.chosen = design
        return True

    def _has_false_line(self, design: Design) -> bool:
        """Medals are measured against a line, so one is flown before it is shared or trusted."""
        if is_arena(design) or not design.line:
            return False
        return not fly_beside(self.session.run, design).cleared
