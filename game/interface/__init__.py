"""The screens, the widgets that they are built from, and the shell that shows one at a time.

Nothing here imports arcade.
"""
