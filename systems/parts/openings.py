"""A target with an Opening is wounded only by the shot that it asks for."""

import esper

from components import Deflected, Fired, Input, Opening, Ship, Shot, Velocity, Wounding
from systems.content import Registry
from systems.geometry import heading_of
from systems.world import emit, find, the


def note_shot(fired: Fired) -> None:
    if esper.entity_exists(fired.bullet):
        esper.add_component(fired.bullet, Shot(the(Input).turn, the(Ship).speed, fired.aimed))


def admits(opening: Opening, bullet: int | None) -> bool:
    shot, velocity = find(bullet, Shot), find(bullet, Velocity)
    if not (opening.open and velocity):
        return False
    shot = shot or Shot(0, 0.0, aimed=False)
    return (
        (not opening.headings or heading_of(velocity.x, velocity.y) in opening.headings)
        and opening.side in (0, shot.side)
        and shot.ship_speed >= opening.least_speed
        and (shot.mirrored or not opening.mirrored)
        and (shot.aimed or not opening.aimed)
    )


def deflect(wounding: Wounding) -> None:
    opening = esper.try_component(wounding.target, Opening)
    if opening and not admits(opening, wounding.bullet):
        wounding.cancel()
        emit(Deflected(wounding.x, wounding.y))


def setup(app: Registry) -> None:
    app.on(Fired, note_shot)
    app.on(Wounding, deflect)
