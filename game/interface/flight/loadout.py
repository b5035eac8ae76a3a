"""The ship's hull and upgrades, for screens that take the HUD away."""

from collections.abc import Sequence

from components import Hull, Upgrade, Upgrades
from game.interface.widgets import Box, Ui
from game.simulation.run import Run
from systems import the
from systems.hud.upgrade_icons import draw_icon
from systems.seats import stats

ICON_PITCH, HULL_PITCH = 16, 9


def upgrades_of(run: Run) -> list[Upgrade]:
    return [run.catalogue.upgrades[name] for name in the(Upgrades).names]


def draw_upgrades(ui: Ui, upgrades: Sequence[Upgrade], box: Box) -> None:
    """Their icons, from the box's top left. They overlap if there is no room for them all."""
    rows = max(1, box.height // ICON_PITCH)
    across = max(box.width // ICON_PITCH, -(-len(upgrades) // rows))
    pitch = min(ICON_PITCH, (box.width - ICON_PITCH) / max(1, across - 1))
    for number, upgrade in enumerate(upgrades):
        row, column = divmod(number, across)
        x, y = box.x + 7 + round(column * pitch), box.top - 8 - row * ICON_PITCH
        draw_icon(ui.frame, ui.hud, upgrade.icon, x, y)


def draw_hull(ui: Ui, right: int, y: int) -> None:
    most = min(stats().hull, 7)
    for point in range(most):
        x = right - 4 - (most - 1 - point) * HULL_PITCH
        ui.hud.sprite("hull_icon", x, y, frame=point >= the(Hull).points)
