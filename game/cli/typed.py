"""Tells an option that the player typed from one that has its default."""

import click
from click.core import ParameterSource


def was_typed(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is ParameterSource.COMMANDLINE
