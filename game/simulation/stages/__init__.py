"""From a Start record to a world that is ready to fly, and from that to the next record."""
