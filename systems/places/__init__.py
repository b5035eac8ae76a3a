"""The places of the Raid's second edition, one to a file."""
