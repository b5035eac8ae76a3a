"""The generator is guarded, deep in the bay."""

from components import Job
from components.level import Bay
from systems.content import Registry


def stock(bay: Bay, generator: int) -> None:
    pass


def setup(app: Registry) -> None:
    app.add_job(Job("sabotage", "Get past its guard, and destroy the generator.", stock, width=84))
