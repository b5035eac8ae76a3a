"""A power failure drops the hive out of warp, and it climbs back."""

import esper

from components import PowerFailed, Tuning, Warp
from systems.world import the

FAILED_WARP = 0.02


class WarpSpeed(esper.Processor):
    def process(self, dt: float) -> None:
        warp = the(Warp)
        warp.speed = min(1.0, warp.speed + the(Tuning).warp_recovery * dt)


def drop_out_of_warp(event: PowerFailed) -> None:
    the(Warp).speed = FAILED_WARP
