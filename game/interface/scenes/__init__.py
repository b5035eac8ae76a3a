"""The title, the opening and the ending, as moving pictures.

A scene draws the moment that it is asked for on a `Frame`, and knows no screen and no input.
`scripts/art/` paints the sprites.
"""
