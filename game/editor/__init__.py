"""The level editor's document, with no window: its grid, its tools, its history and its file."""
