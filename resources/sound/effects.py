"""Every effect of the game. Each row is a Tone: wave, pitch in hertz, seconds, volume, the rest."""

from resources.sound.tone import Effect, Tone

A3, F4, G4, A4, C5, CS5, D5, E5 = 220, 349.2, 392, 440, 523.3, 554.4, 587.3, 659.3
A5, B5, CS6, D6, E6, A6 = 880, 987.8, 1108.7, 1174.7, 1318.5, 1760

RISER_TIME = 2.4
"""How long "warp_rising" takes to reach the moment of "warp"."""


def effect(*tones: Tone, tuned: bool = False, duck: float = 0.0) -> Effect:
    return Effect(tones, tuned, duck)


def run(volume: float, time: float, *notes: float, start: float = 0.0) -> Tone:
    """Some notes in a row, as a jingle has them."""
    return Tone("pulse", notes, time, volume, start, fade=0.4, steps=True, cutoff=5000, echo=0.3)


def bell(pitch: float, time: float, volume: float, start: float = 0.0) -> Tone:
    return Tone("sine", pitch, time, volume, start, fade=2.5, fm=(2, 1.6), echo=0.3)


def chord(start: float, time: float, *notes: float) -> list[Tone]:
    return [
        Tone("saw", note, time, 0.15, start, cutoff=(6000, 1200), detune=0.12, vibrato=(6, 0.15))
        for note in notes
    ]


def boom(time: float, volume: float, start: float = 0.0) -> list[Tone]:
    return [
        Tone("noise", (5000, 900, 300, 120), time, volume, start, fade=2, drive=1.5),
        Tone("sine", (150, 55, 40, 30), time * 0.8, volume * 0.8, start, fade=1.5, drive=1),
    ]


def clank(pitch: float, time: float, volume: float, start: float = 0.0) -> Tone:
    return Tone("sine", pitch, time, volume, start, fade=4, fm=(2.76, 5))


ENGINE = (
    Tone("saw", 110, 1.2, 0.05, fade=0, cutoff=600, floor=160, tremolo=(11, 0.4)),
    Tone("sine", 330, 1.2, 0.008, fade=0),
    Tone("noise", 900, 1.2, 0.03, fade=0, floor=150),
)
"""At the ship's first speed. Whole numbers of hertz, so that any second of it loops."""

