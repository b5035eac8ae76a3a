"""Imports arcade without the parts that the game never uses: they cost 0.07 s and 12 MB."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

UNUSED = (
    "arcade.experimental",
    "arcade.hitbox.pymunk",
    "arcade.pymunk_physics_engine",
    "arcade.sound",
    "arcade.text",
    "arcade.tilemap",
    "pytiled_parser",
)
OPTIONAL = ("pyglet.image.codecs.gdkpixbuf2",)
"""pyglet does without these if they are missing. This one would load GTK's libraries."""


class _StandIn(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (), {"left_out_of": self.__name__})


def import_arcade() -> None:
    """A name that is left out, such as `arcade.Text`, is imported if it is ever asked for."""
    if "arcade" in sys.modules:
        return
    stand_ins: dict[str, Any] = {name: _StandIn(name) for name in UNUSED} | dict.fromkeys(OPTIONAL)
    stand_ins = {name: module for name, module in stand_ins.items() if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        names = vars(import_module("arcade"))
    finally:
        for name in stand_ins:
            del sys.modules[name]
    homes = {name: one.left_out_of for name, one in names.items() if _is_left_out(one)}
    for name in [*homes, *(name for name, one in names.items() if isinstance(one, _StandIn))]:
        del names[name]

    def look_up(name: str) -> object:
        if name in homes:
            return getattr(import_module(homes[name]), name)
        if f"arcade.{name}" in UNUSED:
            return import_module(f"arcade.{name}")
        raise AttributeError(f"module 'arcade' has no attribute {name!r}")

    names["__getattr__"] = look_up


def _is_left_out(value: object) -> bool:
    return isinstance(value, type) and "left_out_of" in vars(value)
