"""A clear's medal follows from its turns, and from those of the author's line."""

MEDALS = ("bronze", "silver", "gold", "author")
"""From the worst to the best."""


def most_turns(line: int) -> dict[str, int]:
    """The most turns that earn each medal above bronze, if the author's line has so many."""
    if not line:
        return {}
    return {
        "author": line,
        "gold": line + max(1, line // 4),
        "silver": line + max(3, line * 2 // 3),
    }


def medal_for(turns: int, line: int) -> str:
    return next((medal for medal, most in most_turns(line).items() if turns <= most), "bronze")
