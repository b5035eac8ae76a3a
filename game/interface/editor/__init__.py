"""The level editor's screens. The document that they work on is in game/editor/."""
