"""The painter: all of the GL, and the only systems code that imports arcade."""
