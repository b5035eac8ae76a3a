"""A mod's shader: its source and the values of its uniforms. systems/render/ compiles it."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from math import isfinite
from numbers import Real
from pathlib import Path
from typing import NamedTuple

GIVEN = {"canvas_size": "vec2", "window_size": "vec2", "time": "float"}
"""The uniforms that the game sets."""
COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
UNIFORMS = re.compile(r"\buniform\s+(?:(?:low|medium|high)p\s+)?(\w+)\s+([^;{]+);")
DECLARED = re.compile(r"\s*(\w+)\s*(?:\[\s*([^\]]*?)\s*\])?")
SETTABLE = re.compile(r"float|int|bool|i?vec[234]")
LOGGED_ERRORS = (
    re.compile(r"\b\d+:(\d+)\(\d+\): (?:preprocessor )?error: (.+)"),  # Mesa
    re.compile(r"\b\d+\((\d+)\) ?: (?:fatal )?error \w+: (.+)"),  # NVIDIA
    re.compile(r"ERROR: \d+:(\d+): (?:error\(#\d+\) )?(.+)"),  # AMD, Apple and Intel
)


class Uniform(NamedTuple):
    kind: str
    length: str | None
    """As it is written between an array's brackets."""


class ShaderError(Exception):
    """What the driver refused, and on which line of the mod's file."""

    def __init__(self, cause: str, line: int, log: str) -> None:
        super().__init__(cause)
        self.line, self.log = line, log


class Shader:
    """What `app.add_shader` gives. `set(name=value)` sets uniforms; `on = False` skips the pass."""

    def __init__(
        self, path: Path, source: str, coarse: bool = False, under_hud: bool = False
    ) -> None:
        self.path, self.on = path, True
        self.coarse, self.under_hud = coarse or under_hud, under_hud
        # Some drivers refuse any letter outside ASCII, even in a comment. Each line stays in place.
        source = re.sub(r"\r\n?", "\n", source)
        code = COMMENT.sub(lambda comment: " " + "\n" * comment[0].count("\n"), source)
        code = re.sub(r"[^\n\t -~]", lambda odd: " " if odd[0].isspace() else "@", code)
        self.code = re.sub(r"(?m)^[ \t]*#[ \t]*version\b.*", "", code)
        if "\0" in source:
            raise ValueError(f"{path.name} is not UTF-8 text: save it as UTF-8")
        if not self._line_of("shade") or self._line_of("main"):
            raise ValueError(f"{path.name} needs a function `vec3 shade(vec2 uv)`, and no `main`")
        self.uniforms = _uniforms(self.code)
        self.values: dict[str, list[float]] = {}

    def set(self, **uniforms: object) -> None:
        """Each is a number, a tuple for a vector, or a list for an array, which zeros fill up."""
        for name, value in uniforms.items():
            self.values[name] = _numbers(name, self._settable(name), value)

    def error_from(self, log: str, lines_before: int) -> ShaderError:
        """The first error in a driver's log. The game put some lines before the mod's."""
        cause, line = " ".join(log.split()), self._line_of("shade")
        if found := next(filter(None, (pattern.search(log) for pattern in LOGGED_ERRORS)), None):
            last = self.code.rstrip().count("\n") + 1
            cause, line = found[2].strip(), min(max(1, int(found[1]) - lines_before), last)
        return ShaderError(cause, line, f"{log}\nThe file begins on line {lines_before + 1}.")

    def _line_of(self, function: str) -> int:
        """0 if there is no such function."""
        match = re.search(rf"\b(?:void|float|vec\d)\s+{function}\s*\(", self.code)
        return self.code.count("\n", 0, match.start()) + 1 if match else 0

    def _settable(self, name: str) -> Uniform:
        if name in GIVEN:
            raise ValueError(f"the game sets {name}: give your uniform another name")
        if name not in self.uniforms:
            near = get_close_matches(name, self.uniforms, 1)
            hint = f"did you mean {near[0]}?" if near else f"add `uniform float {name};`"
            raise ValueError(f"{self.path.name} has no uniform {name!r}: {hint}")
        kind, length = uniform = self.uniforms[name]
        if not SETTABLE.fullmatch(kind) or not (length is None or length.isdigit()):
            raise ValueError(
                f"{name} cannot be set: only a float, an int, a bool or a vector can, "
                "or an array of them whose length is written as a number"
            )
        return uniform


def _uniforms(code: str) -> dict[str, Uniform]:
    found = {}
    for kind, names in UNIFORMS.findall(code):
        for part in re.sub(r"\(.*?\)", "", names, flags=re.DOTALL).split(","):
            if match := DECLARED.match(part):
                found[match[1]] = Uniform(kind, match[2])
    return found


def _numbers(name: str, uniform: Uniform, value: object) -> list[float]:
    kind, length = uniform
    size = int(kind[-1]) if "vec" in kind else 1
    items = [_listed(item) for item in (_listed(value) if length else [value])]
    numbers = [number for item in items for number in item if isinstance(number, Real)]
    fits = len(items) <= int(length or 1) and all(len(item) == size for item in items)
    if not (fits and len(numbers) == len(items) * size and all(map(isfinite, numbers))):
        wanted = f"{kind}[{length}]" if length else kind
        raise ValueError(f"the uniform {name} is declared as {wanted}, and cannot be {value!r}")
    convert = float if kind.startswith(("float", "vec")) else round
    zeros = [0] * (size * int(length or 1) - len(numbers))
    return [convert(float(number)) for number in numbers] + zeros


def _listed(value: object) -> list[object]:
    return list(value) if isinstance(value, Iterable) else [value]
