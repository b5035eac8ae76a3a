"""What the game remembers: scores, achievements and saved Raids, in one SQLite file."""
