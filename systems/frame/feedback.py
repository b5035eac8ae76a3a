"""What the player feels of a blow: screen shake, a pause in the ticks, and the pad's rumble."""

from dataclasses import dataclass, field

from systems.frame.comfort import Comfort

MAX_SHAKE = 6.0


@dataclass(eq=False)
class Feedback:
    comfort: Comfort = field(default_factory=Comfort)
    shake: float = 0.0
    """In pixels. `Camera` applies it, and lets it die away."""
    hit_stop: float = 0.0
    """The seconds for which no tick is to run."""
    slow_motion: float = 1.0
    """The share of their usual pace at which ticks come, from above 0 to 1."""
    rumble: float = 0.0
    """From 0 to 1."""

    def jolt(self, shake: float, hit_stop: float = 0.0) -> None:
        """Shake the screen by some pixels, rumble the pad, and hold the ticks for some seconds."""
        shake = min(MAX_SHAKE, shake)
        self.rumble = max(self.rumble, shake / MAX_SHAKE)
        if not self.comfort.reduced_motion:
            self.shake = max(self.shake, shake * self.comfort.shake)
        self.hit_stop = max(self.hit_stop, hit_stop)