FLIGHT = {
    "shot": effect(
        Tone("pulse", (1700, 620, 300), 0.11, 0.2, fade=1.6, cutoff=(7000, 1800)),
        Tone("sine", (320, 110), 0.07, 0.2),
    ),
    "shot_body": effect(
        Tone("saw", (520, 130), 0.13, 0.1, fade=1.5, cutoff=(3000, 500), detune=0.3)
    ),
    "shot_crack": effect(
        Tone("noise", (9000, 2000), 0.1, 0.18, fade=2, floor=900, tremolo=(70, 0.6))
    ),
    "shot_boom": effect(Tone("sine", (170, 48), 0.2, 0.2, fade=1.5, drive=1.2, echo=0.2)),
    "rock": effect(Tone("noise", (3500, 900), 0.06, 0.24, fade=2.5, floor=300)),
    "wound": effect(
        Tone("square", (420, 190), 0.08, 0.17, cutoff=3000),
        Tone("noise", 4500, 0.05, 0.22, fade=2),
    ),
    "kill_pod": effect(
        Tone("noise", (6000, 1200, 350), 0.32, 0.42, fade=2.2, drive=1),
        Tone("sine", (260, 70, 45), 0.2, 0.42, fade=1.5),
        Tone("saw", (700, 140), 0.16, 0.14, cutoff=(3500, 300), vibrato=(42, 9)),
    ),
    "chain": effect(
        bell(A4, 0.45, 0.26), Tone("pulse", A5, 0.12, 0.08, cutoff=6000, echo=0.4), tuned=True
    ),
    "chain_full": effect(run(0.09, 0.2, A5, E6, A6, E6, A6, start=0.06), tuned=True),
    "chain_lost": effect(Tone("triangle", (E5, C5, A4), 0.2, 0.13, steps=True), tuned=True),
    "bounce": effect(
        Tone("triangle", (110, 330, 240), 0.2, 0.4, vibrato=(28, 2)),
        Tone("noise", 900, 0.06, 0.25, fade=2),
    ),
    "hurt": effect(
        *boom(0.45, 0.45),
        clank(310, 0.5, 0.25),
        Tone("square", (880, 620) * 2, 0.44, 0.1, 0.1, steps=True, fade=0.3, cutoff=3000),
    ),
    "last_hull": effect(Tone("square", 1245, 0.6, 0.12, 0.6, fade=0, tremolo=(5, 1), cutoff=3000)),
    "crash": effect(
        *boom(1.7, 0.55),
        clank(233, 0.7, 0.25),
        Tone("saw", (900, 200, 40), 1.1, 0.16, cutoff=(5000, 300), vibrato=(17, 2)),
        Tone("noise", 7000, 1.0, 0.12, 0.15, fade=3, floor=2500, tremolo=(19, 0.9)),
    ),
    "explosion": effect(
        Tone("noise", (2200, 500, 150), 1.1, 0.5, attack=0.01, fade=2, drive=2, tremolo=(23, 0.4)),
        Tone("sine", (100, 45, 32), 0.8, 0.35, fade=1.5),
    ),
    "launch": effect(
        Tone("noise", (400, 5000, 1500), 0.5, 0.2, attack=0.15, floor=200),
        Tone("saw", (70, 280), 0.4, 0.13, attack=0.05, cutoff=(400, 2500)),
    ),
    "won": effect(
        run(0.17, 0.72, A4, CS5, E5, A5, E5, A5, start=0.15),
        *chord(0.87, 0.26, F4, C5, A5),
        *chord(1.11, 0.26, G4, D5, B5),
        *chord(1.35, 1.7, A3, E5, A5, CS6),
        Tone("noise", 12000, 1.5, 0.13, 1.35, fade=3, floor=4000),
        tuned=True,
        duck=2.6,
    ),
}

POWER = {
    "kill_generator": effect(
        *boom(0.6, 0.6),
        Tone("saw", (2400, 100, 1800, 90, 900, 60), 0.45, 0.16, fm=(1.41, 6), tremolo=(47, 0.9)),
        Tone("noise", 9000, 0.6, 0.16, fade=2, floor=3000, tremolo=(31, 1)),
    ),
    "power_down": effect(
        Tone("saw", (880, 380, 140, 55, 24), 1.9, 0.24, cutoff=(5000, 900, 150), detune=0.3),
        Tone("sine", (3500, 1100, 350, 110), 2.0, 0.09, tremolo=(13, 0.5)),
        Tone("sine", (110, 55, 28), 1.7, 0.24, attack=0.2),
        clank(82, 0.9, 0.3, 0.55),
        clank(62, 1.1, 0.26, 0.9),
    ),
    "bolts": effect(
        clank(147, 0.5, 0.2, 1.3),
        clank(131, 0.5, 0.2, 1.45),
        Tone("noise", (250, 500, 300), 0.9, 0.18, 1.45, 0.15, 0.6, drive=2, tremolo=(9, 0.7)),
    ),
    "door": effect(
        Tone("noise", (450, 1100), 0.7, 0.34, 0, 0.08, 0.1, drive=2, tremolo=(17, 0.7)),
        Tone("saw", (55, 82), 0.7, 0.18, 0, 0.08, 0.1, cutoff=1100, vibrato=(9, 1)),
        clank(98, 0.8, 0.4, 0.68),
        Tone("noise", 9000, 0.7, 0.1, 0.72, 0.04, 2, floor=3000),
    ),
    "heartbeat": effect(
        Tone("sine", (130, 60, 45), 0.2, 0.34, fade=1.5, drive=5),
        Tone("sine", (110, 55, 40), 0.22, 0.26, 0.2, fade=1.5, drive=5),
    ),
    "warp_rising": effect(
        Tone("saw", (55, 110, 330, A5), RISER_TIME, 0.17, 0, 2, 0, cutoff=(300, 7000), detune=0.3),
        Tone("noise", (400, 12000), RISER_TIME, 0.24, 0, 2.3, 0, floor=300, tremolo=(12, 0.5)),
        Tone("sine", (A3, A6), RISER_TIME, 0.06, 0, 1.2, 0, vibrato=(8, 0.6)),
    ),
    "warp": effect(
        Tone("sine", (190, 60, 42, 36), 0.9, 0.5, fade=1.5, drive=1),
        Tone("noise", (14000, 3000, 700), 1.5, 0.42, fade=2.5, floor=250),
        Tone("saw", (3500, 440, 110), 0.45, 0.11, detune=0.4, echo=0.4),
    ),
}

