"""A share code: a whole level as one word, which survives whatever a chat does to it.

After "wb" and its version comes base 32: two bytes of length, the packed level, and its CRC-32.
"""

import re
import unicodedata
from base64 import b32decode, b32encode
from collections.abc import Hashable
from zlib import crc32

from msgspec.structs import replace

from components import LEFT, RIGHT
from components.level import AIR, ROCK, Design
from game.input.script import Turn
from game.levels import limits
from game.levels.arenas import is_arena
from game.levels.building import build
from game.levels.file import checked_line, checked_text, without_mods
from game.levels.legend import FACINGS, LEGEND, SKIES
from game.levels.limits import LevelError
from game.levels.packing import Model, Packer, Unpacker

CODE = re.compile(r"wb([0-9])([a-z0-9]{12,})")
MOST_PACKED = 8000
"""Bytes. With the limit on a map's sides, it keeps the unpacking of any code under a second."""
LENGTH_BYTES, CRC_BYTES = 2, 4

# Released codes rely on all of these.
LETTERS = "".join(LEGEND)
LETTER_ROOM, SKY_ROOM = 68, 64
END_OF_TEXT = 0
COMMON_LETTERS = b" etaoinsrhldcumwfgpyb.vk,T"
GAP_BITS = 15


def code_of(design: Design) -> str:
    """Raises LevelError if the level cannot be flown, or is a Trial that has no line."""
    build(without_mods(design))
    if is_arena(design):
        design = replace(design, line=((0, LEFT),))  # A code has room for no fewer turns.
    if not design.line:
        raise LevelError("it has no line: clear it in the editor, and it has a code")
    packed = _pack(design)
    if len(packed) > MOST_PACKED:
        raise LevelError("its map is too intricate for a code: share its file")
    body = len(packed).to_bytes(LENGTH_BYTES) + packed
    body += crc32(body).to_bytes(CRC_BYTES)
    return f"wb{design.version}{b32encode(body).decode().rstrip('=').lower()}"


def has_code(text: str) -> bool:
    return bool(CODE.search(_bare(text)))


def design_in(text: str) -> Design:
    """The level whose code is somewhere in this text. Raises LevelError."""
    if len(text) > limits.MAX_BYTES:
        raise LevelError(f"a share code has at most {limits.MAX_BYTES:,} characters")
    if not (match := CODE.search(_bare(text))):
        raise LevelError("that is not a share code: one begins with wb1")
    if match[1] != "1":
        raise LevelError("this code is damaged, or for a newer game: update Warpbrood")
    packed = _checked(match[2])
    try:
        build(design := _unpack(packed))
    except IndexError:
        raise LevelError(
            "this code holds no level that this game knows: update Warpbrood"
        ) from None
    except ValueError as error:
        raise LevelError(f"this code holds no level that can be flown: {error}") from None
    return design


def _bare(text: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKC", text[: limits.MAX_BYTES]).lower())


def _checked(letters: str) -> bytes:
    """Whatever follows the code's own length is ignored."""
    # Base 32 has no 0, 1, 8 or 9, but the words after a code may.
    letters = re.sub("[0189]", "a", letters)
    body = b32decode(letters + "a" * (-len(letters) % 8), casefold=True)
    size = int.from_bytes(body[:LENGTH_BYTES])
    end = LENGTH_BYTES + size
    if size <= MOST_PACKED and len(letters) * 5 < (end + CRC_BYTES) * 8:
        raise LevelError("this code is cut short or damaged: copy all of it again")
    if size > MOST_PACKED or crc32(body[:end]).to_bytes(CRC_BYTES) != body[end : end + CRC_BYTES]:
        raise LevelError("this code is damaged: copy it again")
    return body[LENGTH_BYTES:end]


def _models() -> tuple[Model, Model, Model]:
    """For the bytes of text, the sizes of the gaps between turns, and the cells."""
    text = [8 if 32 <= byte < 127 else 1 for byte in range(256)]
    for rank, byte in enumerate(COMMON_LETTERS):
        text[byte] = 4000 // (rank + 3)
    text[END_OF_TEXT] = 200
    cells = [64 if letter in (ROCK, AIR) else 1 for letter in LETTERS.ljust(LETTER_ROOM)]
    return Model(text, [2500]), Model([1] * (GAP_BITS + 1), [48]), Model(cells, [1000, 2000, 3000])


def _neighbours(cells: list[int], width: int) -> tuple[Hashable, ...]:
    """What is known round the next cell, from the least telling to the most."""
    left, above, above_left, above_right = (
        cells[-back] if back <= len(cells) else 0 for back in (1, width, width + 1, width - 1)
    )
    return None, (left, above), (left, above, above_left, above_right)


def _pack(design: Design) -> bytes:
    packer, (text, gaps, letters), width = Packer(), _models(), len(design.rows[0])
    packer.number(width - 1, limits.MAX_SIDE)
    packer.number(len(design.rows) - 1, limits.MAX_SIDE)
    packer.number(design.facing, len(FACINGS))
    packer.number(SKIES.index(design.sky), SKY_ROOM)
    try:
        name = checked_text(design.name, limits.MAX_NAME)
        hint, line = checked_text(design.hint, limits.MAX_HINT), checked_line(design.line)
    except ValueError as error:
        raise LevelError(f"its name, hint or line is too long: {error}") from None
    for byte in (*name.encode(), END_OF_TEXT, *hint.encode(), END_OF_TEXT):
        packer.symbol(byte, text, None)
    packer.number(len(line) - 1, limits.MAX_TURNS)
    last = 0
    for tick, side in line:
        gap, last = tick - last, tick
        packer.symbol(gap.bit_length(), gaps, None)
        packer.number(gap - _least(gap.bit_length()), _least(gap.bit_length()) or 1)
        packer.number(side == LEFT, 2)
    cells: list[int] = []
    for cell in map(LETTERS.index, "".join(design.rows)):
        packer.symbol(cell, letters, *_neighbours(cells, width))
        cells.append(cell)
    return packer.packed()


def _unpack(packed: bytes) -> Design:
    unpacker, (text, gaps, letters) = Unpacker(packed), _models()
    width, height = (unpacker.number(limits.MAX_SIDE) + 1 for _ in range(2))
    facing, sky = unpacker.number(len(FACINGS)), SKIES[unpacker.number(SKY_ROOM)]
    name, hint = (_text(unpacker, text, most) for most in (limits.MAX_NAME, limits.MAX_HINT))
    line: list[Turn] = []
    tick = 0
    for _ in range(unpacker.number(limits.MAX_TURNS) + 1):
        least = _least(unpacker.symbol(gaps, None))
        tick += least + unpacker.number(least or 1)
        line.append((tick, LEFT if unpacker.number(2) else RIGHT))
    cells: list[int] = []
    for _ in range(width * height):
        cells.append(unpacker.symbol(letters, *_neighbours(cells, width)))
    joined = "".join(LETTERS[cell] for cell in cells)
    rows = tuple(joined[start : start + width] for start in range(0, len(joined), width))
    design = Design(rows, name or Design(rows).name, hint, facing, sky, checked_line(line))
    return replace(design, line=()) if is_arena(design) else design


def _least(bits: int) -> int:
    """The least number that has so many bits."""
    return 1 << bits >> 1


def _text(unpacker: Unpacker, model: Model, most: int) -> str:
    raw = bytearray()
    while (byte := unpacker.symbol(model, None)) != END_OF_TEXT and len(raw) <= 4 * most:
        raw.append(byte)
    return checked_text(raw.decode(), most)
