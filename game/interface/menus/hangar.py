"""The hangar: left and right pick a ship or a saved Raid, and up and down a rung of the ladder."""

from functools import lru_cache, partial

from components import ShipKind
from game.interface.demos.demo import Demo
from game.interface.demos.ship import ShipScene, draw_keys
from game.interface.menus.ladder import draw_ladder
from game.interface.menus.practice import PracticePage
from game.interface.menus.ship_cards import ShipCards
from game.interface.navigation import Navigator
from game.interface.widgets import (
    STEPS,
    Box,
    Confirm,
    Item,
    Overlay,
    Screen,
    TextEntry,
    caption,
    face_to_fit,
    fill,
    footer,
    paragraph,
    plate,
    width_of,
    write,
)
from game.interface.widgets.plates import blit
from game.interface.widgets.silhouettes import draw_large, portrait
from game.interface.widgets.theme import BLUE, GOLD, SCREEN, WHITE
from game.names import MAX_SEED, clean_seed, clock_seed
from game.progress.attempt import board_of, league_now
from game.progress.raids import SavedRaid
from game.progress.session import Session
from game.progress.suggestions import EASY_LINE
from game.progress.unlocks import (
    EASY,
    FIRST_SHIP,
    NORMAL,
    raid_start,
    rung_name,
    rung_of,
    ship_order,
)
from game.simulation.stages.planning import raid_catalogue
from game.words import clock
from resources.font import BOLD, HEADING
from resources.pictures import Picture, built_in
from systems import Frame

BAY = Box(0, 70, 320, 110)
PORTRAIT, PORTRAIT_SIZE = (81, 120), 64
WINDOW = Box(163, 74, 112, 81)
LOWEST_RUNGS = {
    EASY: f"EASY: {EASY_LINE}",
    NORMAL: "NORMAL: Kill the Queen to open alert 1. Go down for easy.",
}