BUGS = {
    "kill": effect(
        Tone("noise", (8000, 1800, 700), 0.22, 0.36, fade=1.8, drive=2, tremolo=(55, 0.6)),
        Tone("saw", (1100, 1500, 300), 0.17, 0.15, fm=(1.5, 2), cutoff=5000),
        Tone("sine", (200, 60), 0.14, 0.34),
    ),
    "deflect": effect(
        clank(1900, 0.2, 0.2), Tone("sine", (3400, 2300), 0.22, 0.07, 0.02, vibrato=(35, 0.6))
    ),
    "warning": effect(
        Tone("pulse", (620, 1050), 0.3, 0.2, 0, 0.02, 0.3, tremolo=(20, 1), cutoff=3500)
    ),
    "attack_spit": effect(
        Tone("noise", (1500, 7000, 2500), 0.16, 0.22, attack=0.02, floor=700),
        Tone("sine", (260, 950), 0.1, 0.22),
    ),
    "attack_fan": effect(
        Tone("noise", (1200, 6000, 2000), 0.3, 0.3, floor=500, tremolo=(22, 0.9)),
        Tone("sine", (200, 700) * 4, 0.3, 0.24, fade=0.5),
    ),
    "attack_ring": effect(
        Tone("sine", (90, 420, 380), 0.55, 0.34, fm=(1.5, 3), tremolo=(16, 0.6)),
        Tone("noise", (600, 5000), 0.4, 0.2, attack=0.03, floor=400),
    ),
    "attack_summon": effect(
        Tone("saw", (700, 1250, 1100, 1500), 0.5, 0.2, 0, 0.05, fm=(0.5, 2), vibrato=(18, 1.5))
    ),
    "attack_mine": effect(
        Tone("sine", (300, 90), 0.12, 0.34),
        Tone("square", 1480, 0.2, 0.08, 0.12, fade=0, tremolo=(10, 1), cutoff=4000),
    ),
    "attack": effect(Tone("square", (240, 620, 180), 0.2, 0.16, cutoff=2500, vibrato=(33, 3))),
    "attack_leap": effect(Tone("triangle", (170, 520, 760), 0.24, 0.3, vibrato=(30, 2.5))),
    "attack_charge": effect(
        Tone("saw", (70, 120, 160), 0.6, 0.36, 0, 0.05, 0.6, cutoff=2200, tremolo=(26, 0.7)),
        Tone("noise", (500, 2500), 0.6, 0.16, attack=0.2),
    ),
    "attack_blast": effect(*boom(0.7, 0.48), Tone("square", (1400, 90), 0.09, 0.16)),
    "attack_web": effect(
        Tone("saw", (1300, 330, 320, 315), 0.3, 0.24, fade=2, cutoff=(6000, 600), vibrato=(24, 1)),
        Tone("noise", 12000, 0.14, 0.09, attack=0.04, floor=5000),
    ),
    "attack_hatch": effect(
        Tone("noise", 6000, 0.16, 0.28, floor=1200, tremolo=(27, 1)),
        Tone("pulse", (900, 1900, 1400, 2200), 0.2, 0.1, 0.14, cutoff=5000),
    ),
    "attack_lay": effect(Tone("sine", (420, 130, 360), 0.18, 0.33, fade=0.7, fm=(0.5, 1.5))),
    "roar": effect(
        Tone(
            "saw", (62, 105, 92, 48), 1.5, 0.3, 0, 0.15, 0.7, fm=(0.51, 4), cutoff=(900, 2600, 300)
        ),
        Tone("noise", (700, 2400, 400), 1.5, 0.26, 0, 0.2, drive=2, tremolo=(29, 0.7)),
    ),
    "phase": effect(
        *boom(1.1, 0.5),
        Tone("saw", (500, 1300, 1000, 260), 1.0, 0.2, 0.05, fm=(0.52, 3), vibrato=(23, 2)),
    ),
    "throes": effect(
        *(tone for start in (0.1, 0.5, 0.9, 1.3, 1.7, 2.1) for tone in boom(0.4, 0.3, start)),
        Tone("saw", (500, 1500, 900, 1300, 300), 2.4, 0.2, fm=(0.52, 3), vibrato=(13, 2)),
    ),
    "kill_boss": effect(
        *boom(2.6, 0.6),
        Tone("saw", (420, 110, 30), 1.8, 0.2, fm=(0.52, 3), cutoff=(4000, 300)),
        Tone("noise", 8000, 1.8, 0.14, 0.1, fade=3, floor=2000, tremolo=(14, 0.8)),
        duck=1.5,
    ),
    "kill_weak_point": effect(
        *boom(0.35, 0.36),
        Tone("sine", (1400, 2100), 0.4, 0.2, fade=2, fm=(1.41, 3), echo=0.35),
    ),
    "kill_web": effect(Tone("triangle", (900, 2600), 0.06, 0.22), clank(640, 0.12, 0.1)),
    "arc": effect(
        Tone("saw", (3000, 140, 2200, 110, 1500), 0.16, 0.17, fm=(1.73, 7)),
        Tone("noise", 15000, 0.2, 0.17, fade=1.5, floor=3500, tremolo=(70, 1)),
    ),
}

