"""Moving, colliding and disappearing, and the rock that things collide with."""
