"""The music and the engine follow the ship's speed and the hive's power."""

import esper

from components import Catalogue, Progress, Ship, Stage, Tuning, Warp
from resources.sound.cue import Mood
from resources.sound.effects import RISER_TIME
from systems.frame.frame import Frame
from systems.world import the

FULL_PACE_SPEED = 50.0
"""The music is at its fullest when turns have added this much speed."""
SHOP_PACE = 0.3
SILENCE_AFTER_CRASH = 1.7
HEARTBEATS = (0.25, 0.4, 0.53)
"""The warp speeds at which the hive's heart is heard while the power is out."""


def engine_note(speed: float) -> float:
    """For `Mood.engine`: 1 at the usual first speed, and an octave higher at three times that."""
    return 0.5 + speed / 96


class Soundtrack(esper.Processor):
    def __init__(self) -> None:
        self.warp = 1.0
        self.since_crash = 0.0

    def process(self, dt: float) -> None:
        frame, tuning, outcome = the(Frame), the(Tuning), the(Progress).outcome
        stage = next((stage for _, stage in esper.get_component(Stage)), None)
        sector = stage and the(Catalogue).sectors.get(stage.name)
        music = sector.music if sector else "classic"
        speed, warp = the(Ship).speed, the(Warp).speed

        if outcome == "crashed":
            self.since_crash += dt
            back = self.since_crash > SILENCE_AFTER_CRASH
            frame.mood = Mood(music, power=float(back), muffled=back)
        elif outcome == "won":
            frame.mood = Mood("title" if stage else music, pace=1.0)
        elif stage and stage.stop:
            # No ticks pass while the player chooses, so the warp would never come back.
            frame.mood = (
                Mood("shop", SHOP_PACE) if stage.stop == "shop" else Mood(music, muffled=True)
            )
        else:
            pace = (speed - tuning.ship_speed) / FULL_PACE_SPEED
            frame.mood = Mood(music, pace, warp, engine=engine_note(speed))
            if self.warp < warp and not (stage and stage.cleared_ticks is not None):
                self._play_recovery(frame, warp, 1 - RISER_TIME * tuning.warp_recovery)
        self.warp = warp

    def _play_recovery(self, frame: Frame, warp: float, rising: float) -> None:
        marks = [(mark, "heartbeat") for mark in HEARTBEATS]
        for mark, sound in [*marks, (rising, "warp_rising"), (1.0, "warp")]:
            if self.warp < mark <= warp:
                frame.play(sound)
