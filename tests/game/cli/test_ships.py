import json


def test_ship_option_flies_that_ship_however_it_is_typed(command):
    flown = command("sim", "--mode", "raid", "--ship", "The Rook", "--ticks", 2, "--json")
    assert json.loads(flown.stdout)["ship"] == "rook"


def test_classic_takes_a_ship_too(command):
    def speed(ship):
        flown = command(
            "sim", "--seed", "a", "--ship", ship, "--turns", "1L", "--ticks", 5, "--json"
        )
        return json.loads(flown.stdout)["speed"]

    assert speed("miser") < speed("dart") < speed("twin")


def test_an_unknown_ship_gets_one_line_with_the_nearest_name(command):
    result = command("sim", "--ship", "rok")
    assert result.returncode == 2
    assert "did you mean 'rook'" in result.stderr


def test_list_gives_each_ships_numbers(command):
    ships = {row["name"]: row for row in json.loads(command("list", "ships", "--json").stdout)}
    assert len(ships) == 8
    assert (ships["ratchet"]["right"]["angle"], ships["billiard"]["rock_cost"]) == (2, 5)
