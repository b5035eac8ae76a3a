"""Executes a mod afresh from its source, for each run and each reload."""

import sys
from collections.abc import Sequence
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from types import CodeType, ModuleType

from game.mods.mod import NAMESPACE, Mod


class _FreshLoader(SourceFileLoader):
    """Never reads a .pyc file: one goes stale after a second edit within the same second."""

    def get_code(self, fullname: str) -> CodeType:
        return _compiled(self.get_data(self.path), self.path)


class _SubmoduleFinder:
    """Gives the files inside a mod's package the same loader."""

    def __init__(self) -> None:
        self.packages: set[str] = set()

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(tuple(self.packages)):
            return None
        PathFinder.invalidate_caches()
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _FreshLoader(name, spec.origin)
        return spec


@lru_cache(maxsize=128)
def _compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


_finder = _SubmoduleFinder()
sys.meta_path.insert(0, _finder)
_namespace = sys.modules[NAMESPACE] = module_from_spec(ModuleSpec(NAMESPACE, None, is_package=True))


def modules_of(mod: Mod) -> dict[str, ModuleType]:
    """A mod's modules as they were last executed."""
    names = [mod.module]
    if mod.is_package:
        names += [name for name in sys.modules if name.startswith(mod.module + ".")]
    return {name: sys.modules[name] for name in names if name in sys.modules}


def install(mod: Mod, modules: dict[str, ModuleType]) -> None:
    """Make these the mod's modules, and no others."""
    for name in modules_of(mod):
        del sys.modules[name]
    sys.modules.update(modules)
    vars(_namespace).pop(mod.name, None)
    if mod.module in modules:
        setattr(_namespace, mod.name, modules[mod.module])


def execute(mod: Mod) -> ModuleType:
    spec = spec_from_file_location(
        mod.module, mod.file, loader=_FreshLoader(mod.module, str(mod.file))
    )
    assert spec and spec.loader
    module = module_from_spec(spec)
    install(mod, {mod.module: module})
    if mod.is_package:
        _finder.packages.add(mod.module + ".")
    spec.loader.exec_module(module)
    return module
