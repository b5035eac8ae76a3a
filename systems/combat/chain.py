"""The multiplier lasts only while kills keep coming."""

import esper

from components import Score
from systems.world import the


class Chain(esper.Processor):
    def process(self, dt: float) -> None:
        score = the(Score)
        if score.chain_ticks:
            score.chain_ticks -= 1
        else:
            score.multiplier = 1
