"""`play --watch`: mods, shaders, tables and images take effect as they are saved."""

import gc
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

import msgspec
import watchfiles

from game.interface.menus.title import Title
from game.interface.mod_screens.page import ModPage
from game.interface.shell import Shell
from game.mods.declared import Declared
from game.mods.mod import Mod
from game.simulation.reloading import reload_mod, swap
from game.simulation.reloading.migration import RestartNeededError
from resources import FOLDER
from resources.looks import reread_looks
from resources.pictures import reread_sprites
from resources.scenery import read_scenery

NOTICE_TIME = 2.0
ART = (".frag", ".geom", ".vert", ".glsl", ".toml", ".png", ".txt")


class Watcher:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.saved: SimpleQueue[set[Path]] = SimpleQueue()
        self.stopping = Event()
        self.threads: list[Thread] = []
        self.watched: set[tuple[Path, bool]] = set()
        """Each folder, and whether those inside it are watched too."""
        self.last_good: dict[str, Declared] = {}
        """The version before each reload, to go back to if the new one fails as it runs."""
        self.reloaded_at: dict[str, int] = {}
        """The run's tick at each mod's latest reload."""
        self.last_loaded: tuple[object, object] = None, None
        """The `LoadedMods` and their members at the last poll. New ones may have new folders."""

    def close(self) -> None:
        self.stopping.set()
        for thread in self.threads:
            thread.join()

    def poll(self) -> None:
        """Apply what has been saved since the last frame."""
        loaded = self.shell.session.run.loaded
        if self.last_loaded[0] is not loaded:
            self.last_good.clear()
        if self.last_loaded != (loaded, loaded.members):
            self.last_loaded = loaded, loaded.members
            self._watch_new_folders()
        for name in list(self.last_good):
            if (member := loaded.member(name)) and member.drawing_failed:
                self._go_back(member, self.last_good.pop(name))
        paths: set[Path] = set()
        while not self.saved.empty():
            paths |= self.saved.get()
        if paths:
            self.apply(paths)

    def apply(self, paths: set[Path]) -> None:
        shell = self.shell
        paths = {path for path in paths if not path.name.startswith(".")}
        art = [path for path in paths if _is_art(path)]
        saved = {
            mod.name for mod in shell.session.mods if any(self._uses(mod, path) for path in paths)
        }
        if art or saved:
            shell.reporter.forget()
            failures = shell.session.run.loaded.failures
            failures[:] = [failure for failure in failures if failure.mod not in saved]
        reloaded: set[str] = set()
        for mod in list(shell.session.mods):
            # One that follows a reloaded mod may hold its old classes.
            if (mod.name in saved or reloaded & set(mod.follows)) and self._reload(mod):
                reloaded.add(mod.name)
        if reloaded:
            # An old version's classes and modules are cycles, which would wait for the run's end.
            gc.collect()
            if not shell.session.flying:
                shell.refresh()
        if art:
            self._reload_art(min(art).name)
        self._watch_new_folders()

    def _uses(self, mod: Mod, path: Path) -> bool:
        code = mod.owns(path) and path.suffix.lower() == ".py"
        return code or path in self.shell.session.run.loaded.files.get(mod.name, ())

    def _watch_new_folders(self) -> None:
        """Watch every folder that the mods use now."""
        shell = self.shell
        # Editors save by renaming, which ends a watch on the file itself: watch its folder.
        files = [file for used in shell.session.run.loaded.files.values() for file in used]
        wanted = {
            (FOLDER, True),
            *((mod.file.parent, mod.is_package) for mod in shell.session.mods),
        }
        wanted |= {(file.parent, False) for file in files}
        for recursive in (True, False):
            new = {one for one in wanted - self.watched if one[1] == recursive and one[0].is_dir()}
            if new:
                self.watched |= new
                arguments = [folder for folder, _ in new], recursive
                self.threads.append(Thread(target=self._watch, args=arguments, daemon=True))
                self.threads[-1].start()

    def _watch(self, folders: list[Path], recursive: bool) -> None:
        for changes in watchfiles.watch(
            *folders,
            # The default filter drops everything under a .venv, where an installed game lives.
            watch_filter=None,
            debounce=200,
            step=40,
            recursive=recursive,
            stop_event=self.stopping,
            ignore_permission_denied=True,
        ):
            self.saved.put({Path(path) for _, path in changes})

    def _reload(self, mod: Mod) -> bool:
        shell = self.shell
        mod, old = replace(mod), shell.session.run.loaded.member(mod.name)
        try:
            if not reload_mod(shell.session.run, mod):
                return False
        except RestartNeededError as reason:
            self._restart(mod, reason)
            return False
        # A version that never ran a tick, as when it is saved over in a pause, may not be good.
        now = shell.session.run.progress.ticks
        untried = mod.name in self.last_good and self.reloaded_at[mod.name] == now
        if old and not old.drawing_failed and not untried:
            self.last_good[mod.name] = old
        self.reloaded_at[mod.name] = now
        self._use_from_now_on(mod)
        shell.reporter.notice(f"Reloaded {mod.name}.", NOTICE_TIME)
        return True

    def _go_back(self, broken: Declared, good: Declared) -> None:
        try:
            if not swap(self.shell.session.run, broken, good):
                return
            self._use_from_now_on(good.mod)
        except RestartNeededError as reason:
            self._restart(good.mod, reason)
        self.shell.reporter.notices.pop(f"Reloaded {good.mod.name}.", None)
        self.shell.reporter.notice(f"Running the last good {good.mod.name}.")

    def _use_from_now_on(self, mod: Mod) -> None:
        """Retries and later stages use this version too."""
        shell = self.shell
        shell.session.mods[:] = [
            mod if other.name == mod.name else other for other in shell.session.mods
        ]
        shell.session.run.mods = [
            mod if other.name == mod.name else other for other in shell.session.run.mods
        ]
        shell.session.bind()

    def _restart(self, mod: Mod, reason: RestartNeededError) -> None:
        self._use_from_now_on(mod)
        if isinstance(self.shell.screen, Title | ModPage):
            self.shell.session.open_run(self.shell.session.run.start)
            self.shell.refresh()
            return
        start = msgspec.structs.replace(self.shell.session.run.stage_start, dropped=())
        try:
            self.shell.play(start)
        except ValueError:
            # The stage or an upgrade of the record has gone with the edit.
            self.shell.play(start.beginning())
        self.shell.reporter.tell(f"Restarted the run, because {reason}.")

    def _reload_art(self, name: str) -> None:
        shell = self.shell
        try:
            for table in sorted(FOLDER.glob("sky/[!.]*.toml")):
                read_scenery(table)
            shell.session.run.loaded.reread_base()
            reread_sprites()
            reread_looks()
            shell.session.run.refresh()
            if shell.painter:
                shell.painter.reload()
        except Exception as error:
            # Whatever an artist's half-finished save raises, the last good picture stays up.
            cause = " ".join(str(error).partition("----")[0].split())[:300]
            shell.reporter.tell(f"Not reloaded after {name}: {cause}", details=str(error))
        else:
            shell.reporter.notice(f"Reloaded {name}.", NOTICE_TIME)


def _is_art(path: Path) -> bool:
    folders = (FOLDER / name for name in ("shaders", "sky", "sprites"))
    return path.suffix.lower() in ART and any(map(path.is_relative_to, folders))
