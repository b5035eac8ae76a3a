"""The Party: taking seats, choosing a game, and the screens of a match."""
