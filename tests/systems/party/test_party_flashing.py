from game.start import Party, ShipStart, Start
from systems.party import closing


def test_gates_that_four_ships_flip_and_a_ring_that_fills_do_not_flash(
    painted_shell, film, flash_meter
):
    ships = tuple(ShipStart(color=seat, pilot="hold") for seat in range(4))
    painted_shell.play(Start("1", "dogfight", ships=ships, party=Party(arenas=("Turnstiles",))))
    driver = painted_shell.session.driver
    while driver.run.match.phase != "flying":
        driver.tick()
    driver.run.match.ticks = closing.FIRST_TICKS - 1
    for _ in range(closing.WARNING_TICKS - 40):
        driver.tick()
    flash_meter(film(painted_shell, 110))
    assert driver.run.match.phase == "flying" and driver.run.progress.turns > 40
