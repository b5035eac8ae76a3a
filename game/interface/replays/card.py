"""The card that says what one replay is, and what can be done with it."""

from collections.abc import Callable

from game.interface.replays.timeline import Timeline
from game.interface.widgets import (
    Box,
    Item,
    Page,
    Screen,
    TextEntry,
    caption,
    figures,
    footer,
    paragraph,
    plate,
    write,
)
from game.interface.widgets.theme import BODY, HEADER, ORANGE, PINK, VIOLET, WHITE
from game.replay.format import Replay, ReplayError
from game.replay.library import save_as
from game.replay.words import marks, outcome, printable, sentence
from resources.font import BOLD

FACTS = Box(BODY.x, BODY.y, 214, BODY.height)
CHOICES = Box(BODY.right - 92, BODY.top - 58, 92, 58)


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
        self.timeline = None if problem else Timeline(replay, FACTS.x + 8, FACTS.width - 16)
        super().__init__(parent)

    def items(self) -> list[Item]:
        keep = "A copy with a name of your own is kept for good."
        ask = TextEntry(self, "SAVE AS", self._save, self.name, 40, keep).open
        save = Item("SAVE AS", ask, self.problem or keep, "icon_saved")
        if self.problem:
            return [save]
        return [
            Item("WATCH", self.watch, "From the beginning.", "icon_replays"),
            Item("RACE IT", self.race, "Fly this cave beside its ghost.", "icon_race"),
            save,
        ]

    def draw(self) -> None:
        ui, replay, result, item = self.ui, self.replay, self.replay.result, self.menu.item
        self.draw_header()
        write(ui, self.name, HEADER.right - 7, HEADER.y + 8, WHITE, "right", BOLD, 200)
        rows = {
            "MODE": caption(replay.mode),
            "SEED": replay.seed[:60],
            "RESULT": outcome(replay),
            "SCORE": f"{result.score:,}" + f", {result.medal} medal" * bool(result.medal),
            "TURNS": str(result.turns),
            "FLOWN": date_of(replay),
        }
        plate(ui, FACTS)
        shown = {name: printable(value).upper() for name, value in rows.items() if value}
        figures(ui, shown, FACTS.inset(7, 3))
        apart = printable(", ".join(marks(replay))).upper()
        paragraph(
            ui, apart, Box(FACTS.x + 7, FACTS.y + 15, FACTS.width - 14, 20), VIOLET.bright, "left"
        )
        if self.timeline:
            self.timeline.draw(ui.hud, FACTS.y + 7, result.ticks, result.ticks)
        plate(ui, CHOICES)
        self.menu.draw(CHOICES.inset(2), 18)
        does = {"confirm": item.label, "back": "BACK"}
        footer(ui, item.note, does, PINK.bright if self.problem else WHITE)

    def _save(self, title: str) -> None:
        try:
            self.ui.notice(f"Saved as {save_as(self.replay, title)}")
        except ReplayError as error:
            self.ui.notice(sentence(str(error)))


def date_of(replay: Replay) -> str:
    """In the player's time zone, which the system knows only for years near ours."""
    date = replay.date
    return f"{date.astimezone():%Y-%m-%d %H:%M}" if date and 2000 < date.year < 3000 else ""
