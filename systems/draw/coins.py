"""Scrap bursts from where it was won, and flies to its ship. The rules have paid it already."""

from cmath import rect
from dataclasses import dataclass

import esper

from components import Scrap, ScrapPaid
from resources.palette import AMBER
from systems.frame.frame import Frame
from systems.seats import ship_position
from systems.world import the

COIN = 3
"""The scrap that a whole coin stands for. Less flies as one small bit."""
MOST_AT_ONCE, MOST_COINS = 16, 60
FLIGHT_TIME = 0.6
STAGGER = 0.035
"""Each coin of one payment takes this many seconds longer than the last."""
BURST = 30
GOLDEN_ANGLE = 2.4
TAIL_TIME = 0.05
CHIME_GAP, CHIME_RUN = 0.06, 0.5
"""Seconds: the least between two chimes, and the most for which the next is a step higher."""
CHIME_STEPS = (0, 3, 5, 7, 10, 12)


@dataclass(slots=True)
class Coin:
    ship: int | None
    start: complex
    burst: complex
    born: float
    takes: float
    whole: bool

    def place(self, time: float, ship: complex) -> complex:
        """Outwards at first, and then ever faster to the ship."""
        share = max(0.0, time - self.born) / self.takes
        thrown = self.start + self.burst * share * (2 - share)
        return thrown + (ship - thrown) * share**3


class Coins(esper.Processor):
    needs = Scrap

    def __init__(self) -> None:
        self.coins: list[Coin] = []
        self.thrown = self.chimes = 0
        self.chimed_at = -CHIME_RUN

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for paid in frame.happened(ScrapPaid):
            if paid.at and paid.amount >= 0:
                self._throw(frame, paid, complex(*paid.at))
        flying = [coin for coin in self.coins if frame.time < coin.born + coin.takes]
        if len(flying) < len(self.coins):
            self._chime(frame)
        self.coins = flying[-MOST_COINS:]
        ships = {ship: ship_position(ship) for ship in {coin.ship for coin in self.coins}}
        places = {ship: complex(*frame.place(at)) for ship, at in ships.items()}
        for coin in self.coins:
            ship = places[coin.ship]
            at, tail = coin.place(frame.time, ship), coin.place(frame.time - TAIL_TIME, ship)
            frame.world.streak(tail.real, tail.imag, at.real, at.imag, AMBER, 0.8)
            spin = int((frame.motion_time - coin.born) * 12)
            frame.world.sprite("scrap" if coin.whole else "scrap_bit", at.real, at.imag, spin)

    def _throw(self, frame: Frame, paid: ScrapPaid, start: complex) -> None:
        whole = min(paid.amount // COIN, MOST_AT_ONCE)
        for number in range(max(1, whole)):
            self.thrown += 1
            burst = rect(BURST * (0.5 + self.thrown % 4 / 6), self.thrown * GOLDEN_ANGLE)
            takes = FLIGHT_TIME + number * STAGGER
            self.coins.append(Coin(paid.ship, start, burst, frame.time, takes, whole > 0))

    def _chime(self, frame: Frame) -> None:
        since = frame.time - self.chimed_at
        if since >= CHIME_GAP:
            self.chimes = self.chimes + 1 if since < CHIME_RUN else 0
            self.chimed_at = frame.time
            frame.play("scrap", pitch=2 ** (CHIME_STEPS[self.chimes % len(CHIME_STEPS)] / 12))
