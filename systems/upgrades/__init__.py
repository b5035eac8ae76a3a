"""The upgrades, one to a file: its row, its own components, its listeners, systems and look.

In that code `the(Ship)`, `ship_position()`, `fire` and the like mean the ship that has it.
"""