REWARDS = {
    "cleared": effect(
        run(0.15, 0.5, A4, E5, A5, B5),
        *chord(0.5, 1.1, A4, E5, CS6),
        tuned=True,
        duck=1.3,
    ),
    "upgrade": effect(
        run(0.14, 0.42, A4, E5, A5, D5, A5, D6, E5, B5, E6),
        bell(A6, 0.7, 0.14, 0.42),
        tuned=True,
    ),
    "new_best": effect(
        run(0.15, 0.64, E5, A5, E5, A5, B5, E6, B5, E6),
        *chord(0.64, 1.2, A4, E5, A5, E6),
        bell(A6, 1.0, 0.12, 0.64),
        tuned=True,
        duck=1.5,
    ),
    "medal": effect(
        bell(A4, 0.9, 0.22), bell(E5, 0.9, 0.2, 0.07), bell(A5, 1.2, 0.2, 0.14), tuned=True
    ),
    "level_added": effect(bell(E5, 0.25, 0.2), bell(B5, 0.5, 0.2, 0.08), tuned=True),
    "seat_taken": effect(bell(A4, 0.25, 0.2), bell(E5, 0.3, 0.2, 0.06), bell(A5, 0.5, 0.2, 0.12)),
    "race_step": effect(Tone("square", (A4, A5), 0.2, 0.12), bell(E6, 0.4, 0.2, 0.2)),
    "lesson": effect(bell(A5, 0.4, 0.2, 0.1), bell(E6, 0.7, 0.2, 0.22), tuned=True),
    "achievement": effect(
        bell(E5, 0.5, 0.2),
        bell(A5, 0.5, 0.2, 0.09),
        bell(B5, 0.5, 0.18, 0.18),
        bell(E6, 1.1, 0.2, 0.27),
        tuned=True,
    ),
}

