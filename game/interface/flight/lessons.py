"""What the training says. Its rules, in game/modes/lessons.py, decide which lesson is on."""

from game.interface.widgets import Box, Ui, fill, meter, write
from game.interface.widgets.theme import BLUE, DIM, GREEN, NOTE, WHITE
from game.modes.lessons import FINISH, SHOOT_AHEAD, SHOOT_BY_TURNING, TURN
from resources.font import BOLD, LARGE

WORDS = {
    TURN: ("TURN", "You cannot stop. Turn with {left}, and with {right}."),
    SHOOT_BY_TURNING: ("SHOOT BY TURNING", "When a dotted line lights up on a pod, turn that way."),
    SHOOT_AHEAD: ("SHOOT AHEAD", "Point at the pod, then tap {left} and {right} quickly."),
    FINISH: ("FINISH THE JOB", "Each turn adds speed, so make each one count."),
}
LESSON_BAR = NOTE._replace(y=NOTE.y + 1, height=24)


def draw_lesson(ui: Ui, lesson: int) -> None:
    bar, (name, words) = LESSON_BAR, WORDS[lesson]
    fill(ui, bar, BLUE.deep, 0.85)
    fill(ui, Box(bar.x, bar.top, bar.width, 1), BLUE.mid)
    x, y = bar.x + 5, bar.top - 10
    meter(ui, Box(x, y, 32, 7), lesson / len(WORDS), GREEN, len(WORDS))
    write(ui, f"{lesson + 1}. {name}", x + 39, y, BLUE.bright, face=BOLD)
    write(ui, f"{ui.label('pause')} TO SKIP", bar.right - 5, y, DIM, "right")
    words = words.format(left=ui.label("left"), right=ui.label("right"))
    write(ui, words, x, bar.y + 4, WHITE, face=LARGE, room=bar.width - 8)
