"""An offer between stages: one upgrade of up to three, each on a card that shows what it does."""

from components import Sector, Upgrade
from game.interface.flight.loadout import ICON_PITCH, draw_upgrades, upgrades_of
from game.interface.flight.stop import FADE_OUT, GUARD, Stop
from game.interface.navigation import Navigator
from game.interface.widgets import (
    Box,
    Grid,
    Item,
    Ui,
    baseline,
    blank_header,
    blueprint,
    caption,
    card,
    diagrams,
    draw_diagram,
    footer,
    paragraph,
    plate,
    room_backdrop,
    side_by_side,
    write,
)
from game.interface.widgets.theme import (
    BLACK,
    BODY,
    GREEN,
    GREY,
    HEADER,
    PLAIN,
    TEAL,
    WHITE,
)
from game.progress.session import Session
from game.simulation.tick_driver import TickDriver
from resources.font import BOLD, LARGE

HEAD_START = 0.45
"""Seconds of a diagram that are skipped as its card is chosen, so that it acts at once."""
CARDS = BODY._replace(height=BODY.height - 1)
NAME_HEIGHT, PICTURE_HEIGHT = 13, 58


class Choice(Stop):
    def __init__(self, ui: Ui, go: Navigator, session: Session, driver: TickDriver) -> None:
        super().__init__(ui, go, session, driver)
        self.offer = driver.run.offer
        self.menu = Grid(ui, lambda: [Item(caption(each.name), self.take) for each in self.offer])
        self.menu.index = len(self.offer) // 2
        self.playing = self.menu.index, GUARD
        """The card whose diagram moves, and since when."""

    def command(self, command: str) -> None:
        super().command(command)
        self.menu.command(command)

    def take(self) -> None:
        self.choose(self.menu.index)
        if self.ui.screen is self:  # Another offer has followed.
            self.go.fly(self.driver)

    def draw_stop(self) -> None:
        room_backdrop(self.ui, GREY)
        ui, run = self.ui, self.driver.run
        blank_header(ui, GREY)
        cleared = f"{caption(run.route[run.stage_number].name)}: CLEARED"
        write(ui, cleared, 7, HEADER.y + 12, GREEN.bright, face=BOLD, room=178)
        what = "a boon" if all(each.boon for each in self.offer) else "an upgrade"
        write(ui, f"Choose {what}", 7, HEADER.y + 2, WHITE, face=LARGE)
        owned = upgrades_of(run)
        width = min(128, ICON_PITCH * len(owned))
        draw_upgrades(ui, owned, Box(HEADER.right - 4 - width, HEADER.y + 3, width, ICON_PITCH))
        if self.playing[0] != self.menu.index:
            self.playing = self.menu.index, self.age
        for index, box in enumerate(side_by_side(CARDS, len(self.offer), widest=104)):
            self._card(index, box.moved(y=-ui.slide(40, FADE_OUT + index * 0.04)))
        ahead = run.route[run.stage_number + 1 : run.stage_number + 2]
        # Where a map follows, the way on is yet to be picked.
        note = "" if run.edition.hive else " ".join(map(_next_up, ahead))
        footer(ui, note, {"confirm": "TAKE IT", "pause": "PAUSE"} if not self.guarded else {})

    def _card(self, index: int, box: Box) -> None:
        ui, upgrade = self.ui, self.offer[index]
        chosen = index == self.menu.index and not self.guarded
        diagram = diagrams().get(upgrade.name)
        hue = diagram.shades if diagram else TEAL
        if not self.guarded:
            self.menu.clickable(index, box)
        box = card(ui, box, hue, chosen)
        name = Box(box.x, box.top - NAME_HEIGHT, box.width, NAME_HEIGHT)
        plate(ui, name, hue, "lit" if chosen else "raised")
        color, y = BLACK if chosen else hue.bright, baseline(name, BOLD)
        write(
            ui,
            caption(upgrade.name),
            name.middle_x + 6,
            y,
            color,
            "center",
            BOLD,
            box.width - 19,
            not chosen,
        )
        ui.hud.sprite(upgrade.icon, box.x + 8, name.middle_y)
        picture = Box(box.x + 3, name.y - 2 - PICTURE_HEIGHT, box.width - 6, PICTURE_HEIGHT)
        blueprint(ui, picture, hue)
        if diagram and picture.width >= 90:
            draw_diagram(
                ui, diagram, picture, self.age - self.playing[1] + HEAD_START if chosen else None
            )
        else:
            _large_icon(ui, upgrade, picture)
        words = Box(box.x + 4, box.y + 2, box.width - 8, picture.y - box.y - 4)
        paragraph(ui, upgrade.line, words, WHITE if chosen else PLAIN)


def _large_icon(ui: Ui, upgrade: Upgrade, box: Box) -> None:
    """For an upgrade that has no diagram, such as a mod's."""
    ui.hud.glow(box.middle_x, box.middle_y, box.height // 2 - 2, TEAL.mid)
    ui.hud.sprite(upgrade.icon, box.middle_x, box.middle_y, scale=2)


def _next_up(sector: Sector) -> str:
    job = f", {caption(sector.job)}" if sector.job else ""
    return f"Next: {caption(sector.name)}{job}. {sector.idea}"
