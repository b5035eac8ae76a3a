"""Carving and adding rock, with the tiles kept in step."""

import esper

from components import TILE, Cave, Position, Tile
from resources.caves.tiles import AIR, bitmap, cells_of, pixels_of, roomy_cells, shapes_of
from systems.geometry import Vector
from systems.world import the


def carve(x: float, y: float, radius: float = 0.0) -> None:
    """Open the cell at a place, and each centred within `radius`. Borders and bulkheads stay."""
    _fill(x, y, radius, rock=False)


def add_rock(x: float, y: float, radius: float = 0.0) -> None:
    """Fill the cell at a place, and each whose centre is within `radius`."""
    _fill(x, y, radius, rock=True)


def set_cells(cave: Cave, cells: list[int], rock: bool) -> None:
    """Fill or open cells, given by their places in `cave.solid`."""
    cells = [cell for cell in cells if cave.solid[cell] != rock]
    if not cells:
        return
    for cell in cells:
        cave.solid[cell] = rock
    rows = [cell // cave.width for cell in cells]
    columns = [cell % cave.width for cell in cells]
    retile(cave, min(columns) - 1, min(rows) - 1, max(columns) + 2, max(rows) + 2)


def retile(cave: Cave, left: int, bottom: int, right: int, top: int) -> None:
    """Make the pixels and the tile entities in a box of cells agree with `cave.solid`."""
    left, bottom = max(left, 0), max(bottom, 0)
    # A cell's shape depends on its neighbours, so one more cell is read all round.
    x, y = max(left - 1, 0), max(bottom - 1, 0)
    shapes = shapes_of(cells_of(cave)[y : top + 1, x : right + 1])
    shapes = shapes[bottom - y : top - y, left - x : right - x]
    pixels_of(cave)[bottom * TILE : top * TILE, left * TILE : right * TILE] = bitmap(shapes)
    cave.roomy = roomy_cells(cells_of(cave))
    cave.version += 1

    tiles = cave.tiles
    for row, line in enumerate(shapes.tolist(), bottom):
        height = (row + 0.5) * TILE
        for column, shape in enumerate(line, left):
            cell = row * cave.width + column
            if cell in tiles and esper.entity_exists(tiles[cell]):
                if shape == AIR:
                    esper.delete_entity(tiles.pop(cell), immediate=True)
                else:
                    esper.component_for_entity(tiles[cell], Tile).shape = shape
            elif shape != AIR:
                tiles[cell] = esper.create_entity(
                    Tile(shape), Position((column + 0.5) * TILE, height)
                )


def cell_at(cave: Cave, x: float, y: float) -> int:
    """The index in `cave.solid` of the cell at a place."""
    return int(y // TILE) * cave.width + int(x // TILE)


def cell_centre(cave: Cave, cell: int) -> Vector:
    return (cell % cave.width + 0.5) * TILE, (cell // cave.width + 0.5) * TILE


def _fill(x: float, y: float, radius: float, rock: bool) -> None:
    cave = the(Cave)

    def inner_span(centre: float, size: int) -> range:
        first, last = int((centre - radius) // TILE), int((centre + radius) // TILE)
        return range(max(first, 1), min(last + 1, size - 1))

    cells = []
    for row in inner_span(y, cave.height):
        for column in inner_span(x, cave.width):
            dx, dy = (column + 0.5) * TILE - x, (row + 0.5) * TILE - y
            if dx * dx + dy * dy <= radius * radius or (column, row) == (x // TILE, y // TILE):
                cells.append(row * cave.width + column)
    set_cells(cave, [cell for cell in cells if cell % cave.width not in cave.bulkheads], rock)
