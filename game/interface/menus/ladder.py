"""The ladder, as a column at the hangar's right."""

from collections.abc import Callable
from functools import partial

from game.interface.widgets import Box, Ui, fill, halo, plate, write
from game.interface.widgets.theme import BLACK, DIM, GREY, PINK, PLAIN, WHITE
from game.progress.unlocks import EASY
from resources.font import BOLD, SMALL

LADDER = Box(280, 42, 37, 114)
PITCH, CHOSEN_HEIGHT, IN_VIEW = 7, 13, 14


def draw_ladder(
    ui: Ui, rungs: range, chosen: int, won: int | None, top: int, choose: Callable[[int], object]
) -> None:
    """Rungs up to `won` are solid, those up to `top` are hollow, and the rest are locked."""
    plate(ui, LADDER)
    write(ui, "ALERT", LADDER.middle_x, LADDER.top - 8, PINK.bright, "center", SMALL)
    first = max(0, min(rungs.index(chosen) - IN_VIEW // 2, len(rungs) - IN_VIEW))
    y = LADDER.y + 1
    for rung in rungs[first : first + IN_VIEW]:
        row = Box(LADDER.x, y, LADDER.width, CHOSEN_HEIGHT if rung == chosen else PITCH)
        ui.pointer.spot(row, partial(choose, rung), label=f"RUNG {rung}")
        if rung == chosen:
            _chosen(ui, row.inset(2, 1), rung, rung <= top)
        else:
            _other(ui, row, rung, won is not None and rung <= won, top)
        y = row.top


def _chosen(ui: Ui, box: Box, rung: int, is_open: bool) -> None:
    hue = PINK if is_open else GREY
    halo(ui, box, hue)
    plate(ui, box, hue, "chosen")
    fill(ui, box.inset(1), hue.mid)
    write(ui, "EASY" if rung == EASY else str(rung), box.middle_x, box.y + 2, WHITE, "center", BOLD)
    if not is_open:
        ui.hud.sprite("icon_lock", box.right - 5, box.middle_y)


def _other(ui: Ui, row: Box, rung: int, is_won: bool, top: int) -> None:
    color = PINK.bright if is_won else PLAIN if rung <= top else DIM
    name, right = ("EASY", 22) if rung == EASY else (str(rung), 13)
    write(ui, name, row.x + right, row.y + 1, color, "right", SMALL)
    bar = Box(row.x + right + 3, row.y + 1, 31 - right, 5)
    plate(ui, bar, PINK if rung <= top else GREY, "raised", slant=True)
    if rung <= top:
        fill(ui, bar.inset(2, 1), PINK.bright if is_won else BLACK)
    elif rung == top + 1:
        ui.hud.sprite("icon_lock", bar.middle_x, bar.middle_y + 1)
