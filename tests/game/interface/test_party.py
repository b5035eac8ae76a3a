"""Taking seats, and a match as people see it."""

import esper
import pytest

from components import LEFT, RIGHT, Generator, Position, Ship
from components.party import Match
from game.input.pad import Pad
from game.mods.finding import choose_mods
from game.mods.mod import mod_at
from game.replay import files, library
from game.replay.playback import verify
from game.start import Party, ShipStart, Start
from game.storage.settings import Settings
from resources.liveries import LIVERIES, in_livery
from resources.pictures import built_in
from systems import hurt_ship, ships, the
from systems.party.closing import Closing
from systems.party.deciding_moment import is_about_to_crash
from systems.physics.queries import is_rock
from systems.physics.tracking import teleport
from systems.raid.objectives import places_of
from tests.game.interface.tour import end_round

ONE, TWO = Pad(1), Pad(2)


def match_of(*pilots, mode="dogfight", target=2):
    seated = tuple(ShipStart(color=seat, pilot=name) for seat, name in enumerate(pilots))
    return Start("party", mode, ships=seated, party=Party(target, ("Colosseum",)))


def seats(game):
    return [each.pilot or each.buttons for each in game.shell.router.party.lobby.entrants]


def fly(game):
    while the(Match).phase != "flying":
        game.frame(0.1)


def turns(game):
    """The sides that each seat has been recorded as pressing."""
    replay = game.shell.session.driver.recorder.replay()
    return [[pressed.turn for pressed in seat.presses.values()] for seat in replay.seats]


@pytest.fixture
def lobby(game):
    game.choose("PARTY")
    return game


def test_keys_a_pad_and_the_mouse_join_at_once_and_each_turns_only_its_own_ship(lobby):
    lobby.tap("key:p", "mouse:left")
    lobby.tap("pad:lefttrigger", "pad:leftshoulder", pad=ONE)
    lobby.tap("mouse:right", "key:space", "key:tab")
    chosen = [("pad:lefttrigger", "pad:leftshoulder"), ("mouse:left", "mouse:right")]
    assert seats(lobby) == [*chosen, ("key:p", "key:space"), "steady"]
    lobby.do("confirm", "confirm")
    fly(lobby)
    lobby.tap("key:p", "key:a", "key:left", "mouse:right")
    lobby.tap("pad:leftshoulder", "pad:dpleft", pad=ONE)
    lobby.tap("pad:dpright", pad=TWO)
    assert lobby.at == "MatchPlaying" and turns(lobby)[:3] == [[RIGHT, LEFT], [RIGHT], [LEFT]]


def test_left_picks_a_free_colour_right_a_ship_and_holding_leaves(lobby):
    lobby.tap("key:a", "key:d", "key:j", "key:l", "key:a", "key:l")
    first, second = lobby.shell.router.party.lobby.entrants
    assert (first.color, first.ship, second.color, second.ship) == (2, "dart", 1, "rook")
    lobby.shell.press("key:a")
    lobby.wait(1.5)
    assert seats(lobby) == [("key:j", "key:l")]


def test_someone_alone_is_flying_against_a_pilot_after_two_presses(lobby):
    lobby.do("confirm", "confirm")
    assert (lobby.at, seats(lobby)) == ("MatchPlaying", [("key:left", "key:right"), "steady"])


def test_a_newcomer_takes_a_pilots_seat_when_there_is_no_other(lobby):
    lobby.tap(*["key:tab"] * 4, "key:a", "key:d")
    assert seats(lobby) == ["steady"] * 3 + [("key:a", "key:d")]


@pytest.mark.parametrize(("frames_late", "seated"), [(4, 1), (12, 2)])
def test_a_pad_that_mirrors_a_seated_one_takes_no_seat(lobby, frames_late, seated):
    for control in ("pad:dpleft", "pad:dpright"):
        for pad in (ONE, TWO):
            lobby.tap(control, pad=pad)
            lobby.frame((frames_late - 1) / 120)
            lobby.frame((frames_late - 1) / 120)
        lobby.wait(0.3)
    assert len(seats(lobby)) == seated


def test_the_seats_and_the_game_are_remembered(lobby, open_game):
    lobby.tap("key:z", "key:x", "key:x", "key:tab")
    lobby.tap("pad:a", pad=TWO)
    lobby.do("confirm", "right", "confirm")
    lobby.do("back", "back")
    game = open_game()
    game.choose("PARTY")
    assert "Press its" in game.words()
    game.tap("pad:y", pad=ONE)
    game.do("confirm", "confirm")
    start = game.shell.session.run.start
    assert seats(game) == seats(lobby) and len(start.ships) == 3
    assert [ship.kind for ship in start.ships] == ["rook", "dart", "dart"]


def test_a_swarm_has_a_difficulty(lobby):
    lobby.do("confirm")
    for row, way in (("GAME", "right"), ("HIVE", "left")):
        lobby.go_to(row)
        lobby.do(way)
    lobby.choose("START")
    start = lobby.shell.session.run.start
    assert (start.mode, start.difficulty) == ("swarm", "easy")


@pytest.mark.parametrize(
    "saved", ["", "[1", '{"seats": [{"color": 99}]}', '{"mode": "raid", "arenas": ["gone"]}']
)
def test_remembered_seats_that_make_no_sense_are_forgotten(game, saved):
    game.scores.remember("party", saved)
    game.choose("PARTY")
    game.do("confirm", "confirm")
    assert game.shell.session.run.start.mode == "dogfight"


