"""Helpers that upgrades and their families share. Shared systems are in `systems/parts/`."""
