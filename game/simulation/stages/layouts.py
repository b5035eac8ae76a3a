"""The caves of a Raid's stages. Each is a pure function, so it can be laid out ahead and kept."""

from collections import OrderedDict
from collections.abc import Iterator

from components import Catalogue, Hive, Level, Sector, Terrain
from resources.caves.rows import grid_of
from resources.chance import seeded
from systems.cave.bays import lay_out_arena, lay_out_bays
from systems.cave.layout import Layout
from systems.cave.short_bays import lay_out_sector

KEPT = 2
"""Of the latest layouts: one for each way out of a chamber."""

_scattered: OrderedDict[object, Layout] = OrderedDict()


def lay_out_stage(sector: Sector, hive: Hive, catalogue: Catalogue, seed: str) -> Layout:
    *_, layout = _steps(sector, hive, catalogue, seed)
    return layout


def lay_out_ahead(hive: Hive, catalogue: Catalogue, seed: str) -> Iterator[None]:
    """Works, a step at a time, on the chambers that this one leads to. It then need not wait."""
    for chamber in hive.ahead:
        sector = chamber.sector
        terrain = catalogue.terrains.get(sector.terrain or "")
        code = [sector.cave, *([terrain.scatter] if terrain else [])]
        if not sector.level and all(map(_is_ours, code)):
            yield from (None for _ in _steps(sector, hive, catalogue, seed))


def layout_of_level(level: Level) -> Layout:
    return Layout(level, [grid_of(level.rows)], [])


def _is_ours(function: object) -> bool:
    """A mod is executed again for each stage, so what its code gives now could not be kept."""
    return str(getattr(function, "__module__", "")).startswith(("resources.", "systems."))


def _steps(sector: Sector, hive: Hive, catalogue: Catalogue, seed: str) -> Iterator[Layout]:
    """The last is the finished layout."""
    seed = _cave_seed(sector, hive, seed)
    if sector.level:
        yield layout_of_level(sector.level(seeded(seed, "arena")))
        return
    assert sector.cave
    if sector.boss:
        yield lay_out_arena(sector.cave, seed)
    else:
        if sector.job:
            job = catalogue.jobs[sector.job]
            layout = lay_out_sector(sector.cave, seed, job, sector.pods, sector.deck)
        else:
            layout = lay_out_bays(sector.cave, seed, sector.bays, sector.pods)
        yield layout
        if sector.terrain:
            yield from _scattering(catalogue.terrains[sector.terrain], seed, layout.level)


def _scattering(terrain: Terrain, seed: str, bare: Level) -> Iterator[Layout]:
    if (key := (terrain.scatter, seed, bare)) not in _scattered:
        levels = terrain.scatter(seeded(seed, "terrain"), bare)
        for level in [levels] if isinstance(levels, Level) else levels:
            yield (layout := layout_of_level(level))
        _scattered[key] = layout
    _scattered.move_to_end(key)
    while len(_scattered) > KEPT:
        _scattered.popitem(last=False)
    yield _scattered[key]


def _cave_seed(sector: Sector, hive: Hive, seed: str) -> str:
    """A place that an earlier deck has too gets another cave."""
    earlier = (one.sector for row in hive.rows for one in row if one.sector.deck < sector.deck)
    again = any(one.name == sector.name for one in earlier)
    return f"{seed} {sector.name}" + f" {sector.deck}" * again
