"""The Raid's page: continue one, begin one, or pick a stage on the hive's map to practise."""

from functools import partial
from itertools import pairwise
from math import sin

from components import Catalogue, Sector
from game.interface.navigation import Navigator
from game.interface.symbols import sprite_or
from game.interface.widgets import (
    Box,
    Confirm,
    Grid,
    Item,
    Overlay,
    Screen,
    caption,
    footer,
    header,
    labelled_card,
    scroll_arrows,
    side_by_side,
    space,
    write,
)
from game.interface.widgets.theme import (
    BLACK,
    BLUE,
    GOLD,
    GREY,
    HEADER,
    MIDDLE,
    PINK,
    WHITE,
)
from game.modes import RAID
from game.names import clock_seed
from game.progress.raids import SavedRaid
from game.progress.session import Session
from game.replay.words import clock
from game.simulation.planning import raid_catalogue
from game.start import DIFFICULTIES, Start, one_ship
from resources.font import BOLD
from systems import Frame

NOTES = {
    "easy": "A gentler hive, to learn the sectors in.",
    "normal": "The Raid as it is meant to be flown.",
    "hard": "For those who have beaten the Queen.",
}
CARDS = Box(10, 43, 300, 27)
CARDS_IN_VIEW = 3
MAP = Box(24, 72, 264, 84)
SOUTH = 6
BOSS_SPACING = 27
WEAVE = (-9, 11, -11)
"""How far above the hive's middle line the stages lie, in turn. Bosses are stacked on it."""


