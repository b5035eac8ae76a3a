"""The title: noise settles into the cave that you will fly, and the ship takes on the Queen.

The lowest 44 pixels are dark rock, for a menu.
"""

from collections.abc import Sequence
from math import sin

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TILE
from components.level import PodSite
from game.interface.scenes.canvas import (
    MIDDLE,
    SceneCanvas,
    corner_of,
    ease_in_out,
    ease_out,
    progress,
)
from resources.caves.fields import Grid
from resources.palette import GREEN, LIME, WHITE
from systems import Frame

STEP_TIME = 0.35
"""Each step changes the whole screen, so there are fewer than three a second."""
SHIP_ENTERS = (0.0, 1.0)
QUEEN_RISES = (1.4, 2.3)
"""From and to, in seconds."""
LIGHT_RISES = 1.0
"""The seconds that the light behind her takes. It comes last, since it hides some of the cave."""
FAR_TILE = 3
"""The cave is seen from far off, at this many pixels a cell."""

LOGO_Y = 150
EYES = (66, 98)
"""How far right of the logo's middle each pupil rests."""
LIGHT = (200, 90)
QUEEN = complex(256, 85)
QUEEN_MOUTH = QUEEN + complex(-2, -18)

# The ship zigzags, and each turn fires a shot at a file of mites. Times are seconds into a turn.
SHIP = complex(82, 92)
SHIP_WEAVE = 4
TURN_EVERY = 1.6
FIRES = 0.28
SHOT_SPEED = 260.0
NOSES = {1: complex(57, 10), -1: complex(58, -9)}
"""From the ship's middle, after a turn up (1) and a turn down (-1)."""
FIRST_MITE, MITE_SPACING, MITE_SPEED = 26, 18, 52.0
MITES = 3
BURST_TIME = 0.42
STILL_POSE = QUEEN_RISES[1] + 4 * TURN_EVERY + FIRES + 0.14
"""The moment that reduced motion holds: the first mite has just been hit."""


class TitleScene:
    def __init__(self, growth: Sequence[Grid], pods: Sequence[PodSite]) -> None:
        """`growth` is the cave after each of the automaton's steps."""
        self.growth = growth
        self.settled_at = max(QUEEN_RISES[1], len(growth) * STEP_TIME)
        """From this time on the picture is whole."""
        left, bottom = corner_of(growth[-1], FAR_TILE)
        places = [[along * FAR_TILE / TILE for along in pod.place] for pod in pods]
        self.pods = [(x - left, y - bottom) for x, y in places]
        """On the screen."""

    def draw(self, frame: Frame, time: float) -> None:
        canvas = SceneCanvas(frame)
        if canvas.still:
            time = STILL_POSE
        lit = ease_in_out(time, self.settled_at - LIGHT_RISES, self.settled_at)
        self._cave(canvas, time, pods=lit)
        canvas.background("title_light", *LIGHT, lit)
        canvas.stars(time, alpha=0.4)
        queen_y = QUEEN.imag - 100 * (1 - ease_in_out(time, *QUEEN_RISES)) + 1.5 * sin(time * 1.3)
        canvas.subject("title_queen", QUEEN.real, queen_y, time * 5)
        flown = 0.0 if canvas.still else time
        for x in _scrolled(flown * 60):
            canvas.hud.sprite("title_roof", x, CANVAS_HEIGHT - 28)
            canvas.hud.sprite("title_floor", x, 36)
        since = time - QUEEN_RISES[1]
        _fight(canvas, since, entered=ease_out(time, *SHIP_ENTERS))
        _logo(canvas, time, since)

    def _cave(self, canvas: SceneCanvas, time: float, pods: float) -> None:
        """`pods` is how far they have grown, from 0 to 1."""
        step = min(int(time / STEP_TIME), len(self.growth) - 1)
        canvas.sky(time, self.growth[step], FAR_TILE)
        if canvas.high_contrast:
            # Its white edges would hide what is in front of it.
            canvas.fade(0.75)
        for x, y in self.pods if pods else ():
            if 0 < y < CANVAS_HEIGHT:
                canvas.hud.glow(x, y, 7, GREEN, 0.5 * pods)
                canvas.hud.rect(x, y, 1, 2, LIME, 0.8 * pods)


