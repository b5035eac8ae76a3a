"""After a Raid: three things to try. The result lists them, and a page lets each begin a Raid."""

from functools import partial

from game.interface.navigation import Navigator
from game.interface.symbols import badge, entry_icon, sprite_or
from game.interface.widgets import (
    Box,
    Grid,
    Hue,
    Item,
    MenuOverlay,
    Screen,
    Ui,
    caption,
    card,
    fill,
    footer,
    header,
    meter,
    paragraph,
    plate,
    side_by_side,
    write,
)
from game.interface.widgets.silhouettes import NORTH, draw_large, draw_shape
from game.interface.widgets.text import lines_of
from game.interface.widgets.theme import BLUE, BODY, GOLD, GREY, HEADER, PINK, TEAL, VIOLET, WHITE
from game.names import clock_seed
from game.progress.attempt import Attempt
from game.progress.suggestions import Suggestion, suggestions
from game.progress.unlocks import EASY, raid_start, rung_name
from game.simulation.stages.planning import raid_catalogue
from resources.font import BOLD, SMALL

HUES = {"ship": BLUE, "rung": PINK, "boss": PINK, "achievement": VIOLET}


class NextUp:
    """What both the result and the page show."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.catalogue = raid_catalogue(attempt.driver.run.loaded.working_mod_members)
        self.suggestions = suggestions(attempt, self.catalogue)
        opened = [caption(one.name) for one in self.suggestions if one.new]
        self.news = f"Opened: {', '.join(opened)}." if opened else ""

    @property
    def nearest(self) -> str:
        """The first suggestion, in a line."""
        first = self.suggestions[0]
        if first.kind == "ship" and first.progress:
            return f"To open a new ship: {first.line}"
        return f"What next: {self.title(first)}. {first.line}"

    def sprite(self, one: Suggestion) -> str:
        if one.kind == "achievement":
            return sprite_or(f"award_{one.name}", badge(one.name))
        if _is_easy(one):
            return badge("not a scratch")  # A shield.
        return "ui_alert" if one.kind == "rung" else entry_icon(self.catalogue, one.kind, one.name)

    def is_known(self, one: Suggestion) -> bool:
        """If not, it is shown as a silhouette."""
        if one.kind == "boss":
            return self.attempt.unlocking.now.has_met(one.kind, one.name)
        return one.progress is None

    def title(self, one: Suggestion) -> str:
        if _is_easy(one):
            return "TRY EASY"
        return "A NEW BOSS" if one.kind == "boss" and not self.is_known(one) else caption(one.name)

    def draw_list(self, ui: Ui, box: Box) -> None:
        """Each in a small plate, from the top of the box."""
        pitch = (box.height + 2) // 3
        for number, one in enumerate(self.suggestions, 1):
            row = Box(box.x, box.top + 2 - number * pitch, box.width, pitch - 2)
            plate(ui, row, _hue(one), "chosen" if one.new else "panel")
            known, left = self.is_known(one), row.x + 26
            if not known:
                fill(ui, Box(row.x + 2, row.y + 2, 23, row.height - 4), GREY.mid)
            frame = NORTH * (one.kind == "ship")
            draw_shape(ui, self.sprite(one), row.x + 13, row.middle_y, 21, known, frame)
            room = row.right - left - 1
            lines = [(line, WHITE) for line in lines_of(ui, self.title(one), room, SMALL)[:2]]
            lines.append((_status(one), _hue(one).bright))
            top = row.middle_y - 6 + 4 * len(lines) + 2 * bool(one.progress)
            for below, (line, color) in enumerate(lines):
                write(ui, line, left, top - 8 * below, color, face=SMALL, room=room)
            if one.progress:
                _meter(ui, Box(left, row.y + 3, room - 2, 4), one.progress)


def next_up_after(attempt: Attempt | None) -> NextUp | None:
    """None unless a person flew a Raid from its start, and there is something left to try."""
    if attempt and attempt.driver.run.mode.staged and "drill" not in attempt.marks:
        next_up = NextUp(attempt)
        return next_up if next_up.suggestions else None
    return None


class NextPage(MenuOverlay):
    heading, hue = "WHAT NEXT", TEAL

    def __init__(self, parent: Screen, go: Navigator, next_up: NextUp) -> None:
        super().__init__(parent)
        self.go, self.next_up = go, next_up
        items = [
            Item(next_up.title(one), partial(self._launch, one), _invitation(one))
            for one in next_up.suggestions
        ]
        self.menu: Grid = Grid(self.ui, lambda: items)
        met = next_up.attempt.unlocking.met
        self.met = f"{len(met)} NEW IN THE CODEX" if met else ""

    def draw(self) -> None:
        ui, menu, shown = self.ui, self.menu, self.next_up.suggestions
        header(ui, self.heading, self.hue)
        write(ui, self.met, HEADER.right - 6, HEADER.y + 8, self.hue.bright, "right")
        boxes = side_by_side(BODY._replace(height=BODY.height - 2), len(shown), widest=102)
        for index, (one, box) in enumerate(zip(shown, boxes, strict=True)):
            menu.clickable(index, box)
            box = box.moved(y=-ui.slide(2, index * 0.05))
            self._draw_card(one, card(ui, box, _hue(one), index == menu.index))
        footer(ui, menu.item.note, {"confirm": "FLY", "back": "BACK"})

    def _draw_card(self, one: Suggestion, box: Box) -> None:
        ui, next_up = self.ui, self.next_up
        write(
            ui, next_up.title(one), box.middle_x, box.top - 11, WHITE, "center", BOLD, box.width - 4
        )
        frames = ui.frame.art[next_up.sprite(one)]
        picture = frames[NORTH % len(frames) * (one.kind == "ship")]
        scale = 44 // picture.longest_side
        draw_large(ui, picture, box.middle_x, box.top - 34, scale, next_up.is_known(one))
        paragraph(ui, one.line, Box(box.x + 3, box.y + 17, box.width - 6, 39))
        y = box.y + (9 if one.progress else 5)
        write(ui, _status(one), box.middle_x, y, _hue(one).bright, "center")
        if one.progress:
            _meter(ui, Box(box.middle_x - 40, box.y + 3, 80, 4), one.progress)

    def _launch(self, one: Suggestion) -> None:
        start = raid_start(clock_seed(), one.ship, one.rung)
        self.next_up.attempt.player.remember_choice(start)
        self.go.ready(start)


def _is_easy(one: Suggestion) -> bool:
    return one.kind == "rung" and one.rung == EASY


def _hue(one: Suggestion) -> Hue:
    return GOLD if one.new else TEAL if _is_easy(one) else HUES[one.kind]


def _meter(ui: Ui, box: Box, progress: tuple[int, int]) -> None:
    meter(ui, box, progress[0] / progress[1], GOLD)


def _status(one: Suggestion) -> str:
    if one.progress:
        return "{}/{}".format(*one.progress) + f" +{one.gained}" * bool(one.gained)
    if _is_easy(one):
        return "MORE HULL"
    return "OPENED!" if one.new else "NOT YET" if one.kind == "achievement" else "NOT YET WON"


def _invitation(one: Suggestion) -> str:
    return f"A new Raid, with the {one.ship}, on {rung_name(one.rung)}."
