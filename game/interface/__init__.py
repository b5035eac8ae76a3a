"""The screens, and the shell that shows one at a time. Nothing here imports arcade."""