def _scrolled(distance: float) -> tuple[int, int]:
    """Where to draw a strip as wide as the screen, twice, so that it has no end."""
    x = MIDDLE - int(distance) % CANVAS_WIDTH
    return x, x + CANVAS_WIDTH


def _side(turn: int) -> int:
    """1 for a turn up the screen, and -1 for one down."""
    return -1 if turn % 2 else 1


def _ship_place(since: float) -> complex:
    """`since` the Queen rose, which is when the fight starts."""
    turn, age = divmod(since, TURN_EVERY)
    return SHIP + 1j * _side(int(turn)) * SHIP_WEAVE * (2 * ease_in_out(age, 0, TURN_EVERY) - 1)


def _fight(canvas: SceneCanvas, since: float, entered: float) -> None:
    turn, age = int(since // TURN_EVERY), since % TURN_EVERY
    for number in (turn,) if canvas.still else (turn, turn + 1):
        # The first file sets out once the Queen is there.
        if number > 0:
            _volley(canvas, number, since - number * TURN_EVERY)
    place = _ship_place(since) - 180 * (1 - entered)
    poses = len(canvas.frame.art["title_ship"])
    swung = _side(turn) * (2 * ease_in_out(age, 0, FIRES) - 1)
    canvas.subject("title_ship", place.real - 29, place.imag, round((swung + 1) / 2 * (poses - 1)))
    if not canvas.still:
        _exhaust(canvas, place, swung, since)


def _exhaust(canvas: SceneCanvas, ship: complex, swung: float, time: float) -> None:
    """Sparks that stream back along both flames."""
    back = complex(-1, -0.03 - 0.19 * swung)
    for number in range(10):
        along = (time * 2.3 + number * 0.37) % 1
        across = (9 if number % 2 else -7) + number * 5 % 9 - 4
        start = ship + back * (50 + along * 40) + 1j * across
        end = start + back * 12
        canvas.hud.streak(end.real, end.imag, start.real, start.imag, WHITE, 1 - along)


def _volley(canvas: SceneCanvas, turn: int, age: float) -> None:
    """A file of mites flies from the Queen's mouth into the line of this turn's shot."""
    nose = NOSES[_side(turn)]
    muzzle, way = _ship_place(turn * TURN_EVERY + FIRES) + nose, nose / abs(nose)
    reaches = [FIRST_MITE + number * MITE_SPACING for number in range(MITES)]
    flown = (age - FIRES) * SHOT_SPEED
    if 0 < flown < reaches[-1]:
        canvas.beam(muzzle + way * max(0.0, flown - 56), muzzle + way * flown)
        canvas.effect("title_glint", muzzle, flown / reaches[-1])
    for reach in reaches:
        target = muzzle + way * reach
        since_hit = (flown - reach) / SHOT_SPEED
        x = target.real - since_hit * MITE_SPEED
        if since_hit < 0 and x < QUEEN_MOUTH.real:
            y = target.imag + (QUEEN_MOUTH - target).imag * ease_in_out(
                x, target.real, QUEEN_MOUTH.real
            )
            shown = progress(x, QUEEN_MOUTH.real, QUEEN_MOUTH.real - 10)
            canvas.subject("title_mite", x, y, age * 14 + reach, shown)
        canvas.effect("title_burst", target, since_hit / BURST_TIME)


def _logo(canvas: SceneCanvas, time: float, since: float) -> None:
    canvas.hud.sprite("logo", MIDDLE, LOGO_Y)
    # Its eyes follow the ship, and a glint visits one corner after another.
    glance = -1 * ease_in_out(since, -0.5, 0) + 1j * (_ship_place(since) - SHIP).imag / SHIP_WEAVE
    for x in EYES:
        canvas.hud.sprite(
            "logo_pupil", MIDDLE + x + round(glance.real), LOGO_Y + 3 + round(glance.imag)
        )
    number, age = divmod(time, 2.3)
    if age < 0.6 and not canvas.still:
        x = (17, 111, 56, 143)[int(number) % 4]
        canvas.hud.sprite("title_glint", x, LOGO_Y + 18, int(abs(age - 0.3) / 0.3 * 3.9))
