"""Small live pictures of what the options do, by the options' table."""

from collections.abc import Callable
from math import sin

from game.interface.widgets import Box, Ui, fill, plate
from game.interface.widgets.theme import BLUE, GOLD, GREY, VIOLET

LARGEST_SCALE = 12
GHOST_LEADS = {"best": 16, "expert": 40}


def _sound(ui: Ui, box: Box) -> None:
    """Two banks of level meters: the music's, and the effects'."""
    banks = ((ui.options.music, VIOLET, box.x + 12), (ui.options.effects, GOLD, box.middle_x + 6))
    for volume, hue, left in banks:
        for bar in range(12):
            swing = 0.7 + 0.3 * sin(bar * 2.1 + left + ui.time * (2 + bar % 3))
            height = round(volume / 100 * swing * (box.height - 12))
            fill(ui, Box(left + bar * 7, box.y + 5, 5, height), hue.mid)
            fill(ui, Box(left + bar * 7, box.y + 6 + height, 5, 1), hue.pale)


def _window(ui: Ui, box: Box) -> None:
    """A monitor, and the game's window on it."""
    monitor = Box(box.middle_x - 28, box.y + 7, 56, 31)
    fill(ui, Box(box.middle_x - 3, box.y + 3, 6, 4), GREY.mid)
    fill(ui, Box(box.middle_x - 12, box.y + 2, 24, 2), GREY.bright)
    plate(ui, monitor, GREY, "chosen")
    share = 1 if ui.options.fullscreen else 0.35 + 0.55 * (ui.options.scale or 4) / LARGEST_SCALE
    game = monitor.inset(2 + round(26 * (1 - share)), 2 + round(14 * (1 - share)))
    plate(ui, game, VIOLET, "chosen")
    ui.hud.sprite("ship", game.middle_x, game.middle_y)


def _assists(ui: Ui, box: Box) -> None:
    """The ship at the game's speed, and the ghost ahead of it."""
    hud, x, y = ui.hud, box.middle_x - 20, box.middle_y - 3
    speed = ui.options.game_speed
    for star in range(9):
        along = box.x + 4 + (star * 61 - ui.time * speed) % (box.width - 26)
        up = box.y + 5 + star * 13 % (box.height - 10)
        hud.streak(along + speed / 6, up, along, up, GREY.pale, 0.7)
    if lead := GHOST_LEADS.get(ui.options.ghost):
        hud.sprite("ship", x + lead, y + 7, alpha=0.45)
    if ui.options.practice:
        hud.ring(x, y, 12, BLUE.bright)
    hud.streak(x - speed / 2, y, x, y, BLUE.bright)
    hud.sprite("ship", x, y)


PREVIEWS: dict[str, Callable[[Ui, Box], None]] = {
    "sound": _sound,
    "window": _window,
    "assists": _assists,
}
