"""Makes a Design into the Level that a run starts from, or names what is wrong with its map."""

from collections.abc import Sequence
from functools import lru_cache

from components import HEADINGS, TILE, Level
from components.level import AIR, ROCK, BugSite, Circuit, Design, Feature, Place, PodSite
from game.levels import limits
from game.levels.legend import BUGS, CRATE, LEGEND, POD, SHIP, START, Kind
from game.levels.limits import Cell, LevelError
from game.levels.pieces import THING, blocks, cells_by_letter, centre, corners, pieces_of

Cells = dict[str, list[Cell]]

STALK_CELLS = 2
"""A pod grows a stalk to rock that is this near."""


def check_map(rows: Sequence[str]) -> None:
    """Raises LevelError unless it is a rectangle of the legend's letters."""
    sides = f"a map has {limits.MIN_SIDE} to {limits.MAX_SIDE}"
    if not rows:
        raise LevelError(f"the map is empty: {sides} rows")
    widths = [len(letters) for letters in rows[: limits.MAX_SIDE]]
    width = max(widths, key=widths.count)
    for row, letters in enumerate(rows):
        if row == limits.MAX_SIDE:
            raise LevelError(f"{sides} rows, and this one has {len(rows)}", (0, row))
        plain = len(letters) <= limits.MAX_SIDE and LEGEND.keys() >= set(letters)
        for column, letter in enumerate("" if plain else letters):
            if column == limits.MAX_SIDE:
                raise LevelError(f"{sides} columns, and this row has {len(letters)}", (column, row))
            if letter not in LEGEND:
                cause = f"{letter!r} is not in the legend"
                raise LevelError(cause + ": air is '.'" * letter.isspace(), (column, row))
        if len(letters) != width:
            cause = f"this row has {len(letters)} cells, and the others have {width}"
            raise LevelError(cause, (min(width, len(letters)), row))
    if min(width, len(rows)) < limits.MIN_SIDE:
        raise LevelError(f"{sides} cells a side, and this one is {width}x{len(rows)}")


