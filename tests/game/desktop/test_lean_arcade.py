import subprocess
import sys

SCRIPT = """
import sys
from game.desktop import opening_gl
with opening_gl():
    import arcade
assert not {"pymunk", "pytiled_parser", "pyglet.media", "pyglet.font"} & set(sys.modules)
assert arcade.Text.__module__ == arcade.text.__name__ == "arcade.text"
assert hasattr(arcade.TileMap, "get_cartesian") and not hasattr(arcade, "Txet")
"""


def test_what_is_left_out_of_arcade_comes_when_it_is_asked_for():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
