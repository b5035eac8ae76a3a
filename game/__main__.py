"""`python -m game` is `warpbrood`."""

from game.cli import main

main()
