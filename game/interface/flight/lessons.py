"""What the training says. Its rules, in game/modes/lessons.py, decide which lesson is on."""

from game.interface.widgets import Box, Ui, fill, meter, write
from game.interface.widgets.theme import BLUE, GREEN, MIDDLE, PLAIN, SCREEN, WHITE
from game.modes.lessons import FINISH, SHOOT_AHEAD, SHOOT_BY_TURNING, TURN
from resources.font import BOLD, LARGE

WORDS = {
    TURN: ("TURN", "You cannot stop. Turn with {left}, and with {right}."),
    SHOOT_BY_TURNING: ("SHOOT BY TURNING", "When a dotted line lights up on a pod, turn that way."),
    SHOOT_AHEAD: ("SHOOT AHEAD", "Point at the pod, then tap {left} and {right} quickly."),
    FINISH: ("FINISH THE JOB", "Each turn adds speed, so make each one count."),
}
BAR = Box(0, 0, SCREEN.width, 16)
"""It stands in for the foot of the HUD. The camera keeps the room above it."""
LESSON_TOP = BAR.top + 13


def draw_lesson(ui: Ui, lesson: int) -> None:
    name, words = WORDS[lesson]
    fill(ui, BAR, BLUE.deep)
    fill(ui, Box(BAR.x, BAR.top, BAR.width, 1), BLUE.mid)
    words = words.format(left=ui.label("left"), right=ui.label("right"))
    write(ui, words, MIDDLE, BAR.y + 5, WHITE, "center", LARGE, BAR.width - 8)
    y = BAR.top + 4
    write(ui, f"{lesson + 1}. {name}", 5, y, BLUE.bright, face=BOLD)
    menu = write(ui, f"{ui.label('pause')} MENU", BAR.right - 5, y, PLAIN, "right")
    meter(ui, Box(BAR.right - menu - 44, y, 32, 7), lesson / len(WORDS), GREEN, len(WORDS))
