"""What a cave holds besides rock, for ships and shots to meet."""
