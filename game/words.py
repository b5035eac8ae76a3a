"""Numbers and text as the player reads them, on the terminal and on the screens."""

from components import TICK_RATE


def clock(ticks: int) -> str:
    """Minutes, seconds and tenths: 1:06.3."""
    tenths = ticks * 10 // TICK_RATE
    return f"{tenths // 600}:{tenths % 600 / 10:04.1f}"


def counted(count: int, thing: str) -> str:
    """1 turn, or 2 turns."""
    return f"{count} {thing}{'s' * (count != 1)}"


def printable(text: str) -> str:
    """With a space for each control code, which a file's text could send to the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def sentence(text: str) -> str:
    """With a capital letter and a full stop, and cut to 300 letters."""
    return printable(f"{text[:1].upper()}{text[1:300].rstrip('.')}.")
