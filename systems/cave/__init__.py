"""Laying a cave out: its rock, its pods and its bays."""
