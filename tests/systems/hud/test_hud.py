from itertools import combinations

import esper
import numpy as np
import pytest

from components import Catalogue, Hull, Position, Score, Sprite, Stage
from game.simulation.stages.planning import stock_catalogue
from game.start import ShipStart
from resources.palette import PAYS
from systems import Frame, gain, spawn_glob, the
from systems.frame.comfort import Comfort
from systems.hud.panel import Panel
from systems.seats import ships
from tests.systems.helpers import ARENA, MIDDLE
from tests.systems.studio import changed, count

SIZES = pytest.mark.parametrize("large", [False, True], ids=["small", "large"])


@pytest.fixture
def boxes(monkeypatch):
    """Each panel's last box: left, bottom, right and top."""
    found, update = {}, Panel.update

    def record(panel, frame, dt, left, bottom, width, height):
        found[panel] = left, bottom, left + width, bottom + height
        return update(panel, frame, dt, left, bottom, width, height)

    monkeypatch.setattr(Panel, "update", record)
    return found


@SIZES
@pytest.mark.parametrize("stage", range(len(stock_catalogue().route)))
def test_no_two_parts_of_a_full_hud_overlap(start_run, boxes, stage, large):
    trial = start_run(mode="raid", stage=stage, seed="a seed that is far too long for its corner")
    trial.run.frame.comfort = Comfort(large_text=large)
    for name in the(Catalogue).upgrades:
        gain(name, new=False)
    the(Stage).goal = "hunt, then shoot the generator"
    the(Score).points, the(Score).chain_ticks = 1_234_567, 100
    trial.step()
    trial.draw()
    assert len(boxes) >= 8
    for box in boxes.values():
        assert 0 <= box[0] < box[2] <= 320 and 0 <= box[1] < box[3] <= 180
    for one, other in combinations(boxes.values(), 2):
        size = np.minimum(one[2:], other[2:]) - np.maximum(one[:2], other[:2])
        assert size.min() <= 0, (one, other)


@SIZES
@pytest.mark.parametrize("start", [{}, {"mode": "raid"}, {"mode": "raid", "stage": 2}], ids=str)
def test_the_hud_draws_only_inside_its_panels(studio, without, boxes, start, large):
    """So the two tests beside this one speak for all that is drawn."""
    options = start | {"comfort": Comfort(large_text=large), "upgrades": ["arc", "fork"]}
    bare = studio.start(without("EdgeMarker", "Minimap", "Hud", "RaidHud"), **options).look(1)
    drawn = changed(bare, studio.start(without("EdgeMarker"), **options).look(1))
    assert drawn.sum() > 1000
    for left, bottom, right, top in np.array(list(boxes.values()), int):
        drawn[bottom - 3 : top + 3, left - 2 : right + 2] = False
    assert not drawn.any()


def test_larger_text_enlarges_the_sectors_name(studio):
    def name_height(large):
        top = studio.start(mode="raid", comfort=Comfort(large_text=large)).look()[166:, 120:200]
        return (top.min(axis=-1) > 180).any(axis=1).sum()

    assert name_height(True) > name_height(False) > 0


@pytest.mark.parametrize("place", [(290, 155), (20, 171), (60, 7), (160, 171), (290, 8)], ids=str)
def test_a_threat_under_the_hud_shows_through_it(studio, without, place):
    x, y = MIDDLE - 160 + place[0], MIDDLE - 90 + place[1]

    def glob(*hidden):
        studio.start(ARENA, without("EdgeMarker", "StarLines", *hidden))
        studio.look()
        spawn_glob(x, y, 0, 0)
        return studio.around(studio.look(8), x, y, 2)

    assert glob().mean() > 0.75 * glob("Minimap", "Hud").mean()


def test_the_hud_returns_once_the_threat_has_gone(painted):
    bright = count(painted.look(), PAYS)
    glob = spawn_glob(MIDDLE - 140, MIDDLE + 80, 0, 0)
    assert count(painted.look(10), PAYS) == 0
    esper.delete_entity(glob)
    assert count(painted.look(60), PAYS) == bright > 0


def test_the_hull_stays_readable_while_the_score_fades(studio):
    studio.start(mode="raid")
    score, hull = np.s_[168:175, 5:12], np.s_[153:160, 5:12]
    clear, frame = studio.look(1), the(Frame)
    esper.create_entity(Position(frame.left + 34, frame.bottom + 163), Sprite("pod"))
    crowded = studio.look(8)
    assert crowded[score].max() < 0.5 * clear[score].max()
    assert 0.65 * clear[hull].max() < crowded[hull].max() < clear[hull].max()


def test_each_ship_has_its_own_row_of_hull(studio):
    studio.start(mode="raid", ships=(ShipStart(),) * 4)
    whole = studio.look(1)[100:165, :60]
    rows = []
    for each in ships():
        esper.component_for_entity(each, Hull).points -= 1
        now = studio.look()[100:165, :60]
        rows.append(np.nonzero(changed(whole, now))[0].mean())
        whole = now
    assert (np.diff(rows) < -5).all()
