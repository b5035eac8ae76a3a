import pytest

from game.mods.rows.kinds import KINDS
from game.simulation.editions import every_editions_rows


@pytest.mark.parametrize("kind", KINDS.values(), ids=lambda kind: kind.word)
def test_the_games_own_rows_pass_the_checks_that_a_mods_must(kind):
    rows = [
        row
        for catalogue in every_editions_rows()
        for table in kind.tables
        for row in getattr(catalogue, table).values()
    ]
    assert rows
    for row in rows:
        kind.check(row)
