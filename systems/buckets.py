"""A coarse grid of hitboxes, so that each is tested only against its neighbours."""

from collections.abc import Iterable, Sequence

from components import Hitbox, Position

Body = tuple[int, tuple[Position, Hitbox]]

SIZE = 32
MARGIN = 12
"""A body is filed this far beyond its path, so a short move needs one look-up."""
HUGE = 512
"""A body that covers more than this is filed everywhere, as filing it would take too long."""


class Buckets:
    def __init__(self, bodies: Iterable[Body]) -> None:
        self.bodies = list(bodies)
        self.everywhere: list[Body] = []
        self.buckets: dict[tuple[float, float], list[Body]] = {}
        for body in self.bodies:
            position, hitbox = body[1]
            reach = extent(position, hitbox.radius + MARGIN)
            if reach > HUGE:
                self.everywhere.append(body)
            else:
                for key in _keys(position.x, position.y, reach):
                    self.buckets.setdefault(key, []).append(body)

    def near(self, x: float, y: float, reach: float) -> Sequence[Body]:
        """Every body whose path may come within `reach` of a place, and perhaps others."""
        if reach > HUGE or self.everywhere:
            return self.bodies
        if reach <= MARGIN:
            return self.buckets.get((x // SIZE, y // SIZE), ())
        keys = _keys(x, y, reach - MARGIN)
        return list({body[0]: body for key in keys for body in self.buckets.get(key, ())}.values())


def extent(position: Position, radius: float) -> float:
    """Half the side of a square, centred on a thing, that holds all it covered this tick."""
    dx, dy = abs(position.x - position.last_x), abs(position.y - position.last_y)
    return radius + (dx if dx > dy else dy)


def _keys(x: float, y: float, reach: float) -> list[tuple[int, int]]:
    columns = range(int((x - reach) // SIZE), int((x + reach) // SIZE) + 1)
    rows = range(int((y - reach) // SIZE), int((y + reach) // SIZE) + 1)
    return [(column, row) for column in columns for row in rows]
