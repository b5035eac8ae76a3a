"""Gives the mods' actions their keys and buttons."""

from collections.abc import Iterator, Sequence

from game.input.keymap import Keymap
from game.mods.declared import Declared
from game.mods.mod import Where


def bind_actions(keymap: Keymap, members: Sequence[Declared]) -> None:
    """Mods that give an action the same name share it, with the first one's controls."""
    wanted: dict[str, tuple[str, ...]] = {}
    for member in members:
        for name, controls in member.actions.items():
            wanted[name] = wanted.get(name) or controls
    keymap.of_mods = wanted
    keymap.resolve()


def refused_controls(members: Sequence[Declared]) -> Iterator[tuple[Declared, Where, str]]:
    """Each action that does not get what it asks for from a player who has rebound nothing."""
    keymap = Keymap()
    bind_actions(keymap, members)
    for member in members:
        for name, where in member.action_lines.items():
            if refusal := keymap.refusal(name):
                yield member, where, refusal
