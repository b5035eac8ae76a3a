"""Paints the game's large pictures. `python -m scripts.art --help` says how to run it.

`kit/` is the painting library, and its docstring teaches it. `subjects/` holds things that appear
in several pictures, such as the ship and the Queen. Each other module paints one set of files.
"""
