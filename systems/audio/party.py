"""A Party's song, which builds as the match nears its end, and the sounds of its events."""

import esper

from components import Seats, Ship, Tuning
from components.party import Braked, Match, Revived, RoundEnded, Seat, ShipOut
from resources.sound.cue import Mood
from systems.audio.soundtrack import FULL_PACE_SPEED, engine_note
from systems.frame.frame import Frame
from systems.world import the

SOUNDS = {Braked: "power_down", ShipOut: "explosion", Revived: "revive"}


class PartySounds(esper.Processor):
    def process(self, dt: float) -> None:
        frame, match, flying = the(Frame), the(Match), the(Seats).flying
        for event in frame.events:
            if name := SOUNDS.get(type(event)):
                frame.play(name, getattr(event, "x", None))
        if any(not ended.last for ended in frame.happened(RoundEnded)):
            frame.play("cleared")

        seats = [seat.number for _, seat in esper.get_component(Seat)]
        done = max(map(match.wins, seats)) if match.versus else match.number - 1
        speed = max((esper.component_for_entity(ship, Ship).speed for ship in flying), default=0)
        pace = max(
            done / max(1, match.target - 1), (speed - the(Tuning).ship_speed) / FULL_PACE_SPEED
        )
        engine = engine_note(speed) * (match.phase == "flying")
        frame.mood = Mood("party", pace, engine=engine, muffled=frame.slow_motion < 0.5)
