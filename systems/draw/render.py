"""Paints the sky, the rock, the marks so far, and whatever has a Position and a Sprite."""

from dataclasses import replace

import esper

from components import Bullet, Cave, Crashed, Destroyed, Glob, Position, Ship, Sprite
from resources.caves.tiles import cells_of
from resources.pictures import Frames
from systems.draw.poses import Poses
from systems.frame.figure import Figure
from systems.frame.frame import Frame
from systems.world import find, the

MARGIN = 64
SLACK = 12
"""A sprite counts as in view this far off the screen, plus its own size."""

Plays = dict[int, tuple[Sprite, str, float]]
"""By entity, each sprite that plays once, with its name and the time at which it began."""


class Render(esper.Processor):
    def __init__(self) -> None:
        self.poses = Poses()
        self.remains: dict[int, Figure] = {}
        """The last figure of each thing that has just been destroyed, kept for its flash."""
        self.plays: Plays = {}

    def process(self, dt: float) -> None:
        frame = the(Frame)
        if frame.painter:
            frame.painter.backdrop(frame, cells_of(the(Cave)))
        self.poses.listen(frame)
        self._keep_remains(frame)
        self._follow_plays(frame.time)

        figures = _figures(frame, self.plays)
        shots = _take(figures, Bullet)
        figures |= {entity: replace(figure) for entity, figure in self.remains.items()}
        self.poses.apply(frame, figures, dt)
        frame.figures = dict(figures)

        if frame.painter:
            # Nothing may cover spit, and a shot may cover nothing.
            ships, spit = _take(figures, Ship), _take(figures, Glob)
            frame.painter.sprites(frame, shots, [*figures.values(), *spit], ships)

    def _follow_plays(self, now: float) -> None:
        """Those out of view too, so that none waits to be seen."""
        before, self.plays = self.plays, {}
        for entity, (_, sprite) in esper.get_components(Position, Sprite):
            if sprite.once:
                was, name, began = before.get(entity, (None, "", now))
                same = was is sprite and name == sprite.name
                self.plays[entity] = sprite, sprite.name, began if same else now

    def _keep_remains(self, frame: Frame) -> None:
        self.remains = {
            entity: figure
            for entity, figure in self.remains.items()
            if self.poses.is_flashing(entity, frame.time)
        }
        killed = [kill.entity for kill in frame.happened(Destroyed)]
        killed += [crash.ship for crash in frame.happened(Crashed) if not find(crash.ship, Sprite)]
        for entity in killed:
            if figure := frame.figures.get(entity):
                self.remains[entity] = replace(figure, scale_x=1.0, scale_y=1.0)


def _figures(frame: Frame, plays: Plays) -> dict[int, Figure]:
    figures: dict[int, Figure] = {}
    art, place, shows = frame.art, frame.place, frame.shows
    known: dict[str, tuple[Frames, int]] = {}
    for entity, (position, sprite) in frame.in_view(Sprite, MARGIN):
        name = sprite.name
        if name not in known:
            known[name] = art[name], art[name][0].longest_side + SLACK
        frames, reach = known[name]
        if shows(position.x, position.y, reach):
            number = sprite.frame + (int(frame.time * sprite.fps) + entity if sprite.fps else 0)
            if sprite.once:
                played = int((frame.time - plays[entity][2]) * sprite.fps)
                number = min(sprite.frame + played, len(frames) - 1)
            x, y = place(position)
            figures[entity] = Figure(name, frames[int(number) % len(frames)], x, y, sprite.tint)
    return figures


def _take(figures: dict[int, Figure], kind: type[object]) -> list[Figure]:
    """Remove and give the figures of the entities that have a component."""
    return [figures.pop(entity) for entity, _ in esper.get_component(kind) if entity in figures]
