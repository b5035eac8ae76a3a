"""Caves: how they are grown, tiled, measured and stocked with pods."""
