"""The frame systems that say what is heard. game/audio/ plays it."""
