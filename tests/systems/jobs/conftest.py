import pytest

from components import Creature, Generator, Hull, JobBay, Ship
from systems import despawn, teleport, the
from systems.raid.waves import Waves
from tests.systems.helpers import doom, every, ship

PLACE = """
    from components import Sector

    def open_air(rng, width, height):
        yield [[False] * width] * height

    def setup(app):
        app.add_sector(Sector("trial", "", open_air, pods=4, hatching=False, job={job!r}))
"""


@pytest.fixture
def on_the_job(start_run, write_mod):
    """An open sector with no waves, and the ship at rest just inside the job's bay."""

    def start(job, seed="test"):
        mod = write_mod(PLACE.format(job=job))
        trial = start_run(mod, seed=seed, mode="raid", edition=2, stage_name="trial", alone=True)
        for entity in every(Waves) + every(Creature):
            despawn(entity)
        doom(min(every(Generator)))
        the(Ship).speed, the(Hull).points = 0, 9
        trial.step()
        first_door = trial.run.level.bays[0].doorway
        teleport(ship(), first_door[0] + 40, first_door[1])
        trial.step()
        assert the(JobBay).begun
        return trial

    return start
