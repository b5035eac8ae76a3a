"""The Queen's rules. `fight.py` runs them, and each of her four phases has a file."""
