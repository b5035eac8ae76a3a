"""Puts a download into the player's folder, whole or not at all. Nothing is ever deleted."""

import os
import shutil
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.mods.copies import ENTRY, files_of, original_name, same_files
from game.mods.folder import mod_paths, mods_folder
from game.mods.installing.downloads import Download
from game.mods.installing.unpacking import InstallError
from game.mods.mod import mod_at
from game.storage.files import cause_of, first_free
from game.storage.home import home

RIGHTS = "A mod runs with your rights: it can read and delete your files, and use the network."
KEPT = "mods-replaced"
"""The folder, beside `mods`, that gets whatever a new mod takes the place of."""


@dataclass(frozen=True)
class Installed:
    path: Path
    kept: Path | None
    """The folder that has what it replaced."""


def installed_as(download: Download) -> str | None:
    """The name of the player's mod that has just these files, if there is one."""
    paths = [path for path in mod_paths(mods_folder()) if not _is_origin(path, download)]
    if (own := _target(download)).exists():
        paths.insert(0, own)
    mods = map(mod_at, paths)
    return next((mod.name for mod in mods if same_files(files_of(mod), download.files)), None)


def earlier_versions(download: Download) -> list[Path]:
    """The player's mods that it would replace."""
    return [
        path
        for path in mod_paths(mods_folder())
        if download.name in (mod_at(path).name, original_name(path.name))
    ]


def install(download: Download) -> Installed:
    """Raises InstallError, and then all is as it was."""
    target = _target(download)
    in_the_way = {*earlier_versions(download), *filter(os.path.lexists, [target])}
    # A zip or a misnamed file in the folder would otherwise go on being complained of.
    in_the_way |= {path for path in mods_folder().glob("*") if _is_origin(path, download)}
    folders = (home() / KEPT / f"{download.name}-{number}" for number in count(1))
    kept = first_free(folders) if in_the_way else None
    try:
        mods_folder().mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".adding-", dir=mods_folder()) as draft, ExitStack() as undo:
            written = _write(download, Path(draft) / target.name)
            if kept:
                kept.mkdir(parents=True)
                undo.callback(os.removedirs, kept)
                for path in in_the_way:
                    shutil.move(path, kept / path.name)
                    undo.callback(shutil.move, kept / path.name, path)
            written.rename(target)
            undo.pop_all()
    except OSError as error:
        raise InstallError(f"it cannot be written: {cause_of(error)}") from None
    return Installed(target, kept)


def _target(download: Download) -> Path:
    """A script with data becomes a folder, so that two mods' files never collide."""
    return mods_folder() / (download.name + (".py" if len(download.files) == 1 else ""))


def _write(download: Download, path: Path) -> Path:
    for name, data in download.files.items():
        file = path if download.files.keys() == {ENTRY} else path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    return path


def _is_origin(path: Path, download: Download) -> bool:
    origin = download.origin
    return path.name == origin.name and path.parent.resolve() == origin.parent.resolve()
