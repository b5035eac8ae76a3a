"""The map of a Raid."""

from dataclasses import dataclass

from components.content import Sector


@dataclass(slots=True)
class Junction:
    """It exists while the map is open. `Input.choice` picks one of its chambers: 0 is LEFT."""

    chambers: tuple[Sector, ...]
