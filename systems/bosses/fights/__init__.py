"""The rules of each boss: its components, its system and its listeners."""
