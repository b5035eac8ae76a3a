"""A mod as it lies on disk. Nothing here runs it."""

import ast
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import CodeType

from game.names import plain_name

NAMESPACE = "warpbrood_mods"
RESERVED = re.compile(r"warpbrood|con|prn|aux|nul|(com|lpt)\d")
"""Not for a new mod: the base game's name, and those that Windows keeps for devices."""

Where = tuple[str, int]
"""A file, and a line in it."""


@dataclass(frozen=True)
class Mod:
    name: str
    file: Path
    """A .py file, or a package's __init__.py."""
    source: str = "--mod"
    """Where it was found: "user", "installed", "example", "--mod" or "built in"."""
    enabled: bool = True
    settings: Mapping[str, object] = field(default_factory=dict)
    installed_as: str | None = None
    """The module's own name, for a mod in a wheel."""
    setup: str = "setup"
    """The name of its function, which an entry point may give."""
    problem: str | None = None
    """Why it cannot load, where that shows before it is run."""
    copy_of: str | None = None
    """The name of the mod that this is a second copy of."""
    hangs: dict[str, Exception] = field(default_factory=dict, init=False, compare=False, repr=False)
    """The error of each phase in which it has hung. Later runs leave that phase's code out."""
    _sources: dict[Path, bytes] = field(default_factory=dict, init=False, compare=False, repr=False)
    _codes: dict[Path, CodeType] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    @classmethod
    def from_source(cls, name: str, source: bytes) -> "Mod":
        """One that is not on the disk yet."""
        mod = cls(name, Path(f"{name}.py"))
        mod._sources[mod.file] = source
        return mod

    @property
    def module(self) -> str:
        """Under a namespace, so that a mod named random.py shadows nothing."""
        return self.installed_as or f"{NAMESPACE}.{self.name.replace('.', '_')}"

    @property
    def is_package(self) -> bool:
        return self.file.name == "__init__.py"

    @property
    def path(self) -> Path:
        """Its one file, or its package's folder."""
        return self.file.parent if self.is_package else self.file

    def files(self, *suffixes: str) -> list[Path]:
        """Its one file, or its package's files of these kinds, in the same order on any system."""
        if not self.is_package:
            return [self.file]
        found = (file for file in self.path.rglob("[!.]*") if file.suffix in suffixes)
        return sorted(found, key=Path.as_posix)

    def owns(self, path: str | Path) -> bool:
        return Path(path).is_relative_to(self.path)

    def has_module(self, name: str) -> bool:
        return f"{name}.".startswith(f"{self.module}.")

    def read(self, path: Path) -> bytes:
        """One of its files as first read: a save cannot change it between stages or retries.

        A copy made with `dataclasses.replace` reads them anew.
        """
        if path not in self._sources:
            self._sources[path] = path.read_bytes()
        return self._sources[path]

    def compiled(self, path: Path) -> CodeType:
        if path not in self._codes:
            self._codes[path] = compile(self.read(path), path, "exec", dont_inherit=True)
        return self._codes[path]

    @property
    def description(self) -> str:
        line = (ast.get_docstring(self._tree) or "").strip().partition("\n")[0]
        return "".join(letter for letter in " ".join(line.split()) if letter.isprintable())

    @property
    def follows(self) -> list[str]:
        return [*self.listed("NEEDS"), *self.listed("AFTER")]

    def listed(self, constant: str) -> list[str]:
        """The mods named by a line such as `NEEDS = ["ricochet"]`."""
        with suppress(OSError):
            if constant.encode() not in self.read(self.file):
                return []  # Most name none, and this spares parsing them.
        for statement in self._tree.body:
            match statement:
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ) if name == constant:
                    texts = [
                        node.value for node in ast.walk(value) if isinstance(node, ast.Constant)
                    ]
                    return [mod_name(str(text)) for text in texts if text]
        return []

    @property
    def sets_up(self) -> bool:
        """Whether it may have a `setup`, as far as shows without running it."""
        for node in ast.walk(self._tree):
            match node:
                case ast.FunctionDef("setup") | ast.Name("setup", ast.Store()):
                    return True
                case ast.alias("setup" | "*") | ast.alias(_, "setup"):
                    return True
        return self.flaw is not None

    @property
    def flaw(self) -> str | None:
        """Why its file cannot be parsed, if it cannot."""
        error = self._parsed
        if isinstance(error, Exception) and re.search("null bytes|'utf-8' codec", str(error)):
            return f"{self.file.name}: it is not UTF-8 text"
        if isinstance(error, SyntaxError):
            return f"{self.file.name}:{error.lineno or 1}: {error.msg}"
        return str(error) if isinstance(error, Exception) else None

    @property
    def _tree(self) -> ast.Module:
        return ast.Module([], []) if isinstance(self._parsed, Exception) else self._parsed

    @cached_property
    def _parsed(self) -> ast.Module | Exception:
        try:
            return ast.parse(self.read(self.file), self.file)
        except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return error


def mod_name(typed: str) -> str:
    """A mod may be named by its file too."""
    return plain_name(typed).removesuffix(".py")


def mod_at(path: Path, source: str = "--mod") -> Mod:
    """The mod that a file or a package's folder holds."""
    path = path.absolute()
    if path.name == "__init__.py":
        path = path.parent
    if path.is_dir():
        return Mod(plain_name(path.resolve().name), path.resolve() / "__init__.py", source)
    return Mod(plain_name(path.stem), path.resolve(), source)


BASE = Mod("warpbrood", Path(__file__).parents[1] / "base.py", "built in")
