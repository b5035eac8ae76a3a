"""A clear's medal follows from its turns, and from those of the author's line."""

MEDALS = ("bronze", "silver", "gold", "author")
"""From the least."""


def most_turns(line: int) -> dict[str, int]:
    """For each medal above bronze, from the best, when the line has so many turns."""
    if not line:
        return {}
    return {
        "author": line,
        "gold": line + max(1, line // 4),
        "silver": line + max(3, line * 2 // 3),
    }


def medal_for(turns: int, line: int) -> str:
    return next((medal for medal, most in most_turns(line).items() if turns <= most), "bronze")
