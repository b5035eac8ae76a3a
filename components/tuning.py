"""Every number that a mod may tune, with the range that it must keep to."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

Speed = Annotated[float, Meta(ge=0, le=100_000)]
Pixels = Annotated[float, Meta(ge=0.5, le=64)]
Seconds = Annotated[float, Meta(ge=0, le=3600)]
Cells = Annotated[int, Meta(ge=48, le=512)]
Count = Annotated[int, Meta(ge=1, le=1000)]
Points = Annotated[int, Meta(ge=0)]


@dataclass(slots=True)
class Tuning:
    """Speeds are in pixels a second, sizes in pixels and times in seconds."""

    ship_speed: Speed = 48.0
    speed_per_turn: Speed = 0.3
    top_speed: Speed = 100_000.0
    ship_radius: Pixels = 3.0
    hull: Count = 1
    safe_time: Seconds = 1.5
    """How long the ship cannot be hurt after a hit."""
    mends_per_level: Count = 1000
    """The hits that each level of the mender gives back in a stage."""
    turn_heat: Annotated[float, Meta(ge=0, le=100)] = 1.0
    """Multiplies the heat of a turn at top speed, in a Raid."""
    runs_warm: Points = 0
    """Above 0, turns at any speed heat the hull, up to half way."""

    repeat_delay: Seconds = 0.22
    """How long a turn is held before it repeats."""
    repeat_rate: Annotated[float, Meta(gt=0, le=60)] = 6.0
    """Repeats a second after that."""

    bullet_speed: Speed = 360.0
    bullet_life: Seconds = 0.4
    bullet_reach: Pixels = 7.0
    """How near a shot must pass a pod's centre."""

    cave_width: Cells = 128
    cave_height: Cells = 128
    pods: Annotated[int, Meta(ge=0, le=1000)] = 32

    bug_share: Annotated[float, Meta(ge=0, le=100)] = 1.0
    """Multiplies the bugs in a Raid's bays."""
    bug_tempo: Annotated[float, Meta(ge=0, le=100)] = 1.0
    """Multiplies how often they attack."""
    sleep_guard: Annotated[int, Meta(ge=0, le=1)] = 0
    """1 if a sleeping bug keeps its defences."""
    boss_health: Annotated[float, Meta(ge=0, le=100)] = 1.0
    """Multiplies the hits that a boss takes."""
    boss_mend: Points = 1000
    """The hits that a boss's death mends."""
    stray_elites: Annotated[float, Meta(ge=0, le=1)] = 0.0
    """The chance that a wave brings an elite to a chamber that has none."""
    brake_share: Annotated[float, Meta(ge=0, le=1)] = 0.5
    """The share of the speed added by turns that a power failure takes away."""
    heat_margin: Speed = 0.0
    """Turns heat the hull from this far below top speed."""
    shelling_time: Seconds = 3.0
    shelling_spot: Annotated[float, Meta(ge=0, le=1000)] = 44.0
    """A ship that stays within this of one place for `shelling_time` is shelled."""

    scrap_share: Annotated[float, Meta(ge=0, le=100)] = 1.0
    """Multiplies the scrap that kills pay, and that a bay holds."""
    price_share: Annotated[float, Meta(ge=0, le=100)] = 1.0
    """Multiplies the shop's prices for upgrades and rerolls."""
    crate_chance: Annotated[float, Meta(ge=0, le=1)] = 0.5
    """The chance that a sector hides a crate."""
    repair_price: Points = 10
    """In scrap, for one point of hull in the first deck. Later decks charge more."""

    score_share: Annotated[float, Meta(ge=0, le=100)] = 1.0
    """Multiplies all points."""
    pod_points: Points = 100
    chain_time: Seconds = 3.0
    """How long the multiplier lasts after a kill."""
    max_multiplier: Count = 8
    under_par_points: Points = 50
    """For each turn under par, when the cave is cleared."""

    warp_recovery: Annotated[float, Meta(ge=0, le=60)] = 0.15
    """What the warp speed regains in a second, after a power failure."""
