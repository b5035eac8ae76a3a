"""What a match says and shows of each seat."""

from components import CANVAS_WIDTH, Match, Seat
from components.party import Round
from systems import gain, hurt_ship, ships, teleport
from systems.hud.party.race import verdict
from systems.party import wrecks


def test_the_race_calls_a_pilot_a_pilot():
    seats = [Seat(1), Seat(2, is_pilot=True)]
    said = [verdict(Match(True, 5, 1, "", "", [Round(seat, 9)]), seats) for seat in (1, 2)]
    assert said == ["PLAYER 1 TAKES THE LEAD", "PILOT 2 TAKES THE LEAD"]


def test_a_wreck_looks_like_its_own_ship(start_run, monkeypatch):
    run, drawn = start_run(players="person,person,person", ship="rook"), []
    monkeypatch.setattr(wrecks, "in_livery", lambda picture, *_: drawn.append(picture) or picture)
    run.step(181)
    hurt_ship(ship=ships()[0], damage=9)
    run.step()
    run.draw()
    [hulk] = drawn
    assert hulk in run.run.frame.art[run.run.catalogue.ships["rook"].sprite]


def test_an_upgrades_name_is_over_the_ships_and_stays_on_the_screen(start_run):
    run, written = start_run(players="person,person"), {}
    hud = run.run.frame.hud
    hud.text = lambda text, x, y, *_, **__: written.update({text: (x, y)}) or 0
    teleport(ships()[0], 310, 12)
    gain("wrecking ball")
    run.draw()
    x, y = written["WRECKING BALL"]
    assert x + hud.face.width("WRECKING BALL") / 2 <= CANVAS_WIDTH and y > 0
