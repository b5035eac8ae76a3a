"""The values that a mod's setting may have, and how the Mods screen steps through them."""

from math import floor, isfinite, log10

from game.mods.declared import Setting, Value
from game.names import plain_name, typed
from game.suggest import nearest

MOST_STEPS = 20
"""Across a range that names no step."""


def check_setting(name: str, setting: Setting) -> None:
    """Raises ValueError if what a mod declared does not fit together."""
    default, choices, limits, step = setting.default, setting.choices, setting.range, setting.step
    if name == "enabled" or not isinstance(default, bool | int | float | str):
        raise ValueError("a setting is a bool, int, float or str, and is not named 'enabled'")
    if choices and default not in choices:
        raise ValueError(f"the default of {name}, {default!r}, is not among its choices")
    if limits is None and step is None:
        return
    if choices or isinstance(default, bool | str):
        raise ValueError(f"{name} cannot have a range or a step: only a number with no choices can")
    if limits is not None:
        pair = isinstance(limits, tuple | list) and len(limits) == 2
        if not (pair and all(map(_is_number, limits)) and limits[0] < limits[1]):
            raise ValueError(f"a range is (least, most), such as (1, 9), not {limits!r}")
        if not limits[0] <= default <= limits[1]:
            raise ValueError(f"the default of {name}, {default!r}, is outside its range")
    if step is not None and not (_is_number(step) and step > 0):
        raise ValueError(f"a step is a number above 0, not {step!r}")
    if isinstance(default, int) and any(number % 1 for number in (*(limits or ()), step or 0)):
        raise ValueError(f"{name} is a whole number: for fractions, make its default {default}.0")


def accepted(setting: Setting, given: object) -> Value:
    """The value that a player means, of the default's type. ValueError says why there is none."""
    value: Value = typed(given, type(setting.default))
    if setting.range and not setting.range[0] <= float(value) <= setting.range[1]:
        raise ValueError(f"{value} is not {allowed(setting)}")
    if not setting.choices or value in setting.choices:
        return value
    by_name = {plain_name(str(choice)): choice for choice in setting.choices}
    if isinstance(value, str) and plain_name(value) in by_name:
        return by_name[plain_name(value)]
    hint = nearest(str(value), map(str, setting.choices))
    raise ValueError(f"there is no {value!r}: {hint}")


def allowed(setting: Setting) -> str:
    """Its range in words, or "" if it has none."""
    return "from {} to {}".format(*setting.range) if setting.range else ""


def stepped(setting: Setting, way: int) -> Value:
    """The next value of a number or a choice, up (1) or down (-1). Choices go round."""
    value, choices = setting.value, setting.choices
    if choices:
        return choices[(choices.index(value) + way) % len(choices)]
    assert not isinstance(value, str)
    number = round(value + way * (setting.step or _usual_step(setting)), 9)
    if setting.range:
        number = min(max(number, setting.range[0]), setting.range[1])
    return round(number) if isinstance(setting.default, int) else float(number)


def _usual_step(setting: Setting) -> float:
    """A round share of its range, or else a tenth of its default."""
    size = abs(float(setting.default)) / 10 or 1
    if setting.range:
        least = (setting.range[1] - setting.range[0]) / MOST_STEPS
        power = 10.0 ** floor(log10(least))
        size = next(power * times for times in (1, 2, 5, 10) if power * times >= least * 0.999)
    return max(1, round(size)) if isinstance(setting.default, int) else size


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and isfinite(value)
