"""What the training says. Each lesson stays up until the player has done it."""

from collections.abc import Callable

from game.interface.widgets import Box, Ui, fill, meter, write
from game.interface.widgets.theme import BLUE, DIM, GREEN, NOTE, WHITE
from game.progress.achievements import Feats
from game.progress.attempt import Attempt
from resources.font import BOLD, LARGE

LESSONS: tuple[tuple[str, str, Callable[[Feats], object]], ...] = (
    ("TURN", "You cannot stop. Turn with {left}, and with {right}.", lambda f: len(f.turned) == 2),
    (
        "SHOOT BY TURNING",
        "When a dotted line lights up on a pod, turn that way.",
        lambda f: f.progress.pods_destroyed >= 2,
    ),
    (
        "SHOOT AHEAD",
        "Point at a pod, then tap {left} and {right} quickly.",
        lambda f: f.hits_ahead and f.progress.pods_destroyed >= 4,
    ),
    ("FINISH THE JOB", "Each turn adds speed, so make each one count.", lambda f: False),
)
LESSON_BAR = NOTE._replace(height=25)


class Lessons:
    def __init__(self, ui: Ui, attempt: Attempt) -> None:
        self.ui, self.feats = ui, attempt.feats
        self.shown = self.current()

    def current(self) -> int:
        return next(number for number, (_, _, done) in enumerate(LESSONS) if not done(self.feats))

    def draw(self) -> None:
        ui, bar, lesson = self.ui, LESSON_BAR, self.current()
        if lesson != self.shown:
            self.shown = lesson
            ui.sound("lesson")
        name, words, _ = LESSONS[lesson]
        fill(ui, bar, BLUE.deep, 0.85)
        fill(ui, Box(bar.x, bar.top, bar.width, 1), BLUE.mid)
        x, y = bar.x + 5, bar.top - 10
        meter(ui, Box(x, y, 32, 7), lesson / len(LESSONS), GREEN, len(LESSONS))
        write(ui, f"{lesson + 1}. {name}", x + 39, y, BLUE.bright, face=BOLD)
        write(ui, f"{ui.label('pause')} TO SKIP", bar.right - 5, y, DIM, "right")
        words = words.format(left=ui.label("left"), right=ui.label("right"))
        write(ui, words, x, bar.y + 4, WHITE, face=LARGE, room=bar.width - 8)
