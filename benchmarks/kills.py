"""Kills two games at random moments of saving, again and again: `python benchmarks/kills.py`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from game.storage.database import Database
from game.storage.scores import Entry, Scores
from game.storage.settings import Settings
from game.storage.settings.options import read_options
from game.storage.stores import Change, Stores


def complain(problem):
    """The other writer's lock is expected."""
    if "locked" not in problem:
        print(problem, file=sys.stderr, flush=True)


def write_for_ever():
    """Prints each result's id once the database has it, and a mod's store has a coin for it."""
    settings, stores = Settings(), Stores(complain, on_disk=True)
    scores = Scores(Database(settings.path.with_name("scores.db"), complain))
    for number in range(10**9):
        entry = Entry(seed="kill", score=number + 1)
        stored = scores.add(entry)
        while not stored:
            time.sleep(0.001)
            stored = scores.database.write()
        stores.change("kills", Change({}, {str(os.getpid()): number + 1}))
        while stores.read("kills") and stores.unwritten:
            stores.change("kills", Change({}, {}))
        print(entry.id, flush=True)
        if number % 3 == 0:
            settings.save("sound", "music", value=number % 100)
        read_options(latest := Settings())
        if latest.problems:
            sys.exit(latest.problems[0])


def kill_writers(folder, kills):
    """Returns how many results were acknowledged, those that are lost, and any complaints."""
    rng, acknowledged, problems = Random(1), set(), []
    Database(folder / "scores.db", problems.append).close()
    command, env = [sys.executable, __file__, "write"], os.environ | {"WARPBROOD_HOME": str(folder)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    for _ in range(kills // 2):
        writers = [subprocess.Popen(command, env=env, **pipes) for _ in range(2)]
        for writer in writers:
            acknowledged.update(writer.stdout.readline().split())
        for writer in writers:
            time.sleep(rng.uniform(0, 0.08))
            writer.kill()
            with writer:
                acknowledged.update(writer.stdout.read().split())
                problems += writer.stderr.read().splitlines()
    database = Database(folder / "scores.db", problems.append)
    stored = {row["id"] for row in database.read("SELECT id FROM runs")}
    database.close()
    coins = sum(json.loads((folder / "stores/kills.json").read_bytes())["data"].values())
    # A writer may be killed between a coin and its acknowledgement.
    if not len(acknowledged) <= coins <= len(acknowledged) + kills:
        problems.append(f"{len(acknowledged)} coins were acknowledged, and the store has {coins}")
    return len(acknowledged), acknowledged - stored, problems


if __name__ == "__main__":
    if sys.argv[1:] == ["write"]:
        write_for_ever()
    with tempfile.TemporaryDirectory() as home:
        count, lost, problems = kill_writers(Path(home), 200)
    print(f"200 kills: {count} results acknowledged, {len(lost)} lost, {len(problems)} complaints")
    sys.exit("\n".join(problems) or bool(lost))
