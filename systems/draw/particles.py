"""The old home of `Particles`. Import it from systems.frame.particles."""

from systems.frame.particles import Particles

__all__ = ["Particles"]
