"""A target with an Opening is wounded only by the shot that it asks for."""

import esper

from components import Deflected, Fired, Input, Opening, Ship, Shot, Velocity, Wounding
from systems.content import Registry
from systems.geometry import heading_of
from systems.world import emit, find, needs, the


def note_shot(fired: Fired) -> None:
    if esper.entity_exists(fired.bullet):
        esper.add_component(fired.bullet, Shot(the(Input).turn, the(Ship).speed, fired.aimed))


def admits_shot(opening: Opening, shot: Shot, heading: int) -> bool:
    """Whether such a shot, flying along a heading, would wound."""
    return (
        opening.open
        and (not opening.headings or heading in opening.headings)
        and opening.side in (0, shot.side)
        and shot.ship_speed >= opening.least_speed
        and (shot.mirrored or not opening.mirrored)
        and (shot.aimed or not opening.aimed)
    )


def admits(opening: Opening, bullet: int | None) -> bool:
    """A wound that comes from no bullet, such as a blast's, is never let in."""
    velocity = find(bullet, Velocity)
    shot = find(bullet, Shot) or Shot(0, 0.0, aimed=False)
    return velocity is not None and admits_shot(opening, shot, heading_of(velocity.x, velocity.y))


@needs(Opening)
def deflect(wounding: Wounding) -> None:
    opening = esper.try_component(wounding.target, Opening)
    if opening and not admits(opening, wounding.bullet):
        wounding.cancel()
        emit(Deflected(wounding.x, wounding.y))


def setup(app: Registry) -> None:
    app.on(Fired, note_shot)
    app.on(Wounding, deflect)
