"""The music and the engine follow the ship's speed and the hive's power."""

import esper

from components import Catalogue, PowerFailed, Progress, Ship, Stage, Tuning, Warp
from resources.sound.effects import RISER_TIME
from systems.audio.cue import Mood
from systems.draw.frame import Frame
from systems.world import the

FLAT_OUT = 50.0
"""The music is at its fullest when turns have added this much speed."""
SILENCE_AFTER_CRASH = 1.7
HEARTBEATS = (0.25, 0.4, 0.53)
"""The warp speeds at which the hive's heart is heard while the power is out."""


class Soundtrack(esper.Processor):
    def __init__(self) -> None:
        self.warp = 1.0
        self.since_crash = 0.0

    def process(self, dt: float) -> None:
        frame, tuning, outcome = the(Frame), the(Tuning), the(Progress).outcome
        speed, warp = the(Ship).speed, the(Warp).speed
        frame.mood = mood = Mood(_music(), (speed - tuning.ship_speed) / FLAT_OUT, warp)
        if outcome == "running":
            mood.engine = 0.5 + speed / 96
        elif outcome == "crashed":
            self.since_crash += dt
            mood.muffled = self.since_crash > SILENCE_AFTER_CRASH
            mood.power, mood.pace = float(mood.muffled), 0.0

        if outcome == "running" and not frame.happened(PowerFailed):
            marks = [(mark, "heartbeat") for mark in HEARTBEATS]
            marks += [(1 - RISER_TIME * tuning.warp_recovery, "warp_rising"), (1.0, "warp")]
            for mark, sound in marks:
                if self.warp < mark <= warp:
                    frame.play(sound)
        self.warp = warp


def _music() -> str:
    for _, stage in esper.get_component(Stage):
        return getattr(the(Catalogue).sectors.get(stage.name), "music", "classic")
    return "classic"