class Hangar(Overlay):
    def __init__(self, parent: Screen, go: Navigator, session: Session) -> None:
        super().__init__(parent)
        self.go, self.session, self.player = go, session, session.player
        self.seed = session.run.start.seed
        self.catalogue = raid_catalogue(session.run.loaded.working_mod_members, self.seed)
        self.ships = sorted(self.catalogue.ships, key=ship_order)
        self.rungs = range(EASY, max(self.catalogue.alerts, default=NORMAL) + 1)
        self.unlocks = self.player.unlocks().with_locks(self.catalogue.ships)
        self.menu = ShipCards(self.ui, self.items)
        ship, rung = self.player.last_choice()
        self.wanted_rung = min(rung, self.rungs[-1])
        """The one that was last chosen. A ship that has not opened it shows its own highest."""
        if not self.saves and ship in self.ships:
            self.menu.index = self.ships.index(ship)
        self.demo = Demo(self.ui, session, WINDOW)
        self.scene = ShipScene(self.kind)
        self.demo.make = lambda: self.scene
        self.shown = self.kind
        self._show_chosen()

    @property
    def save(self) -> SavedRaid | None:
        """The one that is chosen."""
        return self.saves[self.menu.index] if self.menu.index < len(self.saves) else None

    @property
    def kind(self) -> ShipKind:
        return self._kind_at(self.menu.index)

    def items(self) -> list[Item]:
        self.saves = self.player.raids.saved()
        items = [*map(self._saved, self.saves), *map(self._ship, self.ships)]
        for index, item in enumerate(items):
            item.icon = self._kind_at(index).sprite
        return items

    def refresh(self) -> None:
        self.menu.refresh()
        self._show_chosen()

    def back(self) -> None:
        self.demo.close()
        super().back()

    def press(self, control: str) -> None:
        if self.ui.action(control) == "new":
            self.command("new")
        else:
            super().press(control)

    def command(self, command: str) -> None:
        super().command(command)
        if command in ("up", "down"):
            self._choose_rung(self.rung - STEPS[command])
        elif command == "new":
            note = "Any text is a seed. With none, the clock picks one."
            TextEntry(self, "SEED", self._set_seed, "", MAX_SEED, note, exact=True).open()
        elif command == "confirm" and not self.save and self.rung > self.top_rung:
            self.ui.sound("menu_deny")
        elif command != "back":
            self.menu.command(command)
            if self.ui.screen is self:
                self._show_chosen()

    def backdrop(self, dt: float) -> Frame:
        ui = self.ui
        self.demo.show(dt)
        fill(ui, SCREEN._replace(height=BAY.y))
        blit(ui, _bay(), BAY, (0, 0, 0) if ui.options.high_contrast else (255, 255, 255))
        return ui.frame

    def draw(self) -> None:
        ui, kind, item = self.ui, self.kind, self.menu.item
        is_open, light = self.unlocks.has_ship(kind.name), min(self.demo.fade.light, ui.fade.light)
        x, y = PORTRAIT[0] - round(10 * (1 - light)), PORTRAIT[1] + ui.bob()
        picture, scale = portrait(ui, kind, PORTRAIT_SIZE)
        draw_large(ui, picture, x, y, scale, is_open or bool(self.save), light)
        name = caption(kind.name)
        face = face_to_fit(ui, name, 125, HEADING, BOLD)
        left = 14 + write(ui, name, 7, 162, BLUE.bright, face=face, room=125)
        paragraph(ui, kind.line, Box(left, 158, SCREEN.right - 3 - left, 21), WHITE, "left")
        draw_keys(ui, self.scene, WINDOW)
        self.menu.draw(self._click)
        draw_ladder(
            ui,
            self.rungs,
            self.rung,
            self.unlocks.wins.get(kind.name),
            self.top_rung,
            self._choose_rung,
        )
        if self.tag:
            width = min(150, width_of(ui, self.tag) + 12)
            box = Box(PORTRAIT[0] - width // 2, BAY.y + 3, width, 11)
            plate(ui, box, GOLD, "raised", slant=True)
            y = box.y + (box.height - ui.hud.face.cap_height) // 2
            write(ui, self.tag, box.middle_x, y, GOLD.pale, "center", room=width - 8)
        does = self.menu.prompts("CONTINUE" if self.save else "FLY")
        if not self.save:
            if self.rung > self.top_rung:
                does.pop("confirm", None)
            does["new"] = f"SEED {self.seed[:8].upper()}"
        footer(ui, item.note or self._rule(), does | {"back": "BACK"})

    def _show_chosen(self) -> None:
        """Show the ship or the saved Raid that is now chosen."""
        kind, save, unlocks = self.kind, self.save, self.unlocks
        if kind is not self.shown:
            self.shown, self.scene = kind, ShipScene(kind)
            self.demo.change(lambda: self.scene)
        self.top_rung = unlocks.top_rung(kind.name) if unlocks.has_ship(kind.name) else EASY - 1
        if save:
            self.rung = min(rung_of(save.stage.difficulty, save.stage.alert), self.rungs[-1])
            self.top_rung, self.tag = max(self.top_rung, self.rung), caption(save.stage_name)
        else:
            self._show_rung(min(self.wanted_rung, max(self.top_rung, NORMAL)))

    def _show_rung(self, rung: int) -> None:
        ship, self.rung = self.kind.name, rung
        if not self.unlocks.has_ship(ship):
            feat = self.unlocks.feat_for(ship)
            self.tag = f"LOCKED: {self.unlocks.progress(feat)} OF {feat.goal}" if feat else "LOCKED"
        elif rung > self.top_rung:
            self.tag = caption(f"win on {rung_name(rung - 1)} first")
        else:
            league = league_now(self.player, self.session.mods)
            best = self.player.scores.top(board_of(raid_start(self.seed, ship, rung), league))
            self.tag = f"BEST {best[0].score:,}" if best else ""

    def _choose_rung(self, rung: int) -> None:
        """Locked rungs can be read too."""
        if rung in self.rungs and not self.save:
            self.ui.sound("menu_change", 0.75 + self.rungs.index(rung) / len(self.rungs) / 2)
            self.wanted_rung = rung
            self._show_rung(rung)

    def _rule(self) -> str:
        if alert := self.catalogue.alerts.get(self.rung):
            below = " And every rule below it." * (self.rung > 1)
            return f"{caption(f'alert {self.rung}, {alert.name}')}: {alert.line}{below}"
        return LOWEST_RUNGS.get(self.rung, "")

    def _click(self, index: int) -> None:
        if index == self.menu.index:
            self.command("confirm")
        else:
            self.menu.select(index)
            self._show_chosen()

    def _kind_at(self, index: int) -> ShipKind:
        name = [*(raid.stage.ships[0].kind for raid in self.saves), *self.ships][index]
        return self.catalogue.ships.get(name, self.catalogue.ships[FIRST_SHIP])

    def _ship(self, name: str) -> Item:
        item = Item(caption(name), partial(self._launch, name), value=caption(name))
        item.other = "PRACTISE", self._practise
        if not self.unlocks.has_ship(name):
            feat = self.unlocks.feat_for(name)
            item.choose, item.other, item.dim = None, None, True
            item.note = f"TO OPEN: {self.unlocks.how_to_open(name)}"
            item.share = self.unlocks.progress(feat) / feat.goal if feat else 0.0
        return item

    def _saved(self, raid: SavedRaid) -> Item:
        stage = raid.stage
        rung = rung_name(rung_of(stage.difficulty, stage.alert))
        note = f"A saved Raid: {raid.score:,} points in {clock(raid.ticks)}, on {rung}."
        note += f" Seed {stage.seed[:24].upper()}."
        item = Item("CONTINUE", partial(self.go.continue_raid, raid), note, value="SAVED", hue=GOLD)
        discard = partial(self.player.raids.discard, raid.id)
        asking = Confirm(self, "DISCARD", "This Raid cannot be continued after that.", discard)
        item.other = "DISCARD", asking.open
        if problem := raid.problem_with(self.session.mods):
            item.choose, item.dim, item.note = None, True, problem
        return item

    def _launch(self, ship: str) -> None:
        start = raid_start(self.seed, ship, self.rung)
        self.player.remember_choice(start)
        self.go.launch(start)

    def _practise(self) -> None:
        start = raid_start(clock_seed(), self.kind.name, min(self.rung, self.top_rung))
        PracticePage(self, self.go, self.player, self.catalogue, start).open()

    def _set_seed(self, text: str) -> None:
        self.seed = clean_seed(text) if text.strip() else clock_seed()


@lru_cache(maxsize=1)
def _bay() -> Picture:
    """With a hole for the demonstration."""
    image = built_in("ui_hangar")[0].image.copy()
    image.paste((0, 0, 0, 0), (WINDOW.x, BAY.top - WINDOW.top, WINDOW.right, BAY.top - WINDOW.y))
    return Picture(image)
