"""`play --watch`: mods, shaders, tables and images take effect as they are saved."""

from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

import watchfiles

from game.mods.mod import Mod
from game.mods.reload import RestartNeededError, reload_mod
from game.shell import Shell
from resources import FOLDER
from resources.pictures import reread_sprites

NOTICE_TIME = 2.0


class Watcher:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.saved: SimpleQueue[set[Path]] = SimpleQueue()
        self.stopping = Event()
        # Editors save by renaming, which ends a watch on the file itself: watch its folder.
        trees = [FOLDER, *(mod.file.parent for mod in shell.mods if mod.is_package)]
        files = [mod.file for mod in shell.mods]
        files += [file for member in shell.run.roster.members for file in member.files]
        folders = {file.parent for file in files if file.parent.is_dir()}
        self.threads = [
            Thread(target=self._watch, args=(paths, recursive), daemon=True)
            for paths, recursive in ((trees, True), (folders, False))
        ]
        for thread in self.threads:
            thread.start()

    def close(self) -> None:
        self.stopping.set()
        for thread in self.threads:
            thread.join()

    def poll(self) -> None:
        """Apply what has been saved since the last frame."""
        paths: set[Path] = set()
        while not self.saved.empty():
            paths |= self.saved.get()
        if paths:
            self.apply(paths)

    def apply(self, paths: set[Path]) -> None:
        shell = self.shell
        used = {member.mod.name: member.files for member in shell.run.roster.members}
        stale: list[str] = []
        for number, mod in enumerate(shell.mods):
            code = any(mod.owns(path) and path.suffix.lower() == ".py" for path in paths)
            needs = set(stale) & set(mod.listed("NEEDS"))
            if code or needs or paths.intersection(used.get(mod.name, ())):
                stale.append(mod.name)
                shell.mods[number] = replace(mod)  # A copy reads the file again.
                self._reload(shell.mods[number])
        if any(path.is_relative_to(FOLDER) and path.suffix not in (".py", "") for path in paths):
            self._repaint()

    def _watch(self, paths: list[Path], recursive: bool) -> None:
        for changes in watchfiles.watch(
            *paths, debounce=200, step=40, recursive=recursive, stop_event=self.stopping
        ):
            self.saved.put({Path(path) for _, path in changes})

    def _reload(self, mod: Mod) -> None:
        shell = self.shell
        shell.reporter.forget()
        shell.run.roster.failures.clear()
        try:
            if reload_mod(shell.run, mod):
                shell.bind()
                shell.reporter.notice(f"Reloaded {mod.name}.", NOTICE_TIME)
        except RestartNeededError as reason:
            shell.play(shell.run.stage_start)
            shell.reporter.tell(f"Restarted the run, because {reason}.")

    def _repaint(self) -> None:
        shell = self.shell
        shell.reporter.forget()
        try:
            shell.run.roster.reread_base()
            reread_sprites()
            shell.run.refresh()
            if shell.painter:
                shell.painter.reload()
        except Exception as error:
            # Whatever an artist's half-finished save raises, the last good picture stays up.
            shell.reporter.tell(" ".join(f"Not reloaded: {error}".split())[:400])
        else:
            shell.reporter.notice("Reloaded the art.", NOTICE_TIME)
