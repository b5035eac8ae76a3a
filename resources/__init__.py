"""Shaders, sprites, tables and caves, and the code that loads or generates them."""

from pathlib import Path

FOLDER = Path(__file__).parent
