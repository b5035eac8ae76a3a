"""The Raid's ladder: each alert adds one rule to those below it."""

from components import Alert, Boost
from systems.content import Registry

ALERTS = (Alert(6, "thin hull", "The hull takes one hit less.", [Boost("hull", plus=-1)]),)


def setup(app: Registry) -> None:
    for alert in ALERTS:
        app.add_alert(alert)