@lru_cache(maxsize=128)
def build(design: Design) -> Level:
    """Raises LevelError if it cannot be flown."""
    check_map(rows := design.rows)
    cells, height = cells_by_letter(rows), len(rows)
    if cells[START]:
        _check_arena(cells, rows)
    else:
        _check_trial(cells)
    _check_things(cells)
    bugs, mods_features = _bugs_and_mods_terrain(design, cells)
    level = Level(
        rows=tuple(THING.sub(AIR, letters) for letters in rows),
        spawn=centre((cells[SHIP] or cells[START])[0], height),
        pods=tuple(PodSite(centre(cell, height), pod_root(cell, rows)) for cell in cells[POD]),
        par=len(design.line),
        features=(*pieces_of(rows), *mods_features),
        facing=design.facing,
        bugs=tuple(bugs),
        circuits=circuits_of(rows),
        design=design,
        starts=starts_of(rows, design.facing),
        crates=tuple(centre(cell, height) for cell in cells[CRATE]),
    )
    places = [feature.place for feature in level.features]
    for circuit in level.circuits:
        places += *circuit.generators, *(door[0] for door in circuit.doors)
    pieces = [(int(x // TILE), height - 1 - int(y // TILE)) for x, y in places]
    _check_count(pieces, limits.MAX_PIECES, "pieces of terrain, generators and doors")
    return level


def _bugs_and_mods_terrain(design: Design, cells: Cells) -> tuple[list[BugSite], list[Feature]]:
    names, terrains = BUGS | dict(design.bugs), dict(design.terrain)
    if design.needs_mods and cells[START]:
        raise LevelError("only a Trial can have a mod's bugs or terrain, and this is an arena")
    if both := [letter for letter, _ in design.bugs if letter in terrains]:
        raise LevelError(f"{both[0]!r} is given to a bug and to a terrain")
    sites = [(one, centre(cell, len(design.rows))) for one in BUGS for cell in cells[one]]
    return (
        [BugSite(names[letter], place) for letter, place in sites if letter not in terrains],
        [Feature(terrains[letter], place) for letter, place in sites if letter in terrains],
    )


def circuits_of(rows: Sequence[str]) -> tuple[Circuit, ...]:
    """The map need not be finished."""
    cells = cells_by_letter(rows)

    def places(group: list[Cell]) -> tuple[Place, ...]:
        return tuple(centre(cell, len(rows)) for cell in group)

    return tuple(
        Circuit(places(cells[generator]), tuple(map(places, blocks(cells[door]))))
        for generator, door in zip(_letters("generator"), _letters("door"), strict=True)
    )


def starts_of(rows: Sequence[str], facing: int) -> tuple[tuple[Place, int], ...]:
    """Clockwise. `facing` is that of a start at the top left, and the others mirror it."""
    cells = cells_by_letter(rows)[START]
    starts = []
    for x, y in sorted(cells[:2]) + sorted(cells[2:], reverse=True):
        heading = 4 - facing if 2 * x >= len(rows[0]) else facing
        heading = -heading if 2 * y >= len(rows) else heading
        starts.append((centre((x, y), len(rows)), heading % len(HEADINGS)))
    return tuple(starts)


def fits_screen(rows: Sequence[str]) -> bool:
    return len(rows[0]) <= limits.SCREEN_COLUMNS and len(rows) <= limits.SCREEN_ROWS


def _letters(kind: Kind) -> list[str]:
    return [letter for letter, symbol in LEGEND.items() if symbol.kind == kind]


def _of_kind(cells: Cells, kind: Kind) -> list[Cell]:
    return [cell for letter in _letters(kind) for cell in cells[letter]]


def _check_arena(cells: Cells, rows: Sequence[str]) -> None:
    if cells[SHIP]:
        raise LevelError(
            f"a map with starts, {START!r}, is an arena: it has no ship", cells[SHIP][0]
        )
    if len(starts := cells[START]) != limits.STARTS:
        cause = f"an arena has {limits.STARTS} starts, and this one has {len(starts)}"
        raise LevelError(cause, starts[: limits.STARTS + 1][-1])
    if not fits_screen(rows):
        most = f"{limits.SCREEN_COLUMNS}x{limits.SCREEN_ROWS}"
        raise LevelError(
            f"an arena fits one screen, {most}, and this one is {len(rows[0])}x{len(rows)}"
        )


def _check_trial(cells: Cells) -> None:
    if cells[CRATE]:
        raise LevelError(
            f"only an arena has crates: give it four starts, {START!r}", cells[CRATE][0]
        )
    if not cells[SHIP]:
        raise LevelError(f"the map has no ship: put one {SHIP!r} in it")
    if cells[SHIP][1:]:
        raise LevelError("this is a second ship, and a level has one", cells[SHIP][1])
    if not cells[POD]:
        raise LevelError(f"the map has no pod: put an {POD!r} in it")


def _check_things(cells: Cells) -> None:
    _check_count(cells[POD], limits.MAX_PODS, "pods")
    _check_count(cells[CRATE], limits.MAX_CRATES, "crates")
    _check_count(_of_kind(cells, "bug"), limits.MAX_BUGS, "bugs")
    for letter in _letters("portals"):
        if len(ends := cells[letter]) not in (0, 2):
            cause = f"a portal has two ends, and {letter!r} has {len(ends)}"
            raise LevelError(cause, ends[:3][-1])
    for generator, door in zip(_letters("generator"), _letters("door"), strict=True):
        if cells[door] and not cells[generator]:
            raise LevelError(f"this door needs a generator, {generator!r}", cells[door][0])
    for letter in (*_letters("brittle rock"), *_letters("door")):
        for block in blocks(cells[letter]):
            (left, top), (right, bottom) = corners(block)
            if max(right - left, bottom - top) >= limits.MAX_BLOCK:
                cause = f"a block of {letter!r} may span {limits.MAX_BLOCK} cells each way"
                raise LevelError(cause, block[0])


def _check_count(cells: list[Cell], most: int, things: str) -> None:
    if len(cells) > most:
        first_too_many = sorted(cells, key=lambda cell: cell[::-1])[most]
        cause = f"a level may have {most} {things}, and this one has {len(cells)}"
        raise LevelError(cause, first_too_many)


def pod_root(pod: Cell, rows: Sequence[str]) -> Place | None:
    """Where its stalk meets the nearest rock, if any is near: below, above or beside it."""
    x, y = centre(pod, len(rows))
    for distance in range(1, STALK_CELLS + 1):
        for across, up in (HEADINGS[heading] for heading in (6, 2, 0, 4)):
            column, row = pod[0] + int(across) * distance, pod[1] - int(up) * distance
            if not (0 <= row < len(rows) and 0 <= column < len(rows[0])) or (
                rows[row][column] == ROCK
            ):
                return x + across * (distance - 0.5) * TILE, y + up * (distance - 0.5) * TILE
    return None
