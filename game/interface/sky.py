"""The sky while no ticks are dealt."""

from systems import StarFlight, Wrap


def fly_stars(dt: float) -> None:
    """Keep the sky moving before a run starts. Stars are no part of its result."""
    StarFlight().process(dt)
    Wrap().process(dt)
