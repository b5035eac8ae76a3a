"""A new upgrade: each turn leaves a ghost that stings what touches it, and then shoots again."""

from dataclasses import dataclass

import esper

from components import HEADINGS, Health, Position, RunStarted, Ticked, Turned, Upgrade, ticks
from game import App
from systems import Frame, Render, despawn, fire, gain, nearby, ship_position, the, wound

DELAY = ticks(0.7)
PINK = (255, 140, 190)
ICON = "mm..ww...\n.mm..ww..\n..mm..ww.\n...mm..ww\n..mm..ww.\n.mm..ww..\nmm..ww..."


@dataclass
class Ghost:
    heading: int
    ticks: int = DELAY


def leave_ghost(event: Turned) -> None:
    esper.create_entity(Ghost(event.heading), Position(ship_position().x, ship_position().y))


def haunt(event: Ticked) -> None:
    for entity, (ghost, at) in sorted(esper.get_components(Ghost, Position)):
        ghost.ticks -= 1
        if (touching := nearby(at.x, at.y, 10, Health)) or ghost.ticks <= 0:
            for target in touching:
                wound(target)
            fire(*HEADINGS[ghost.heading], start=(at.x, at.y))
            despawn(entity)


class Ghosts(esper.Processor):
    def process(self, dt: float) -> None:
        for _, (ghost, at) in esper.get_components(Ghost, Position):
            world, (x, y) = the(Frame).world, HEADINGS[ghost.heading]
            world.sprite("ship", at.x, at.y, ghost.heading, tint=PINK, alpha=0.6)
            reach = 30 * (1 - ghost.ticks / DELAY)
            world.streak(at.x + x * reach, at.y + y * reach, at.x, at.y, PINK)


def setup(app: App) -> None:
    line = "Each turn leaves a ghost that shoots again."
    app.add_sprite("up_echo", ICON)
    app.add_upgrade(Upgrade("echo", line, "up_echo", {Turned: leave_ghost, Ticked: haunt}))
    app.add_system(Ghosts, before=Render, phase="frame")
    if app.setting("from_the_start", True, "Or else wait until a Raid offers it."):
        app.on(RunStarted, lambda event: gain("echo"))
