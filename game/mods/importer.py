"""Executes a mod afresh from its source, for each run and each reload."""

import builtins
import re
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from game.mods.mod import NAMESPACE, Mod
from game.names import plain_name

Modules = dict[str, ModuleType]

IMPORTED = re.compile(r"(?:\bfrom|\bimport|,)\s+(\w+)")


class _FreshLoader(SourceFileLoader):
    """Never reads a .pyc file: one goes stale after a second edit within the same second."""

    def __init__(self, mod: Mod, name: str, path: str) -> None:
        super().__init__(name, path)
        self.mod = mod

    def get_code(self, fullname: str) -> CodeType:
        return self.mod.compiled(Path(self.path))

    def exec_module(self, module: ModuleType) -> None:
        if self.mod.is_package and self._names_itself():
            vars(module)["__builtins__"] = vars(builtins) | {"__import__": self._import}
        super().exec_module(module)

    def _names_itself(self) -> bool:
        """Whether this file may import its own package, or a file of it, with no dot."""
        own = {self.mod.name, *(plain_name(path.stem) for path in self.mod.path.iterdir())}
        source = self.mod.read(Path(self.path)).decode(errors="replace")
        return not own.isdisjoint(map(plain_name, IMPORTED.findall(source)))

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        """A package may import itself or its files by the names that they had in its project."""
        try:
            return __import__(name, globals, locals, fromlist, level)
        except ModuleNotFoundError as error:
            top, mod = name.partition(".")[0], self.mod
            if level or error.name != top:
                raise
            if (mod.path / f"{top}.py").is_file() or (mod.path / top).is_dir():
                real = f"{mod.module}.{top}"
            elif plain_name(top) == mod.name:
                real = mod.module
            else:
                raise
        inner = real + name.removeprefix(top)
        __import__(inner, fromlist=fromlist)
        return sys.modules[inner if fromlist else real]


class _SubmoduleFinder:
    """Gives the files inside a mod's package the same loader."""

    def __init__(self) -> None:
        self.packages: dict[str, Mod] = {}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        for package, mod in self.packages.items():
            if name.startswith(package + "."):
                PathFinder.invalidate_caches()
                spec = PathFinder.find_spec(name, path)
                if spec and spec.origin and isinstance(spec.loader, SourceFileLoader):
                    spec.loader = _FreshLoader(mod, name, spec.origin)
                return spec
        return None


_finder = _SubmoduleFinder()
_namespace = module_from_spec(ModuleSpec(NAMESPACE, None, is_package=True))


def add_import_hooks() -> None:
    """Mods can then import each other, and the files inside their own packages."""
    sys.meta_path.insert(0, _finder)
    sys.modules[NAMESPACE] = _namespace


def remove_import_hooks() -> None:
    sys.meta_path.remove(_finder)
    forget_mods()
    del sys.modules[NAMESPACE]


def modules_of(mod: Mod) -> Modules:
    """A mod's modules as they were last executed."""
    names = [mod.module]
    if mod.is_package:
        names += [name for name in sys.modules if name.startswith(mod.module + ".")]
    return {name: sys.modules[name] for name in names if name in sys.modules}


def set_modules(mod: Mod, modules: Modules) -> None:
    """Make these the mod's modules, and no others."""
    for name in modules_of(mod):
        del sys.modules[name]
    sys.modules.update(modules)
    vars(_namespace).pop(mod.name, None)
    sys.modules.pop(f"{NAMESPACE}.{mod.name}", None)
    if mod.module in modules:
        # Other mods import it by this name, wherever it came from.
        sys.modules[f"{NAMESPACE}.{mod.name}"] = vars(_namespace)[mod.name] = modules[mod.module]
    if mod.is_package:
        _finder.packages[mod.module] = mod


def forget_mods() -> None:
    """A run's mods must not be able to import those of an earlier run."""
    for name in [name for name in sys.modules if name.startswith(NAMESPACE + ".")]:
        del sys.modules[name]
        vars(_namespace).pop(name.removeprefix(NAMESPACE + "."), None)


def execute(mod: Mod) -> ModuleType:
    loader = _FreshLoader(mod, mod.module, str(mod.file))
    spec = spec_from_file_location(mod.module, mod.file, loader=loader)
    assert spec
    module = module_from_spec(spec)
    set_modules(mod, {mod.module: module})
    loader.exec_module(module)
    return module
