"""Each event has its effect."""

import esper

from components import (
    Arced,
    Attacked,
    Boss,
    BossFight,
    Bullet,
    Catalogue,
    Crashed,
    Deflected,
    Destroyed,
    Fired,
    Gained,
    Handling,
    Hit,
    HittingRock,
    Hull,
    PhaseEnded,
    PowerFailed,
    RunEnded,
    Score,
    Scored,
    StageCleared,
    Tuning,
    Turned,
    Warned,
    Wounding,
)
from systems.bugs.fodder import is_fodder
from systems.builds.grades import build_grade
from systems.builds.shots import Tracer
from systems.frame.frame import Frame
from systems.parts.formations import Popped
from systems.world import find, the

SCALE = (0, 3, 5, 7, 10)
"""A chain climbs the minor pentatonic scale, which suits every song."""
HIGHEST_STEP = 10
HEARING_MARGIN = 48
"""What is further than this off the screen is only just heard."""
FAR_VOLUME = 0.3
BUG_RADIUS = 4.5
SHOT_LAYERS = ("shot_body", "shot_crack", "shot_boom")
"""Each grade of a build adds one to the turn's shot."""
DEEPER_PER_DAMAGE = 0.93
DEEPEST = 0.65


class Sounds(esper.Processor):
    def __init__(self) -> None:
        self.multiplier = 1
        self.fighting: set[int] = set()
        """The bosses that are in a phase."""

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for event in frame.events:
            for name in _effects(event, frame):
                x, y = getattr(event, "x", None), getattr(event, "y", None)
                near = x is None or y is None or frame.shows(x, y, HEARING_MARGIN)
                frame.play(name, x, _pitch(event), 1.0 if near else FAR_VOLUME)
        self._chain(frame)
        fighting = {entity for entity, boss in esper.get_component(Boss) if boss.rest_ticks is None}
        fighting |= {e for e, fight in esper.get_component(BossFight) if fight.state == "fighting"}
        if fighting - self.fighting:
            frame.play("roar")
        self.fighting = fighting

    def _chain(self, frame: Frame) -> None:
        multiplier = the(Score).multiplier
        fodder = [kill for kill in frame.happened(Destroyed) if is_fodder(kill.kind)]
        if fodder:
            # Each formation climbs the scale afresh, since the multiplier is soon at its top.
            number = max((pop.number for pop in frame.happened(Popped)), default=1)
            _ring(frame, number, fodder[-1].x)
        elif (scored := frame.happened(Scored)) and scored[-1].at:
            _ring(frame, multiplier, scored[-1].at[0])
        if self.multiplier < multiplier == the(Tuning).max_multiplier:
            frame.play("chain_full")
        elif multiplier < self.multiplier > 2:
            frame.play("chain_lost")
        self.multiplier = multiplier


def _ring(frame: Frame, number: int, x: float) -> None:
    """The note of the scale that has this number, from 1."""
    octaves, step = divmod(min(number - 1, HIGHEST_STEP), len(SCALE))
    frame.play("chain", x, pitch=2 ** (octaves + SCALE[step] / 12))


def _effects(event: object, frame: Frame) -> list[str]:
    match event:
        case Fired(ship, bullet):
            tracer = find(bullet, Tracer)
            names = _if_known(frame, tracer.sound if tracer else "shot") or ["shot"]
            return [*names, *SHOT_LAYERS[: build_grade(ship)]] if event.main else names
        case Turned(ship, side) if handling := find(ship, Handling):
            return _if_known(frame, handling.towards(side).sound)
        case HittingRock():
            return ["rock"]
        case Wounding(cancelled=False):
            return ["wound"]
        case Deflected():
            return ["deflect"]
        case Arced():
            return ["arc"]
        case Destroyed(kind=kind):
            names = _if_known(frame, f"kill_{kind}") or [_any_kill(kind)]
            return [*names, "bolts"] if kind == "generator" else names
        case Hit(entity, None) if find(entity, Hull) and not frame.happened(Crashed):
            return ["bounce"]
        case Crashed() if (hull := the(Hull).points) > 0:
            return ["hurt", "last_hull"] if hull == 1 else ["hurt"]
        case RunEnded(outcome):
            return ["won" if outcome == "won" else "crash"]
        case PowerFailed():
            return ["power_down"]
        case Warned():
            return ["warning"]
        case Attacked(how=how):
            return _if_known(frame, f"attack_{how}") or ["attack"]
        case PhaseEnded(last=last):
            return ["throes" if last else "phase"]
        case StageCleared():
            return ["cleared"]
        case Gained(new=True):
            return ["upgrade"]
    return []


def _if_known(frame: Frame, name: str) -> list[str]:
    return [name] if frame.bank.effect(name) else []


def _any_kill(kind: str) -> str:
    catalogue = the(Catalogue)
    parts = catalogue.bugs[kind].parts if kind in catalogue.bugs else ()
    if any(isinstance(part, Boss | BossFight) for part in parts):
        return "kill_boss"
    if any(boss.sprite == kind.replace(" ", "_") for _, boss in esper.get_component(Boss)):
        return "kill_weak_point"
    return "kill"


def _pitch(event: object) -> float:
    """The heavier the shot, the lower it sounds. The bigger the bug, the lower it bursts."""
    if isinstance(event, Fired) and (bullet := find(event.bullet, Bullet)):
        return max(DEEPEST, DEEPER_PER_DAMAGE ** max(0, bullet.damage - 1))
    bug = isinstance(event, Destroyed) and the(Catalogue).bugs.get(event.kind)
    return BUG_RADIUS / bug.radius if bug and 2 < bug.radius < 8 else 1.0
