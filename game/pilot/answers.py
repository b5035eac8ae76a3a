"""Checks what a pilot's own code answers, so that only an input that can be recorded goes on."""

from components import LEFT, RIGHT, Input
from game.mods.failure import ModError

MOST_CHOICES = 1000


def as_input(answer: object) -> Input:
    """A turn, None, or an Input with actions too."""
    turn, actions = (answer.turn, answer.actions) if isinstance(answer, Input) else (answer, ())
    if isinstance(turn, bool) or turn not in (LEFT, RIGHT, 0, None):
        raise ModError(f"a pilot gives LEFT, RIGHT or 0, not {turn!r}")
    if isinstance(actions, str) or not all(isinstance(one, str) and one for one in actions):
        raise ModError(f"an Input's actions are a tuple of names, not {actions!r}")
    return Input(LEFT if turn == LEFT else RIGHT if turn == RIGHT else 0, tuple(actions))


def as_choice(answer: object) -> int | None:
    if answer is None or (type(answer) is int and 0 <= answer < MOST_CHOICES):
        return answer
    raise ModError(f"a pilot chooses a whole number from 0, or None for the usual, not {answer!r}")
