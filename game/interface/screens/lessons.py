"""What the training says. Each lesson stays up until the player has done it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from components import CANVAS_WIDTH
from game.interface.screens.widgets import MIDDLE, fitted
from game.progress.achievements import Feats
from resources.palette import CYAN, INK, LIME, SLATE, STEEL, WHITE, YELLOW
from systems import Canvas

if TYPE_CHECKING:
    from game.interface.shell import Shell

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


def reached(feats: Feats) -> int:
    return next(number for number, (_, _, done) in enumerate(LESSONS) if not done(feats))


def draw(shell: "Shell", hud: Canvas, now: int) -> None:
    name, words, _ = LESSONS[now]
    hud.rect(0, 0, CANVAS_WIDTH, 24, INK)
    hud.rect(0, 24, CANVAS_WIDTH, 1, SLATE)
    hud.text(f"{now + 1}. {name}", MIDDLE, 15, YELLOW, "center")
    words = words.format(left=shell.label("left"), right=shell.label("right"))
    hud.text(fitted(hud, words, CANVAS_WIDTH), MIDDLE, 4, WHITE, "center")
    for number in range(len(LESSONS)):
        done = number < now
        hud.rect(5 + number * 7, 15, 5, 5 if done else 2, LIME if done else STEEL)
    hud.text(f"{shell.label('pause')} TO SKIP", CANVAS_WIDTH - 5, 15, CYAN, "right")
