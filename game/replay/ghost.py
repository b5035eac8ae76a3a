"""A rival's ship, faint beside the player's, and the time ahead or behind at each pod."""

from collections.abc import Sequence
from itertools import pairwise

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TICK_RATE, ticks
from game.mods.mod import Mod
from game.replay.format import Replay
from game.replay.track import Track, goals
from game.simulation.run import Run
from resources.palette import SILVER, VIOLET, WHITE, YOURS
from systems import Frame

TINT = (215, 170, 255)
ALPHA = 0.55
TAIL = ticks(0.6)
NAME_TICKS = ticks(2.5)
SPLIT_TICKS = ticks(3)
SPLIT_Y, RAID_SPLIT_Y = CANVAS_HEIGHT - 20, CANVAS_HEIGHT - 32


class Ghost:
    """It is only drawn: it has no entity in the player's world."""

    def __init__(self, name: str, rival: Replay | str, mods: Sequence[Mod]) -> None:
        self.name, self.rival, self.mods = name, rival, mods
        self.track: Track | None = None
        self.goal = 0
        self.goal_tick = 0
        """How many goals the player has, and when the last came."""

    def join(self, run: Run) -> None:
        """Begin to race a run. On a retry, the track is already known."""
        self.goal, self.goal_tick = goals(run), -SPLIT_TICKS

    def draw(self, run: Run) -> None:
        if self.track is None or self.track.start != run.stage_start:
            self.close()
            self.track = Track(self.rival, self.mods, run)
            self.join(run)
        tick = run.progress.ticks - run.stage_start.tally.ticks
        self.track.keep_ahead(tick, run)
        if goals(run) > self.goal:
            self.goal, self.goal_tick = goals(run), tick
        if run.outcome == "running":
            kind = run.catalogue.ships[run.stage_start.ships[0].kind]
            self._ship(run.frame, self.track, tick, kind.sprite)
        if tick - self.goal_tick < SPLIT_TICKS:
            self._split(run.frame, self.track, RAID_SPLIT_Y if run.stage else SPLIT_Y)

    def close(self) -> None:
        if self.track:
            self.track.close()
            self.track = None

    def _ship(self, frame: Frame, track: Track, tick: int, sprite: str) -> None:
        poses, world = track.poses, frame.world
        if tick >= len(poses):
            if track.crashed:
                x, y, _ = poses[-1]
                world.line(x - 3, y - 3, x + 3, y + 3, VIOLET, 0.8)
                world.line(x - 3, y + 3, x + 3, y - 3, VIOLET, 0.8)
            return
        (last_x, last_y, _), (x, y, heading) = poses[max(0, tick - 1)], poses[tick]
        x, y = last_x + (x - last_x) * frame.blend, last_y + (y - last_y) * frame.blend
        tail = poses[max(0, tick - TAIL) : tick : 4]
        for number, ((x1, y1, _), (x2, y2, _)) in enumerate(pairwise(tail), 1):
            world.line(x1, y1, x2, y2, VIOLET, ALPHA * number / len(tail))
        world.glow(x, y, 11, VIOLET, 0.3)
        world.sprite(sprite, x, y, heading, tint=TINT, alpha=ALPHA)
        if tick < NAME_TICKS:
            alpha = min(0.8, (NAME_TICKS - tick) / 30)
            world.text(world.face.shortened(self.name, 90), x, y + 11, TINT, "center", alpha=alpha)

    def _split(self, frame: Frame, track: Track, y: int) -> None:
        if 0 < self.goal <= len(track.splits):
            gap = (self.goal_tick - track.splits[self.goal - 1]) / TICK_RATE
            if abs(gap) < 0.05:
                text, color = "LEVEL", WHITE
            else:
                text, color = (
                    (f"{gap:+.1f} BEHIND", SILVER) if gap > 0 else (f"{gap:.1f} AHEAD", YOURS)
                )
        elif self.goal and track.poses and track.background.done:
            text, color = "PAST THE GHOST", YOURS
        else:
            return
        frame.hud.text(text, CANVAS_WIDTH // 2, y, color, "center")
