"""The card that says what one replay is, and what can be done with it."""

from collections.abc import Callable

from game.interface.replays.timeline import Timeline
from game.interface.symbols import ending_picture
from game.interface.widgets import (
    Box,
    Item,
    Page,
    Screen,
    TextEntry,
    caption,
    figures,
    footer,
    header_note,
    page_picture,
    paragraph,
    plate,
)
from game.interface.widgets.theme import BODY, ORANGE, PINK, WHITE
from game.replay.format import Replay, ReplayError
from game.replay.library import save_as
from game.replay.words import game_name, is_match, level_name, marks, outcome
from game.words import printable, sentence

PICTURE = Box(BODY.x - 2, BODY.y, 84, BODY.height)
FACTS = Box(87, BODY.top - 71, 133, 71)
CHOICES = Box(BODY.right - 92, FACTS.y, 92, FACTS.height)
STRIP = Box(FACTS.x, BODY.y, BODY.right - FACTS.x, 38)


class ReplayCard(Page):
    """It opens for any replay that can be read. `problem` says why it cannot be played."""

    heading, hue = "REPLAY", ORANGE

    def __init__(
        self,
        parent: Screen,
        replay: Replay,
        name: str,
        problem: str,
        watch: Callable[[], object],
        race: Callable[[], object],
    ) -> None:
        self.replay, self.name, self.watch, self.race = replay, name, watch, race
        self.problem = problem and sentence(f"It cannot be played: {problem}")
        self.timeline = None if problem else Timeline(replay, STRIP.x + 6, STRIP.width - 12)
        super().__init__(parent)

    def items(self) -> list[Item]:
        keep = "A copy with a name of your own is kept for good."
        ask = TextEntry(self, "SAVE AS", self._save, self.name, 40, keep).open
        save = Item("SAVE AS", ask, self.problem or keep, "icon_saved")
        if self.problem:
            return [save]
        watch = Item("WATCH", self.watch, "From the beginning.", "icon_replays")
        race = Item("RACE IT", self.race, "Fly this cave beside its ghost.", "icon_race")
        return [watch, save] if is_match(self.replay) else [watch, race, save]

    def draw(self) -> None:
        ui, replay, result, item = self.ui, self.replay, self.replay.result, self.menu.item
        self.draw_header()
        header_note(ui, self.name, 200)
        rows = {
            "MODE": caption(game_name(replay)),
            "LEVEL": level_name(replay),
            "SEED": "" if level_name(replay) else replay.seed[:60],
            "ROUNDS": str(len(replay.stages)) * is_match(replay),
            "SCORE": "" if is_match(replay) else f"{result.score:,}",
            "MEDAL": result.medal,
            "TURNS": str(result.turns),
            "FLOWN": date_of(replay),
        }
        page_picture(ui, ending_picture(result.outcome, result.medal), self.hue, PICTURE)
        plate(ui, FACTS)
        shown = {name: printable(value).upper() for name, value in rows.items() if value}
        figures(ui, shown, FACTS.inset(4, 2), 11)
        plate(ui, STRIP)
        how = described(replay)
        paragraph(ui, how, Box(STRIP.x + 5, STRIP.y + 14, STRIP.width - 10, 22), align="left")
        if self.timeline:
            self.timeline.draw(ui.hud, STRIP.y + 6, result.ticks, result.ticks)
        plate(ui, CHOICES)
        self.menu.draw(CHOICES.inset(2), 22)
        does = {"confirm": item.label, "back": "BACK"}
        footer(ui, item.note, does, PINK.bright if self.problem else WHITE)

    def _save(self, title: str) -> None:
        try:
            self.ui.notice(f"Saved as {save_as(self.replay, title)}")
        except ReplayError as error:
            self.ui.notice(sentence(str(error)))


def card_prompt(replay: Replay) -> str:
    """What the card can do with it."""
    return "SAVE" if is_match(replay) else "RACE, SAVE"


def described(replay: Replay, *more: str) -> str:
    """How it ended, and what sets it apart from a plain run."""
    ending = outcome(replay)
    apart = [mark for mark in marks(replay) if mark not in ending]
    return sentence(", ".join(filter(None, [ending, *more, *apart])))


def date_of(replay: Replay) -> str:
    """In the player's time zone, which the system knows only for years near ours."""
    date = replay.date
    return f"{date.astimezone():%Y-%m-%d %H:%M}" if date and 2000 < date.year < 3000 else ""
