"""How a replay shows each stop between stages, with the choice that is about to be made."""

from collections.abc import Callable

from components.shop import LEAVE
from game.interface.hive.view import draw_map
from game.interface.shop.keeper import Keeper
from game.interface.shop.view import draw_shop, places
from game.interface.widgets import Ui, banner, caption
from game.interface.widgets.theme import GOLD, SCREEN
from game.simulation.run import Run


def _offer(ui: Ui, run: Run, choice: int) -> None:
    for upgrade in run.offer[choice : choice + 1]:
        banner(ui, f"{caption(upgrade.name)}: {upgrade.line}", SCREEN.middle_y + 30, GOLD.bright)


def _shop(ui: Ui, run: Run, choice: int) -> None:
    draw_shop(ui, Keeper(), choice if choice in places() else LEAVE, prompt=False)


STOP_VIEWS: dict[str, Callable[[Ui, Run, int], None]] = {
    "offer": _offer,
    "shop": _shop,
    "map": draw_map,
}
