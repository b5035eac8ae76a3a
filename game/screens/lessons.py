"""What the training says. Each lesson stays up until the player has done it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.achievements import Feats
from game.screens.widgets import MIDDLE, large, panel, paragraph
from resources.palette import CYAN, LIME, SLATE, WHITE, YELLOW
from systems import Canvas

if TYPE_CHECKING:
    from game.shell import Shell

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
        lambda f: f.hits_ahead,
    ),
    ("FINISH THE JOB", "Each turn adds speed, so make each one count.", lambda f: False),
)


def reached(feats: Feats) -> int:
    return next(number for number, (_, _, done) in enumerate(LESSONS) if not done(feats))


def draw(shell: "Shell", hud: Canvas, feats: Feats) -> None:
    now = reached(feats)
    name, words, _ = LESSONS[now]
    panel(hud, 14, 22, 292, 25, 0.9)
    hud.text(f"{now + 1}. {name}", MIDDLE, 38 - large(hud), YELLOW, "center")
    words = words.format(left=shell.label("left"), right=shell.label("right"))
    paragraph(hud, words, 14, 26, 292, WHITE, centred=True)
    for number in range(len(LESSONS)):
        done = number < now
        hud.rect(19 + number * 7, 38, 5, 5 if done else 2, LIME if done else SLATE)
    hud.text(f"{shell.label('pause')}: MENU", 302, 38 - large(hud), CYAN, "right")
