"""A mod as it lies on disk. Nothing here runs it."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.names import plain_name

NAMESPACE = "warpbrood_mods"


@dataclass(frozen=True)
class Mod:
    name: str
    file: Path
    """A .py file, or a package's __init__.py."""
    source: str = "--mod"
    enabled: bool = True
    settings: Mapping[str, object] = field(default_factory=dict)
    installed_as: str | None = None
    """The module's own name, for a mod in a wheel."""
    problem: str | None = None
    """Why it cannot load, where that shows before it is run."""

    @property
    def module(self) -> str:
        """Under a namespace, so that a mod named random.py shadows nothing."""
        return self.installed_as or f"{NAMESPACE}.{self.name.replace('.', '_')}"

    @property
    def is_package(self) -> bool:
        return self.file.name == "__init__.py"

    def owns(self, path: str | Path) -> bool:
        return Path(path).is_relative_to(self.file.parent if self.is_package else self.file)

    @property
    def description(self) -> str:
        return (ast.get_docstring(self._tree) or "").partition("\n")[0]

    def listed(self, constant: str) -> list[str]:
        """The mods named by a line such as `NEEDS = ["ricochet"]`."""
        for statement in self._tree.body:
            match statement:
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ) if name == constant:
                    texts = [
                        node.value for node in ast.walk(value) if isinstance(node, ast.Constant)
                    ]
                    return [plain_name(str(text)) for text in texts]
        return []

    @cached_property
    def _tree(self) -> ast.Module:
        # A file that cannot be parsed is reported when it is loaded.
        with suppress(OSError, SyntaxError, ValueError, RecursionError):
            return ast.parse(self.file.read_bytes())
        return ast.Module([], [])


def mod_at(path: Path, source: str = "--mod") -> Mod:
    """The mod that a file or a package's folder holds."""
    path = path.absolute()
    if path.name == "__init__.py":
        path = path.parent
    if path.is_dir():
        return Mod(plain_name(path.resolve().name), path.resolve() / "__init__.py", source)
    return Mod(plain_name(path.stem), path.resolve(), source)


BASE = Mod("warpbrood", Path(__file__).parents[1] / "base.py", "built in")
