"""Daily: Classic on the seed of today's UTC date."""

from datetime import UTC, datetime

from game.mods.app import App


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def setup(app: App) -> None:
    app.add_mode("daily", "Today's cave, the same for everyone.")
