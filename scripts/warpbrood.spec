"""What PyInstaller puts in dist/warpbrood. `scripts/bundle` runs it."""

import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

from resources.icon import icon

ROOT = Path(SPECPATH).parent
OURS = ["components", "resources", "systems", "game"]
NOT_FOR_MODS = {
    *("antigravity", "curses", "distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data"),
    *("readline", "this", "tkinter", "_tkinter", "turtle", "turtledemo", "venv"),
}
# Python's own libraries. Any other of this machine's could clash with the player's GL driver.
KEPT_LIBRARIES = [
    "libbz2*",
    "libcrypto*",
    "libexpat*",
    "libffi*",
    "liblzma*",
    "libsqlite3*",
    "libssl*",
]

files = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for package in [*OURS, "mods"]
    for path in (ROOT / package).rglob("*")
    if path.is_file() and "__pycache__" not in path.parts
]
files += copy_metadata("warpbrood", recursive=True)
# SDL itself, without its libraries for images, fonts and music. sdl2 finds it by its path.
sdl = Path(find_spec("sdl2dll").origin).parent
for name in ("libSDL2-2.0.so", "SDL2.dll", "SDL2.framework"):
    if (path := sdl / "dll" / name).exists():
        files.append((str(path), f"sdl2dll/dll/{name if path.is_dir() else ''}"))

# A mod may import any of the game or of the standard library, and pyglet imports by name.
modules = [
    name for name in sys.stdlib_module_names - NOT_FOR_MODS if name[0] != "_" and find_spec(name)
]
for package in [*OURS, "pyglet"]:
    # Found by file, because importing pyglet's needs a display.
    home = Path(find_spec(package).origin).parent
    paths = (path.relative_to(home.parent).with_suffix("") for path in home.rglob("*.py"))
    modules += [".".join(path.parts).removesuffix(".__init__") for path in paths]

analysis = Analysis(
    [str(ROOT / "game/__main__.py")],
    pathex=[str(ROOT)],
    datas=files,
    hiddenimports=[*modules, "sdl2", "sdl2dll"],
    excludes=[*NOT_FOR_MODS, "pytest", "mypy", "setuptools"],
    # As source, since a failure is traced to a mod or to the game by its file and line.
    module_collection_mode=dict.fromkeys(OURS, "py"),
)
analysis.exclude_system_libraries(KEPT_LIBRARIES)
# arcade's own hook makes a folder of its VERSION file.
analysis.datas = [
    ("arcade/VERSION" if Path(name).match("arcade/VERSION/VERSION") else name, source, kind)
    for name, source, kind in analysis.datas
    if not name.endswith("direct_url.json")
]

picture = str(Path(workpath) / "warpbrood.png")
icon(512).save(picture)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="warpbrood",
    icon=None if sys.platform == "linux" else picture,
    hide_console="hide-early" if sys.platform == "win32" else None,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="warpbrood")
icon(512).save(Path(folder.name) / "warpbrood.png")
(Path(folder.name) / "LICENSE").write_bytes((ROOT / "LICENSE").read_bytes())
BUNDLE(folder, name="Warpbrood.app", icon=picture, info_plist={"LSBackgroundOnly": False})
