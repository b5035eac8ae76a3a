"""`warpbrood sim`: a run with no window."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path

import click

from game.cli.options import TICKS, record_option, run_options
from game.replay.files import save
from game.replay.format import ReplayError
from game.replay.recorder import Recorder
from game.scripting.request import Request, inputs_of
from game.simulation.profile import table, take_timings
from game.simulation.run import Run
from game.simulation.tick_driver import AN_HOUR, TickDriver
from game.storage.files import REPLAY, check_output


@click.command()
@run_options
@click.option(
    "--ticks",
    "limit",
    type=TICKS,
    default=AN_HOUR,
    help="Stop after this many. By default, an hour's.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
@click.option("--profile", is_flag=True, help="Print the schedule, with each system's time.")
@record_option
def sim(request: Request, limit: int, as_json: bool, profile: bool, record: Path | None) -> None:
    """Fly a run with no window, and print how it went."""
    with redirect_stdout(sys.stderr):
        run = Run(request.start, request.mods)
        request.check_names(run)
        if record:
            check_output(record, REPLAY, inputs_of(run))
        driver = TickDriver(run, request.pilot, request.turns)
        recorder = driver.recorder = Recorder(run, request.pilot) if record else None
        for _ in driver.fly_until(limit):
            pass
        result = run.result()
    run.loaded.report(request.reporter)
    if record and recorder:
        try:
            save(record, recorder.replay())
        except ReplayError as error:
            raise click.ClickException(str(error)) from None
        if cut := recorder.cut:
            request.reporter.tell(f"the recording ends at tick {recorder.ticks}: {cut}")

    if profile:
        click.echo(table(take_timings(run)) + "\n", err=as_json)
    failures = run.loaded.failures
    if as_json:
        result["mods"] = [member.mod.name for member in run.loaded.mod_members]
        result["mod_errors"] = [
            {"mod": failure.mod, "file": failure.file, "line": failure.line, "error": failure.cause}
            for failure in failures
        ]
        click.echo(json.dumps(result))
    else:
        for name, value in result.items():
            click.echo(f"{name:<15} {value}")
    sys.exit(1 if failures else 0)
