"""What the surveys share: their Markdown tables, and the options that choose their seeds."""

import click

prefix_option = click.option("--prefix", default="held-out", help="Every seed begins with this.")
quick_option = click.option(
    "--quick", "scale", flag_value=0.2, default=1.0, help="A fifth of the seeds, for tuning."
)


def heading(*names):
    print(f"| {' | '.join(names)} |\n|{'---|' * len(names)}")


def row(*cells, met=True):
    """The last cell is the target."""
    print(f"| {' | '.join(map(str, cells))}{'' if met else ': **missed**'} |", flush=True)
