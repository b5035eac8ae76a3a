"""The first edition's stop between stages: one upgrade of three."""

import esper

from components import Input, Leaving, Stage
from systems.ship.gaining import draw_upgrades, gain
from systems.world import the

OFFERED = 3


def offer_upgrades(leaving: Leaving) -> None:
    stage, chosen = the(Stage), False
    if not stage.offer:
        stage.offer = draw_upgrades(OFFERED)
    else:
        for ship, pressed in sorted(esper.get_component(Input)):
            if pressed.choice is not None and 0 <= pressed.choice < len(stage.offer):
                gain(stage.offer[pressed.choice], ship=ship)
                chosen = True
    if stage.offer and not chosen:
        stage.stop = "offer"
        leaving.cancel()
