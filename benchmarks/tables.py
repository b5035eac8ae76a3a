"""What the surveys share: their Markdown tables, and the option that names their seeds."""

import click

prefix = click.option("--prefix", default="held-out", help="Every seed begins with this.")


def heading(*names):
    print(f"| {' | '.join(names)} |\n|{'---|' * len(names)}")


def row(*cells, met=True):
    """The last cell is the target."""
    print(f"| {' | '.join(map(str, cells))}{'' if met else ': **missed**'} |", flush=True)
