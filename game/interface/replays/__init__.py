"""Finding, watching and sharing replays."""
