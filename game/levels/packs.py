"""A pack is a folder of level files, in the order of their names. So is the player's own."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from components.level import Design
from game.levels.file import read_level
from game.levels.limits import LevelError
from game.names import clean_seed
from game.storage.files import first_free
from game.storage.home import home

LONGEST_STEM = 40


@dataclass(frozen=True)
class Pack:
    name: str
    folder: Path
    line: str = ""
    from_mod: bool = False
    """Only then may its levels have a mod's bugs and terrain."""

    def files(self) -> list[Path]:
        """Numbers in their names count as numbers, so 10 follows 9."""
        files = []
        with suppress(OSError):
            files = [
                path
                for path in self.folder.iterdir()
                if path.suffix.lower() == ".toml" and path.name[0] != "." and path.is_file()
            ]
        return sorted(files, key=lambda path: re.sub(r"\d+", _padded, path.name.lower()))

    def levels(self, problems: list[str]) -> dict[Path, Design]:
        """Those that can be flown. What is wrong with the others is added to `problems`."""
        levels = {}
        for path in self.files():
            try:
                levels[path] = read_level(path, self.from_mod)
            except LevelError as error:
                problems.append(f"{path}: {error}")
        return levels


def own_folder() -> Path:
    return home() / "levels"


def own_pack() -> Pack:
    return Pack("my levels", own_folder(), "Yours, and those that you were sent.")


def free_path(name: str) -> Path:
    """For a new file among the player's levels. Whatever the name is, it stays in that folder."""
    stem = "-".join(re.findall("[a-z0-9]+", name.lower()))[:LONGEST_STEM]
    # Windows keeps names such as con and lpt1 for its devices.
    stem = stem if len(stem) > len("lpt1") else f"level-{stem}".rstrip("-")
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return first_free(own_folder() / f"{each}.toml" for each in stems)


def named(name: str, levels: Iterable[Design]) -> Design | None:
    """The first with that name. Failing that, letter case and punctuation make no difference."""
    levels = list(levels)
    exact = (level for level in levels if level.name == name)
    alike = (level for level in levels if _bare(level.name) == _bare(name) != "")
    return next(chain(exact, alike), None)


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", clean_seed(name))


def _padded(number: re.Match[str]) -> str:
    return number[0].zfill(9)
