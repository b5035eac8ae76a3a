"""Finds which of the system's devices are one gamepad.

Steam and DS4Windows list a pad a second time, and the copy repeats each press a moment later. No
name or id ties the two together, so they are recognised by what they do.
"""

from dataclasses import dataclass, field
from itertools import chain, count

from game.input.pad import Family, Pad

SAME_MOMENT = 0.05
"""A device whose first press repeats another's within this many seconds is a copy of it."""
LONGEST_LAG = 0.25
"""It is a copy no longer when one of the two has not repeated a button within this time."""

Press = tuple[str, float]
"""A control, and when it went down."""


@dataclass(eq=False)
class Listing:
    """One device in the system's list. A pad may have several."""

    family: Family
    identity: bytes = b""
    """Its model, and its serial number if it tells one."""
    pad: Pad | None = None
    """None until its first press."""
    is_copy: bool = False
    down: set[str] = field(default_factory=set)
    pressed_at: dict[str, float] = field(default_factory=dict)
    awaited: list[Press] = field(default_factory=list)
    """The presses on the pad's other listing that this one has yet to repeat."""


class Listings:
    def __init__(self) -> None:
        self.by_id: dict[int, Listing] = {}
        self.unplugged: dict[int, bytes] = {}
        """The identity of the pad that last had each free number, the latest to leave last."""

    def press(self, listing: Listing, control: str, now: float) -> Pad | None:
        """The pad that made a press, or None if this press has been counted already."""
        listing.down.add(control)
        listing.pressed_at[control] = now
        if listing.pad is None:
            if original := self._repeated_by(listing, control, now):
                self._join(original, listing)
                return None
            listing.pad = Pad(self._number_for(listing), listing.family)
        if repeated := [press for press in listing.awaited if press[0] == control]:
            listing.awaited.remove(repeated[0])
            return None
        twins = self.twins(listing)
        if any(control in twin.down for twin in twins):
            return None
        for twin in twins:
            twin.awaited.append((control, now))
        return listing.pad

    def separate(self, now: float) -> None:
        """Part two players who only happened to begin with the same press at the same moment."""
        for listing in self.by_id.values():
            missed = [control for control, at in listing.awaited if now - at > LONGEST_LAG]
            del listing.awaited[: len(missed)]
            # A copy may have a dead zone of its own, so only a button is proof.
            if not all(map(_is_analogue, missed)):
                for each in (listing, *self.twins(listing)):
                    each.awaited.clear()
                    if each.is_copy:
                        each.pad, each.is_copy = None, False

    def remove(self, device_id: int) -> None:
        listing = self.by_id.pop(device_id)
        twins = self.twins(listing)
        if listing.pad and not twins:
            self.unplugged[listing.pad.number] = listing.identity
        if twins and all(twin.is_copy for twin in twins):
            twins[0].is_copy = False

    def twins(self, listing: Listing) -> list[Listing]:
        """The other listings of the same pad."""
        others = (other for other in self.by_id.values() if other is not listing)
        return [other for other in others if other.pad and other.pad == listing.pad]

    def _number_for(self, listing: Listing) -> int:
        """The one that it had before it was unplugged, or else the lowest that is free."""
        taken = {other.pad.number for other in self.by_id.values() if other.pad}
        had = [
            n for n, identity in reversed(self.unplugged.items()) if identity == listing.identity
        ]
        number = next(n for n in chain(had, count(1)) if n not in taken)
        self.unplugged.pop(number, None)
        return number

    def _repeated_by(self, listing: Listing, control: str, now: float) -> Listing | None:
        for other in self.by_id.values():
            if other is not listing and other.pad and control in other.pressed_at:
                still_pushed = _is_analogue(control) and control in other.down
                if still_pushed or now - other.pressed_at[control] <= SAME_MOMENT:
                    return other
        return None

    def _join(self, original: Listing, copy: Listing) -> None:
        assert original.pad
        # Whatever the real pad is, its copy poses as an Xbox pad.
        family = original.pad.family if copy.family == "xbox" else copy.family
        pad, copy.is_copy = Pad(original.pad.number, family), True
        for each in (original, copy, *self.twins(original)):
            each.pad = pad


def _is_analogue(control: str) -> bool:
    return control.startswith("stick") or control.endswith("trigger")
