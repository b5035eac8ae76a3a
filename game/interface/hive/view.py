"""The map's whole screen: a title with the hull and the scrap, the hive, and the cards."""

from collections.abc import Sequence

from components import Chamber, Hive, Scrap
from game.interface.flight.loadout import draw_hull
from game.interface.hive.cards import draw_card
from game.interface.hive.layout import Node
from game.interface.hive.picture import HivePicture
from game.interface.widgets import Box, Ui, side_by_side, star_backdrop, write
from game.interface.widgets.theme import BLUE, GOLD, ORANGE
from game.simulation.run import Run
from resources.font import BOLD
from systems import the

CARDS = Box(3, 3, 314, 45)
WIDEST_CARD = 240
TITLE_Y = 169


class MapView:
    def __init__(self, ui: Ui, run: Run) -> None:
        self.ui, self.run, self.hive = ui, run, the(Hive)
        sprite = run.catalogue.ships[run.stage_start.ships[0].kind].sprite
        self.picture = HivePicture(ui, self.hive, sprite)

    @property
    def pointed(self) -> Chamber | None:
        """The chamber that the mouse is over."""
        place = self.ui.pointer.place
        under = (chamber for chamber, node in self.picture.chambers if node.box.holds(*place))
        return next(under, None) if self.ui.device == "mouse" else None

    def draw_hive(self, lit: Sequence[Node], asking: str = "") -> None:
        ui, alert = self.ui, self.run.start.alert
        star_backdrop(ui)
        self.picture.draw(lit)
        x = 12 + write(ui, "THE HIVE", 5, TITLE_Y, BLUE.pale, face=BOLD)
        where = f"Deck {self.picture.deck + 1}" + f", alert {alert}" * bool(alert)
        write(ui, asking or where, x, TITLE_Y, ORANGE.bright)
        scrap = write(ui, f"{the(Scrap).amount:,}", 315, TITLE_Y, GOLD.bright, "right", BOLD)
        ui.hud.sprite("reward_scrap", 308 - scrap, TITLE_Y + 3)
        draw_hull(ui, 296 - scrap, TITLE_Y + 3)

    def draw_junction(self, picked: int | None, share: float) -> None:
        """The hive, with the ship so far on its way to the chamber that was picked."""
        ahead = self.picture.ahead
        asking = "Pick a chamber." if picked is None and len(ahead) > 1 else ""
        self.draw_hive(ahead if picked is None else [ahead[picked]], asking)
        self.picture.draw_ship(None if picked is None else ahead[picked], share)

    def draw_cards(
        self, chambers: Sequence[Chamber], lit: Chamber | None = None, keys: Sequence[str] = ()
    ) -> None:
        for side, box in enumerate(card_boxes(len(chambers))):
            chamber, key = chambers[side], keys[side] if keys else ""
            draw_card(self.ui, self.run.catalogue, chamber, box, key, chamber is lit)


def card_boxes(count: int) -> list[Box]:
    return side_by_side(CARDS, count, widest=WIDEST_CARD)


def draw_map(ui: Ui, run: Run, chosen: int) -> None:
    """For a replay that is at the map, with the choice that it is about to make."""
    view = MapView(ui, run)
    picked = int(chosen == 1 and len(view.hive.ahead) > 1)
    view.draw_junction(picked, 0.5)
    view.draw_cards(view.hive.ahead, view.hive.ahead[picked])
