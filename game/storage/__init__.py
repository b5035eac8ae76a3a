"""The player's folder (settings.toml, scores.db and the log), and writing any file safely."""
