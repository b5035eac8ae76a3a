"""The bosses of the Raid's second edition, and what they share."""
