"""Turns a mod's widgets into the items of the game's menus."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from game.interface.widgets import Item, cycled
from game.interface.widgets.theme import CONTENT, HUES
from game.mods.failure import ModError
from game.mods.widgets import (
    KINDS,
    Build,
    Button,
    Card,
    Choice,
    Control,
    Field,
    Screen,
    Switch,
    Text,
    Widget,
)
from game.suggest import nearest
from resources.font import LARGE
from resources.pictures import Art, has_sprite, sprite_names

MOST_WIDGETS = 500
TEXT_WIDTH = CONTENT.width - 19
ICON_WIDTH = 13


def widgets_of(build: Build, screen: Screen, art: Art) -> list[Widget]:
    """Runs the mod's code."""
    made, widgets = build(screen), []
    if not isinstance(made, Iterable):
        raise ModError(f"a screen's function yields its widgets, and this one returned {made!r}")
    for widget in islice(made, MOST_WIDGETS + 1):
        if problem := _problem(widget, art):
            # A generator is still at the line that yielded it.
            frame = getattr(made, "gi_frame", None)
            raise ModError(problem, frame and (frame.f_code.co_filename, frame.f_lineno))
        widgets.append(widget)
    if len(widgets) > MOST_WIDGETS:
        raise ModError(f"a screen may have {MOST_WIDGETS} widgets")
    return widgets


def text_items(text: Text) -> list[Item]:
    width, hue = TEXT_WIDTH - ICON_WIDTH * bool(text.icon), HUES.get(text.color)
    first, *rest = (not text.value and LARGE.wrapped(text.text[:2000], width)) or [text.text]
    more = [Item(line, hue=hue, indent=bool(text.icon)) for line in rest]
    return [Item(first, icon=text.icon, value=text.value, hue=hue), *more]


def control_item(
    control: Control, press: Callable[..., None], type_in: Callable[[Field], None]
) -> Item:
    """`press` takes the mod's function and its argument."""
    item = Item(control.label, note=control.note, icon=control.icon, dim=not control.enabled)
    match control:
        case Card():
            item.note = control.note or control.text
            item.choose, item.dim = partial(press, control.press), item.dim or control.is_maxed
        case Button():
            item.choose, item.value = partial(press, control.press), control.value
        case Switch():
            item.switch, item.value = bool(control.on), "ON" if control.on else "OFF"
            item.adjust = lambda step: press(control.change, not control.on)
        case Choice():
            item.value = str(control.value).upper()
            beside = partial(cycled, control.value, control.options)
            item.adjust = lambda step: press(control.change, beside(step))
        case Field():
            item.choose, item.value = partial(type_in, control), control.value or "EMPTY"
    if item.dim:
        item.choose = item.adjust = None
    return item


def _problem(widget: object, art: Art) -> str | None:
    if not isinstance(widget, KINDS):
        return f"a screen is made of {', '.join(kind.__name__ for kind in KINDS)}: not {widget!r}"
    for sprite in (getattr(widget, field, "") for field in ("icon", "picture")):
        if sprite and sprite not in art and not has_sprite(sprite):
            return f"there is no sprite {sprite!r}: {nearest(sprite, [*art, *sprite_names()])}"
    return None
