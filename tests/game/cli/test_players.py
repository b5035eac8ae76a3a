"""`--players`, and the Party's modes."""

import json

import pytest

from game.replay.files import read


def test_a_simulated_match_is_recorded_with_its_seats_and_verifies(command, tmp_path):
    options = "--seed", "a", "--level", "Colosseum", "--turns", "200L", "--record", "match.json"
    result = json.loads(command("sim", "--players", "hold, Person", "--json", *options).stdout)
    replay = read(tmp_path / "match.json")
    assert (result["mode"], result["winner"]) == ("dogfight", replay.result.winner)
    assert (replay.seats[0].pilot, replay.seats[1].inputs) == ("hold", "200L")
    verified = command("replay", "match.json", "--verify")
    assert verified.returncode == 0 and f"won by seat {result['winner']}" in verified.stdout


def test_with_no_players_a_pilot_takes_the_second_seat(command, tmp_path):
    command("sim", "--mode", "swarm", "--pilot", "mash", "--ticks", 1, "--record", "match.json")
    assert [seat.pilot for seat in read(tmp_path / "match.json").seats] == ["mash", "steady"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--players person", "two to four seats"),
        ("--players person,,person", "two to four seats"),
        ("--players hold,hold,hold,hold,hold", "two to four seats"),
        ("--players person,exprt", "expert"),
        ("--players person,hold --mode raid", "--mode dogfight"),
        ("--players person,hold --pilot expert", "leave --pilot out"),
        ("--players person,hold --ship nothing", "no ship"),
        ("--mode swarm --alert 2", "--alert is for the Raid"),
        ("--level Colosseum --mode classic", "An arena is for a Party"),
    ],
)
def test_a_mistake_gets_one_clear_line(command, options, said):
    done = command("sim", "--ticks", 1, *options.split())
    assert done.returncode == 2 and said in done.stderr.splitlines()[-1]
