"""A curve that makes a movement start and end gently."""


def smoothstep(share: float) -> float:
    """From 0 to 1. A share beyond those counts as the nearer."""
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)