MENUS = {
    "menu_move": effect(Tone("pulse", E5, 0.05, 0.15, cutoff=4000), tuned=True),
    "menu_tab": effect(
        Tone("noise", (1500, 6000), 0.07, 0.1, attack=0.02, floor=800),
        Tone("triangle", (A4, E5), 0.08, 0.2, steps=True),
        tuned=True,
    ),
    "menu_deal": effect(
        *(Tone("noise", (2000, 7000), 0.07, 0.16, start, floor=900) for start in (0, 0.07, 0.14))
    ),
    "map_travel": effect(
        Tone("noise", (300, 2600, 700), 0.7, 0.16, attack=0.25, floor=200),
        run(0.12, 0.18, A4, D5, E5),
        bell(A5, 0.5, 0.16, 0.6),
        tuned=True,
    ),
    "map_boss": effect(
        Tone("noise", (300, 2600, 700), 0.7, 0.14, attack=0.25, floor=200),
        Tone("saw", (110, 110, 103.8), 1.1, 0.2, attack=0.1, cutoff=(400, 1600, 300), detune=0.2),
        clank(A3, 0.7, 0.22, 0.6),
    ),
    "menu_change": effect(Tone("triangle", (A5, B5), 0.07, 0.26, steps=True), tuned=True),
    "menu_confirm": effect(run(0.16, 0.15, A4, E5, A5), tuned=True),
    "menu_back": effect(Tone("pulse", (E5, A4), 0.14, 0.16, steps=True, cutoff=2200), tuned=True),
    "menu_deny": effect(Tone("square", 175, 0.2, 0.2, fade=0.3, tremolo=(10, 1), cutoff=1500)),
    "pause": effect(Tone("triangle", (A5, E5, A4), 0.2, 0.26, steps=True, echo=0.3), tuned=True),
    "count": effect(Tone("square", A4, 0.13, 0.15, fade=0.3, cutoff=3000), tuned=True),
    "go": effect(Tone("square", A5, 0.35, 0.16, cutoff=4500, echo=0.25), tuned=True),
    "rewind": effect(
        Tone("saw", (300, 1800) * 5, 0.6, 0.12, 0, 0.1, 0.4, cutoff=3500),
        Tone("noise", (800, 8000), 0.6, 0.12, 0, 0.4, 0.2),
    ),
    "shutter": effect(
        Tone("noise", 9000, 0.03, 0.3, floor=1500), Tone("noise", 5000, 0.05, 0.3, 0.07, floor=900)
    ),
}

SHOP = {
    "scrap": effect(Tone("triangle", (E6, A6), 0.07, 0.11, steps=True, fade=1.5), tuned=True),
    "shop_bought": effect(
        clank(700, 0.12, 0.2), bell(E6, 0.3, 0.18, 0.07), bell(A6, 0.7, 0.2, 0.15), tuned=True
    ),
    "shop_set": effect(
        clank(700, 0.12, 0.2),
        run(0.14, 0.36, A4, CS5, E5, A5, CS6, E6, start=0.07),
        *chord(0.43, 0.9, A4, E5, CS6),
        tuned=True,
        duck=1.0,
    ),
    "shop_sold": effect(*(clank(2100 - 260 * coin, 0.14, 0.16, 0.06 * coin) for coin in range(5))),
    "shop_rerolled": effect(
        *(clank(pitch, 0.1, 0.16, 0.05 * n) for n, pitch in enumerate((380, 610, 290, 520))),
        Tone("noise", (2000, 7000), 0.12, 0.14, 0.2, floor=900),
    ),
    "shop_repaired": effect(
        Tone("noise", 5000, 0.24, 0.16, fade=0.2, floor=1200, tremolo=(24, 1)),
        clank(440, 0.3, 0.24, 0.26),
    ),
}

EFFECTS = FLIGHT | POWER | BUGS | REWARDS | MENUS | SHOP
