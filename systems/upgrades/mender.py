"""Generators and the ends of a boss's phases give hull back."""

from components import Hull, PowerFailed, Upgrade
from systems.content import Registry
from systems.seats import stats
from systems.world import the


def mend(event: PowerFailed) -> None:
    hull = the(Hull)
    if 0 < hull.points < stats().hull:
        hull.points += 1


def setup(app: Registry) -> None:
    line = "A power failure mends one hit."
    app.add_upgrade(Upgrade("mender", line, "up_mender", {PowerFailed: mend}))
