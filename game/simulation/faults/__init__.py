"""Finds the faults of a mod that raise no error: a hang, or numbers that are not finite."""