def test_the_crash_that_decides_a_round_is_slow_before_it_happens(game):
    game.shell.play(match_of("", ""))
    fly(game)
    run, paces = game.shell.session.run, []
    while run.match.phase == "flying":
        paces.append(run.frame.slow_motion)
        game.frame()
    assert paces[-10:] == [0.3] * 10 and set(paces[:-40]) == {1.0}


def test_a_crash_into_the_generator_or_under_the_closing_walls_is_foreseen_too(game):
    game.shell.play(match_of("", ""))
    fly(game)
    ship = game.shell.session.run.seats.ships[0]
    (x, y), *_ = places_of(Generator)
    assert not is_about_to_crash(ship)
    the(Closing).limit, the(Closing).warning_ticks = 0.0, 5
    assert is_about_to_crash(ship)
    the(Closing).warning_ticks = 0
    teleport(ship, x - 14, y)
    esper.component_for_entity(ship, Ship).heading = 0
    game.frame()
    assert is_about_to_crash(ship)
    game.wait(1)
    assert the(Match).rounds[0].winner == 2


def test_a_match_says_when_a_seat_has_the_key_of_a_mods_action(open_game, write_mod):
    game = open_game([mod_at(write_mod("def setup(app): app.add_action('warp', key='j')"))])
    game.shell.play(match_of("", ""))
    assert not game.shell.reporter.notices
    game.shell.play(match_of("", "", ""))
    assert list(game.shell.reporter.notices) == ["In this match J turns ship 3, and is not WARP."]


def test_a_ship_that_a_turn_would_save_is_not_slowed(game):
    game.shell.play(match_of("", ""))
    fly(game)
    ship = game.shell.session.run.seats.ships[0]
    at = esper.component_for_entity(ship, Position)
    at.x, at.y, esper.component_for_entity(ship, Ship).heading = 140, 40, 7
    while not is_rock(at.x, at.y - 6):
        at.y -= 1
    game.frame()
    assert game.shell.session.run.frame.slow_motion == 1


def test_the_next_round_is_flying_within_three_seconds_and_the_race_is_shown_between(game):
    game.shell.play(match_of("", "", target=3))
    end_round(game, 2)
    said, frames = set(), 6
    while the(Match).phase != "flying":
        said.add(game.words())
        frames += 1
    assert frames <= 180 and any("PLAYER 2 TAKES THE LEAD" in words for words in said)


def test_a_turn_starts_a_rematch_but_not_one_that_was_on_its_way(game):
    game.shell.play(match_of("", "", target=1))
    end_round(game, 2)
    for _ in range(20):
        game.tap("key:a")
        game.frame(0.09)
    assert game.at == "MatchResult" and "PLAYER 2 WINS" in game.words()
    game.wait(0.3)
    game.tap("key:right")
    start = game.shell.session.run.start
    assert (game.at, start.ships, start.party.rounds) == (
        "MatchPlaying",
        match_of("", "").ships,
        (),
    )


@pytest.mark.parametrize(
    ("pilots", "winners", "names"),
    [
        (("", ""), [1, 1, 1], {"good company"}),
        (("", "hold"), [2, 2, 1, 1, 1], {"comeback"}),
        (("", "hold"), [1, 1, 2, 2, 2], set()),
    ],
)
def test_a_match_earns_its_achievements(game, pilots, winners, names):
    game.shell.play(match_of(*pilots, target=3))
    for winner in winners:
        while the(Match).phase != "flying":
            game.shell.session.driver.tick()
        end_round(game, winner)
    assert game.at == "MatchResult" and set(game.scores.achievements()) == names


def test_a_match_with_a_mod_is_stored_verifies_and_can_be_watched_but_not_raced(open_game):
    mods = choose_mods(Settings(), ("ricochet",), True)
    game = open_game(mods)
    game.shell.play(match_of("mash", "", "hold"))
    while game.at != "MatchResult":
        game.tap("key:d")
        game.wait(0.5)
    [path] = library.listed(library.RECENT)
    replay = files.read(library.folder_path(library.RECENT) / path)
    assert [seat.pilot for seat in replay.seats] == ["mash", "none", "hold"]
    assert replay.result.winner == the(Match).winner and len(replay.stages) > 1
    game.wait(2.5)
    game.other("WATCH")
    game.do("right", "right")
    game.wait(1)
    assert (game.at, game.shell.screen.viewer.problem) == ("Watching", None)
    game.other("SAVE")
    assert game.labels == ["WATCH", "SAVE AS"] and f"seat {replay.result.winner}" in game.words()
    verify(replay, mods)


def test_the_same_ship_has_another_outline_in_each_seat_and_no_colour_is_pink():
    for heading, picture in enumerate(built_in("ship")):
        drawn = [in_livery(picture, seat, 0, heading) for seat in (1, 2, 3, 4)]
        assert len({ship.image.getchannel("A").tobytes() for ship in drawn}) == 4
    assert not any(
        red > blue > green + 20 for red, green, blue in (s.bright for s in LIVERIES.values())
    )


def test_four_ships_that_all_mash_and_crash_do_not_flash(game, painter, film, flash_meter):
    game.shell.play(match_of("mash", "mash", "mash", "mash"))
    fly(game)
    game.shell.painter = painter

    def wreck_one_by_one(frame):
        if frame in (20, 30, 40):
            hurt_ship(damage=9, ship=ships()[frame // 10 - 1])

    flash_meter(film(game.shell, 170, wreck_one_by_one))