class RaidPage(Overlay):
    heading = "RAID"

    def __init__(self, parent: Screen, go: Navigator, session: Session) -> None:
        super().__init__(parent)
        self.go, self.session, self.player = go, session, session.player
        self.catalogue = raid_catalogue(session.run.loaded.working[1:], session.run.start.seed)
        self.nodes = _nodes(self.catalogue)
        self.menu = Grid(self.ui, self.items)

    def items(self) -> list[Item]:
        difficulty, seed = self.player.difficulty, self.session.run.start.seed
        new = partial(self.go.ready, Start(seed, RAID.name, difficulty))
        about = "From the shuttle bay to the Queen: 10 to 15 minutes, saved as you fly."
        saved = self.player.raids.saved()
        self.left_at = {raid.stage_name for raid in saved}
        reached = self.player.raids.reached()
        return [
            *map(self._saved, saved),
            Item("NEW RAID", new, about, "icon_raid", f"SEED {seed[:8].upper()}"),
            Item(
                "DIFFICULTY",
                None,
                NOTES[difficulty],
                "icon_assists",
                caption(difficulty),
                self._harder,
            ),
            *(self._stage(sector, reached.get(sector.name)) for sector, _ in self.nodes),
        ]

    def refresh(self) -> None:
        self.menu.refresh()

    def command(self, command: str) -> None:
        super().command(command)
        self.menu.command(command)

    def backdrop(self, dt: float) -> Frame:
        space(self.ui)
        self.ui.hud.sprite("ui_hive", MIDDLE, MAP.middle_y)
        return self.ui.frame

    def draw(self) -> None:
        ui, menu, item = self.ui, self.menu, self.menu.item
        cards, *stages = menu.rows
        left = header(ui, self.heading, self.hue) + 8
        place = item.label if item.group else "THE HIVE"
        write(ui, place, HEADER.right - 7, HEADER.y + 8, WHITE, "right", BOLD, 300 - left)
        self._map(stages[0] if stages else [])
        shown = menu.in_view(cards, CARDS_IN_VIEW)
        for index, box in zip(shown, side_by_side(CARDS, len(shown), widest=120), strict=True):
            labelled_card(ui, box.moved(y=-ui.slide(3)), menu.items[index], index == menu.index)
            menu.clickable(index, box)
        scroll_arrows(menu, cards, shown, CARDS)
        footer(ui, item.note, menu.prompts("PRACTISE" if item.group else "FLY") | {"back": "BACK"})

    def _map(self, indices: list[int]) -> None:
        hud, items = self.ui.hud, self.menu.items
        shown = {
            sector.name: (index, at)
            for index, (sector, at) in zip(indices, self.nodes, strict=True)
        }
        for (before, (x1, y1)), (after, (x2, y2)) in pairwise(
            shown[one.name] for one in self.catalogue.route
        ):
            if items[before].dim or items[after].dim:
                for step in range(1, 6):
                    hud.rect(x1 + (x2 - x1) * step / 6, y1 + (y2 - y1) * step / 6, 1, 1, WHITE, 0.6)
            else:
                for offset, color in ((-1, BLUE.mid), (1, BLUE.mid), (0, BLUE.pale)):
                    hud.line(x1, y1 + offset, x2, y2 + offset, color)
        for index, (sector, (x, y)) in zip(indices, self.nodes, strict=True):
            self._node(index, sector, x, y)

    def _node(self, index: int, sector: Sector, x: int, y: int) -> None:
        ui, hud, item = self.ui, self.ui.hud, self.menu.items[index]
        radius, chosen = 13 if sector.boss else 10, index == self.menu.index
        hue = GREY if item.dim else PINK if sector.boss else BLUE
        if chosen:
            hud.glow(x, y, radius + 14, BLUE.bright, 0.9)
            hud.disc(x, y, radius + 3, WHITE)
        for inset, color in ((-1, BLACK), (0, hue.bright), (1, hue.mid), (2, hue.deep)):
            hud.disc(x, y, radius - inset, color)
        if sector.boss:
            tint = (70, 70, 110) if item.dim else (255, 255, 255)
            hud.sprite(sprite_or(f"ui_{sector.boss}", "boss_icon"), x, y, tint=tint)
        if item.dim:
            hud.sprite("icon_lock", x + 9 * bool(sector.boss), y - 8 * bool(sector.boss))
        elif not sector.boss:
            hud.sprite(sprite_or(f"sector_{sector.name}", "generator_icon"), x, y)
        if sector.name in self.left_at:
            hud.sprite("ship", x, y + radius + 9 + round(sin(ui.time * 3)), frame=SOUTH)
        self.menu.clickable(index, Box(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1))

    def _stage(self, sector: Sector, upgrades: list[str] | None) -> Item:
        """`upgrades` are those with which the player last came to it, if they ever have."""
        if upgrades is None:
            note = "Reach it in a Raid to practise it."
            return Item("A BOSS" if sector.boss else "A SECTOR", note=note, dim=True, group=1)
        ships = one_ship(*filter(self.catalogue.upgrades.get, upgrades))
        start = Start(
            clock_seed(),
            RAID.name,
            self.player.difficulty,
            stage_name=sector.name,
            alone=True,
            ships=ships,
        )
        practise = partial(self.go.ready, start, {"drill"})
        return Item(caption(sector.name), practise, sector.idea, group=1)

    def _saved(self, raid: SavedRaid) -> Item:
        stage = raid.stage
        note = f"{raid.score:,} points in {clock(raid.ticks)}, on {stage.difficulty}."
        note += f" Seed {stage.seed[:24].upper()}."
        item = Item("CONTINUE", partial(self.go.continue_raid, raid), note, "icon_replays")
        item.value, item.hue = caption(raid.stage_name), GOLD
        discard = partial(self.player.raids.discard, raid.id)
        asking = Confirm(self, "DISCARD", "This Raid cannot be continued after that.", discard)
        item.other = "DISCARD", asking.open
        if problem := raid.problem_with(self.session.mods):
            item.choose, item.dim, item.note = None, True, problem
        return item

    def _harder(self, step: int) -> None:
        index = (DIFFICULTIES.index(self.player.difficulty) + step) % len(DIFFICULTIES)
        self.player.scores.remember("difficulty", DIFFICULTIES[index])


def _nodes(catalogue: Catalogue) -> list[tuple[Sector, tuple[int, int]]]:
    """Each stage and its place on the map: the seed's route, and the bosses that it passes by."""
    route = catalogue.route
    flown = {sector.name for sector in route}
    passed_by = [one for one in catalogue.sectors.values() if one.boss and one.name not in flown]
    nodes = []
    for number, sector in enumerate(route):
        x = MAP.x + MAP.width * number // max(1, len(route) - 1)
        if not sector.boss:
            nodes.append((sector, (x, MAP.middle_y + WEAVE[number % 4 % len(WEAVE)])))
            continue
        others = [one for one in passed_by if one.deck == sector.deck]
        passed_by = [one for one in passed_by if one.deck != sector.deck]
        for boss, row in zip([sector, *others], (0, 1, -1), strict=False):
            nodes.append((boss, (x, MAP.middle_y + row * BOSS_SPACING)))
    return nodes
