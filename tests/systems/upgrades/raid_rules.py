"""A mod for the tests: the Raid's families and its heat, in Classic."""

from systems import content
from systems.raid import heat


def setup(app):
    heat.setup(app)
    for name in content.names_in(content.FAMILIES):
        content.set_up(app, content.FAMILIES, name)
