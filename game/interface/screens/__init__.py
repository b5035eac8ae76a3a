"""The screens. Each takes presses and draws a frame; none touches arcade or the rules."""
