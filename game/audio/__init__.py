"""Sound output. The game sends cues to a process of its own, which synthesises, mixes and plays.

There, no synthesis can hold the game's interpreter lock, and no audio driver can stall a frame.
That process imports neither `systems` nor `components`, which would add 10 MB to it.
"""
