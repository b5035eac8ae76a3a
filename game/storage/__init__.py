"""The player's folder: settings.toml, and scores, achievements and saved Raids in SQLite."""
