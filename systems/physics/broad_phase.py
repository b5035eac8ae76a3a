"""The broad phase of collision: hitboxes sorted by x, so each is tested only against near ones."""

from bisect import bisect_left, bisect_right

from components import Hitbox, Position
from systems.physics.contact import meet

Body = tuple[int, tuple[Position, Hitbox]]
Contact = tuple[float, int]
"""The share of the move at which it happens, and the entity that is met."""


class BroadPhase:
    def __init__(self, bodies: list[Body], group: str) -> None:
        self.members = sorted(
            (at.x, entity, at, box.radius) for entity, (at, box) in bodies if box.group == group
        )
        self.xs = [member[0] for member in self.members]
        self.margin = max(
            [
                radius + abs(x - at.last_x) + abs(at.y - at.last_y)
                for x, _, at, radius in self.members
            ],
            default=0.0,
        )
        """No member has covered anything further than this from where it now is."""

    def contacts(self, at: Position, dx: float, dy: float, radius: float) -> list[Contact]:
        """The members that a circle met on its move to a place."""
        reach = self.margin + radius + abs(dx) + abs(dy)
        first, end = bisect_left(self.xs, at.x - reach), bisect_right(self.xs, at.x + reach)
        found = []
        for _, entity, place, size in self.members[first:end]:
            if -reach <= place.y - at.y <= reach and place is not at:
                x, y = at.last_x - place.last_x, at.last_y - place.last_y
                share = meet(x, y, at.x - place.x - x, at.y - place.y - y, radius + size)
                if share is not None:
                    found.append((share, entity))
        return found
