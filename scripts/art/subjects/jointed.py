"""Parts of a boss, for `systems/bosses/puppet.py` to put together."""

from collections.abc import Callable, Iterable
from functools import partial

from scripts.art.bugs import Painter, frames
from scripts.art.kit.sheet import Sheet
from systems.bosses.puppet import DIRECTIONS

ANGLES = [90 - 360 * number / DIRECTIONS for number in range(DIRECTIONS)]


def turning(paint: Painter, side: int, poses: Iterable[int] = (0,)) -> Callable[[], list[Sheet]]:
    """A row of PICTURES. `paint(sheet, pose)` paints the part about (0, 0), pointing up."""
    return partial(frames, paint, side, tuple(poses), ANGLES)


def still(paint: Painter, side: int, poses: Iterable[int] = (0,)) -> Callable[[], list[Sheet]]:
    """The same for a part that never turns."""
    return partial(frames, paint, side, tuple(poses), [0])


def handed(paint: Painter) -> Painter:
    """Paint the right one of a pair. It is then the even poses, and its mirror image the odd."""

    def either(sheet: Sheet, pose: int) -> None:
        with sheet.at(0, 0, flip=pose % 2 == 1):
            paint(sheet, pose // 2)

    return either
