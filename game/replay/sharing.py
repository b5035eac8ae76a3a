"""A screenshot or a GIF from a run in progress, made while play goes on."""

import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from PIL import Image

from game.mods.mod import Mod
from game.own_command import own_command
from game.replay.files import encode
from game.replay.format import Replay, ReplayError
from game.replay.library import unused
from game.storage.files import PNG, writing
from game.storage.home import home

SCREENSHOT_SCALE = 4
CLIP_SECONDS = 10


class Sharing:
    def __init__(self) -> None:
        self.workers = ThreadPoolExecutor(2)
        self.jobs: list[Future[Path]] = []
        self.filming: Future[Path] | None = None

    def screenshot(self, picture: Image.Image) -> None:
        self.jobs.append(self.workers.submit(_save_png, picture, _new_path("png")))

    def clip(self, replay: Replay, mods: Sequence[Mod], end: float) -> bool:
        """The seconds before `end`. False while the last one is still being made."""
        if self.filming and not self.filming.done():
            return False
        self.filming = self.workers.submit(_make_gif, replay, mods, end, _new_path("gif"))
        self.jobs.append(self.filming)
        return True

    def news(self) -> list[str]:
        """A line for each job that has ended since the last call."""
        lines = []
        for job in [job for job in self.jobs if job.done()]:
            self.jobs.remove(job)
            try:
                lines.append(f"Saved {job.result()}")
            except (ReplayError, OSError) as error:
                lines.append(f"Not saved: {error}")
        return lines


def _new_path(suffix: str) -> Path:
    stem = f"{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3]
    return unused(home() / "pictures" / f"{stem}.{suffix}")


def _save_png(picture: Image.Image, path: Path) -> Path:
    with writing(path, PNG) as file:
        picture.save(file, "PNG", compress_level=3)
    return path


def _make_gif(replay: Replay, mods: Sequence[Mod], end: float, path: Path) -> Path:
    """Another process of the game draws it, at low priority."""
    span = [f"--from={max(0.0, end - CLIP_SECONDS)}", f"--to={end}"]
    named = [f"--mod={mod.file}" for mod in mods if mod.source == "--mod"]
    with subprocess.Popen(
        own_command("replay", "-", f"--gif={path}", *span, *named),
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    ) as process:
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, process.pid, 19)
        _, said = process.communicate(encode(replay))
    if process.returncode:
        last_line = said.decode(errors="replace").strip().rpartition("\n")[2]
        raise ReplayError(last_line.removeprefix("warpbrood: "))
    return path
