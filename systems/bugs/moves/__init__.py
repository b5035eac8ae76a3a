"""What each move of an Attack does. A mod adds its own with `app.add_move`."""

from systems.bugs.moves import brood, dashes, volleys, web

MOVES = (*volleys.MOVES, *dashes.MOVES, *web.MOVES, *brood.MOVES)
