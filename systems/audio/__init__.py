"""Sound output: with the painter, the only systems code that touches arcade or pyglet."""
