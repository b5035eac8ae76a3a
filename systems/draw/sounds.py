"""Each event has its effect."""

import esper

from components import (
    Attacked,
    Crashed,
    Deflected,
    Destroyed,
    Fired,
    Gained,
    HittingRock,
    Hull,
    PhaseEnded,
    PowerFailed,
    RunEnded,
    Score,
    Scored,
    StageCleared,
    Tuning,
    Warned,
    Wounding,
)
from systems.draw.frame import Frame
from systems.world import the

SCALE = (0, 3, 5, 7, 10)
"""A chain climbs the minor pentatonic scale, which suits every song."""
HIGHEST_STEP = 10
IN_EARSHOT = 48
"""What is further than this off the screen is only just heard."""
FAR_VOLUME = 0.3


class Sounds(esper.Processor):
    def __init__(self) -> None:
        self.multiplier = 1

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for event in frame.events:
            for name in _effects(event, frame):
                x, y = getattr(event, "x", None), getattr(event, "y", None)
                near = x is None or y is None or frame.shows(x, y, IN_EARSHOT)
                frame.play(name, x, volume=1.0 if near else FAR_VOLUME)
        self._chain(frame)

    def _chain(self, frame: Frame) -> None:
        multiplier = the(Score).multiplier
        for event in frame.happened(Scored)[-1:]:
            if event.at:
                octaves, step = divmod(min(multiplier - 1, HIGHEST_STEP), len(SCALE))
                frame.play("chain", event.at[0], pitch=2 ** (octaves + SCALE[step] / 12))
        if self.multiplier < multiplier == the(Tuning).max_multiplier:
            frame.play("chain_full")
        elif multiplier < self.multiplier > 2:
            frame.play("chain_lost")
        self.multiplier = multiplier


def _effects(event: object, frame: Frame) -> list[str]:
    match event:
        case Fired():
            return ["shot"]
        case HittingRock():
            return ["rock"]
        case Wounding(cancelled=False):
            return ["wound"]
        case Deflected():
            return ["deflect"]
        case Destroyed():
            return ["pod"]
        case Crashed() if (hull := the(Hull).points) > 0:
            return ["hurt", "last_hull"] if hull == 1 else ["hurt"]
        case RunEnded(outcome):
            return ["won" if outcome == "won" else "crash"]
        case PowerFailed():
            return ["power_down"]
        case Warned():
            return ["warning"]
        case Attacked(how=how):
            return [how if frame.bank.effect(how) else "spit"]
        case PhaseEnded(last=last):
            return ["boss_death" if last else "phase"]
        case StageCleared():
            return ["cleared"]
        case Gained(new=True):
            return ["upgrade"]
    return []
