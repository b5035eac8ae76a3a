"""Every mod that a release shipped or showed in its docs runs unchanged."""

from pathlib import Path

import pytest

from components import LEFT, RIGHT

FOLDERS = sorted((Path(__file__).parents[2] / "fixtures").glob("*/mods/*"))
MODS = [
    path
    for folder in FOLDERS
    for path in sorted(folder.iterdir())
    if folder.name != "extra" and (path.suffix == ".py" or (path / "__init__.py").exists())
]


@pytest.mark.parametrize("path", MODS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_it_flies_and_draws_in_classic_its_own_modes_and_every_raid(start_run, path):
    declared = start_run(path).run.loaded.members[-1]
    assert declared.mod.name == path.stem
    starts = [{"mode": mode} for mode in ("classic", *declared.modes)]
    starts += [{"mode": "raid", "edition": edition, "stage": 1} for edition in (0, 1)]
    for start in starts:
        trial = start_run(path, **start)
        for side, action in ((LEFT, None), (RIGHT, next(iter(declared.actions), None))):
            trial.step(15, turn=side, action=action)
            trial.draw()
        assert trial.run.progress.turns == 2
        trial.run.close()
