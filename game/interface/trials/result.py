"""The end of a try. After a crash the level stays in view, and any turn flies it again."""

from functools import partial

from game.input.bindings import MENU, action_of
from game.interface.flight.result import GUARD, SHOWN_AFTER, play_out
from game.interface.navigation import Navigator
from game.interface.trials.controller import OWN, TrialsController
from game.interface.trials.flight import RETRIES, InTrial
from game.interface.trials.panel import best_words, draw_picture
from game.interface.widgets import (
    Box,
    Item,
    Rows,
    Ui,
    fill,
    footer,
    header,
    header_note,
    page_picture,
    plate,
    prompts,
    room_backdrop,
    write,
)
from game.interface.widgets.theme import (
    BLUE,
    BODY,
    DIM,
    GOLD,
    GREY,
    HEADER,
    NOTE,
    ORANGE,
    PLAIN,
    SCREEN,
    VIOLET,
    WHITE,
)
from game.levels.medals import MEDALS, most_turns
from game.levels.packs import free_path
from game.progress.session import Session
from game.simulation.tick_driver import TickDriver
from game.words import clock, counted
from resources.font import BOLD, HEADING
from systems import Frame

PROMPT_AFTER = 0.5
MEDAL_PITCHES = 0.75, 1.0, 1.5, 2.0
LOOKS = {
    "bronze": ("BRONZE", ORANGE),
    "silver": ("SILVER", BLUE),
    "gold": ("GOLD", GOLD),
    "author": ("PERFECT", VIOLET),
}
MEDAL = Box(BODY.x - 3, BODY.y, 74, BODY.height)
FACTS = Box(MEDAL.right + 2, BODY.y, 122, BODY.height)
CHOICES = Box(FACTS.right + 4, BODY.y, BODY.right - FACTS.right - 4, BODY.height)


class TrialCrashed(InTrial):
    def press(self, control: str) -> None:
        action, command = self.ui.action(control), action_of(control, MENU)
        if action in RETRIES or (action in ("left", "right") and self.age >= GUARD["crashed"]):
            self.go.retry()
        elif action == "pause" and command != "confirm":
            self.command("back")
        elif command in ("confirm", "back") and self.age >= GUARD["crashed"]:
            self.command(command)

    def command(self, command: str) -> None:
        if command == "back":
            self.back_to_levels()
        else:
            self.go.retry()

    def backdrop(self, dt: float) -> Frame:
        self.draw_path(self.trace)
        self.driver.advance(dt)
        return self.with_ghost()

    def draw(self) -> None:
        if self.age >= PROMPT_AFTER:
            fill(self.ui, Box(0, 0, SCREEN.width, 21))
            prompts(self.ui, {"confirm": "OR TURN, TO RETRY", "back": "LEVELS"}, y=5)


