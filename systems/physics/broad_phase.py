"""The broad phase of collision: hitboxes sorted by x, so each is tested only against near ones."""

from bisect import bisect_left

from components import Hitbox, Position
from systems.physics.contact import meet

Body = tuple[int, tuple[Position, Hitbox]]
Contact = tuple[float, int]
"""The share of the move at which it happens, and the entity that is met."""

SLACK = 0.01
"""So that rounding never rules out a contact."""


class BroadPhase:
    def __init__(self, bodies: list[Body], group: str) -> None:
        self.members = sorted(
            [
                (
                    at.x,
                    at.y,
                    box.radius + abs(at.x - at.last_x) + abs(at.y - at.last_y),
                    entity,
                    at,
                    box,
                )
                for entity, (at, box) in bodies
                if box.group == group
            ]
        )
        """The third of each is its extent: it has covered nothing further from where it now is."""
        self.xs = [member[0] for member in self.members]
        self.margin = max([member[2] for member in self.members], default=0.0)

    def contacts(self, at: Position, dx: float, dy: float, radius: float) -> list[Contact]:
        """The members that a circle met on its move to a place."""
        middle_x, middle_y = at.x - dx / 2, at.y - dy / 2
        half_width, half_height = radius + abs(dx) / 2 + SLACK, radius + abs(dy) / 2 + SLACK
        first = bisect_left(self.xs, middle_x - half_width - self.margin)
        end = bisect_left(self.xs, middle_x + half_width + self.margin, first)
        found = []
        for _, place_y, extent, entity, place, box in self.members[first:end]:
            if abs(place_y - middle_y) < half_height + extent and place is not at:
                x, y = at.last_x - place.last_x, at.last_y - place.last_y
                share = meet(x, y, at.x - place.x - x, at.y - place.y - y, radius + box.radius)
                if share is not None:
                    found.append((share, entity))
        return found
