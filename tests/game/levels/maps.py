"""Small levels for tests."""

from pathlib import Path

from components.level import Design
from game.input.script import parse_turns

FIXTURES = Path(__file__).parents[2] / "fixtures/levels"
EXAMPLE = """\
version = 1
name = "First light"
hint = "A turn is a shot."
facing = "east"
line = "30L"
map = '''
################
#..............#
#.........o....#
#..............#
#..............#
#..............#
#..@...........#
#..............#
################
'''
"""


def design(rows, line="", **fields):
    return Design(tuple(rows.split()), line=tuple(parse_turns(line)), **fields)


def file_of(rows, keys=""):
    return f"version = 1\n{keys}\nmap = '''\n" + "\n".join(rows) + "\n'''\n"
