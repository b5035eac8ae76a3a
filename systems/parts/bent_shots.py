"""The old home of MIRROR_DAMAGE, until weak_spots.py takes it from components.terrain."""

from components.terrain import MIRROR_DAMAGE
from systems.content import Registry

__all__ = ["MIRROR_DAMAGE"]


def setup(app: Registry) -> None:
    pass
