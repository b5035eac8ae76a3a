"""Where a turn leads and where it shoots. Steering, the aim lines and the pilots share these."""

from components import HEADINGS, Handling


def heading_after(handling: Handling, heading: int, side: int) -> int:
    return (heading + side * handling.towards(side).angle) % len(HEADINGS)


def shot_heading(handling: Handling, new_heading: int, side: int) -> int:
    """Given the heading after the turn."""
    return (new_heading + side * handling.towards(side).shot) % len(HEADINGS)
