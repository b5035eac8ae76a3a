"""The second edition's route: three decks, each of three places and a boss."""

from dataclasses import replace
from random import Random

from components import Catalogue, Sector
from resources.chance import below, seeded

DECKS = 3
PLACES_A_DECK = 3
FIRST, LAST = "shuttle bay", "queen's chamber"
FIRST_JOB = "sabotage"


def route(catalogue: Catalogue, seed: str, required: set[str]) -> list[Sector]:
    """Every place is on it. A deck has one of its bosses, or else each that is required."""
    rng, sectors = seeded(seed, "route"), catalogue.sectors
    places = _places(rng, sectors)
    jobs = _jobs(rng, list(catalogue.jobs), len(places))
    stages = []
    for deck in range(DECKS):
        share = slice(deck * PLACES_A_DECK, (deck + 1) * PLACES_A_DECK)
        for place, job in zip(places[share], jobs[share], strict=True):
            stages.append(replace(place, deck=deck, job=job))
        bosses = [one for one in sectors.values() if one.boss and one.deck == deck]
        # Drawn even if it is not used, so that requiring one boss changes no other.
        drawn = bosses[below(rng, len(bosses)) :][:1]
        stages += [boss for boss in bosses if boss.name in required] or drawn
    return stages


def _places(rng: Random, sectors: dict[str, Sector]) -> list[Sector]:
    left = [one for one in sectors.values() if not one.boss and one.name not in (FIRST, LAST)]
    places = [sectors[FIRST]]
    while left:
        ready = [one for one in left if one.deck <= len(places) // PLACES_A_DECK] or left
        places.append(ready[below(rng, len(ready))])
        left.remove(places[-1])
    return [*places, sectors[LAST]]


def _jobs(rng: Random, names: list[str], count: int) -> list[str]:
    """All of them before any comes again, and none twice running."""
    jobs = [FIRST_JOB]
    while len(jobs) < count:
        this_round = jobs[len(jobs) - len(jobs) % len(names) :]
        fresh = [name for name in names if name not in (*this_round, jobs[-1])] or names
        jobs.append(fresh[below(rng, len(fresh))])
    return jobs
