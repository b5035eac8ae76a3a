"""The ship: steering, firing and crashing."""