class TrialCleared(InTrial):
    def __init__(
        self, ui: Ui, go: Navigator, session: Session, driver: TickDriver, trials: TrialsController
    ) -> None:
        super().__init__(ui, go, session, driver, trials)
        self.progress = driver.run.progress
        self.medal = self.progress.medal if self.progress.medal in LOOKS else MEDALS[0]
        self.clear = session.attempt.clear if session.attempt else None
        self.next = trials.after(self.design)
        self.announced = False
        self.menu = Rows(ui, self.items)

    def items(self) -> list[Item]:
        go, trials, design, items = self.go, self.trials, self.design, []
        if self.next:
            items.append(Item("NEXT LEVEL", partial(trials.fly, self.next), "", "icon_won"))
        items.append(Item("RETRY", go.retry, self._advice(), "icon_retry"))
        if design.line:
            watch, note = partial(trials.watch_line, design), "Watch how its author clears it."
            items.append(Item("AUTHOR'S LINE", watch, note, "icon_author"))
        if replay := self.session.recordings.ended:
            watch = partial(go.watch, replay)
            items.append(Item("YOUR LINE", watch, "See this run again.", "icon_replays"))
        if design.line and not design.needs_mods:
            copy = partial(trials.copy_code, design)
            items.append(Item("COPY CODE", copy, "The whole level, as one word.", "icon_share"))
        if trials.page != OWN and not design.needs_mods:
            edit = partial(go.edit, free_path(design.name), design)
            items.append(Item("EDIT A COPY", edit, "Change it, in My levels.", "icon_pen"))
        return [*items, Item("LEVELS", trials.leave, "Choose another.", "icon_title")]

    def press(self, control: str) -> None:
        if self.ui.action(control) in RETRIES:
            self.go.retry()
        elif self.age >= GUARD["won"]:
            super().press(control)

    def command(self, command: str) -> None:
        if command == "back":
            self.back_to_levels()
        else:
            self.menu.command(command)

    def backdrop(self, dt: float) -> Frame:
        if self.age >= SHOWN_AFTER:
            room_backdrop(self.ui, LOOKS[self.medal][1])
            return self.ui.frame
        return play_out(self, dt)

    def draw(self) -> None:
        ui, (heading, hue) = self.ui, LOOKS[self.medal]
        if self.age < SHOWN_AFTER:
            return
        if not self.announced:
            self.announced, self.fades_in, self.notice_y = True, True, NOTE.y
            ui.fade.start()
            ui.sound("medal", MEDAL_PITCHES[MEDALS.index(self.medal)])
        left = header(ui, heading, hue) + 10
        header_note(ui, self.design.name, HEADER.right - 7 - left)
        page_picture(ui, f"ui_medal_{self.medal}", hue, MEDAL)
        self._facts()
        plate(ui, CHOICES)
        self.menu.draw(CHOICES.inset(2), min(18, 108 // len(self.menu.items)))
        does = {"confirm": "CHOOSE", "back": "LEVELS"}
        footer(ui, self.menu.item.note or self._advice(), does)

    def _facts(self) -> None:
        ui, turns, box = self.ui, self.progress.turns, FACTS
        plate(ui, box, GREY)
        picture = Box(box.x + 4, box.top - 66, box.width - 8, 63)
        sketch = draw_picture(ui, self.design, picture)

        def at(place: complex) -> tuple[int, int]:
            x, y = sketch.at(place.real, place.imag)
            return picture.x + x, picture.top - 1 - y

        for start, end in self.trace.legs:
            ui.hud.line(*at(start), *at(end), BLUE.bright)
        for turn in self.trace.turns:
            ui.hud.disc(*at(turn), 1, WHITE)

        x = box.x + 6 + write(ui, str(turns), box.x + 6, box.y + 27, WHITE, face=HEADING) + 5
        write(ui, "TURN" + "S" * (turns != 1), x, box.y + 35, BLUE.bright)
        write(ui, clock(self.progress.ticks), x, box.y + 26, PLAIN)
        for row, (medal, most) in enumerate(most_turns(self.progress.par).items()):
            y, won = box.y + 35 - row * 10, turns <= most
            ui.hud.sprite(f"icon_{medal}", box.right - 25.5, y + 3.5, alpha=1 if won else 0.4)
            write(ui, str(most), box.right - 5, y, WHITE if won else DIM, "right")
        if clear := self.clear:
            if clear.is_best:
                write(ui, "NEW BEST", box.x + 6, box.y + 14, GOLD.bright, face=BOLD)
            if clear.before:
                words = f"{'WAS' if clear.is_best else 'BEST'} {best_words(clear.before)}"
                write(ui, words, box.x + 6, box.y + 4, DIM)

    def _advice(self) -> str:
        turns, line = self.progress.turns, self.progress.par
        if self.clear and not self.clear.counts:
            return "A mod or an assist changed this flight, so its medal is not kept."
        if not line:
            return "This level has no line yet, so any clear is bronze."
        if turns <= line:
            return f"You {'matched' if turns == line else 'beat'} the author's line."
        better = MEDALS[MEDALS.index(self.medal) + 1]
        fewer = turns - most_turns(line)[better]
        prize = "match the author" if better == "author" else f"earn {better}"
        return f"Save {counted(fewer, 'turn')} to {prize}."
