"""Recording runs, and all that is done with a recording. Nothing here imports arcade."""
