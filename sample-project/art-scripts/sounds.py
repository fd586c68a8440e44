"""The short sounds. Each function makes one variant from a random generator."""

import numpy as np

from synth import (
    bell, burst, creak, drum, hertz, horn, metal, mix, outdoors, pluck, ring, scatter, throat, thump, whoosh, wood,
)  # fmt: skip

AH, UH, EH = (730, 1100, 2450), (600, 1000, 2400), (530, 1800, 2500)


def about(rng, value):
    return value * rng.uniform(0.88, 1.12)


def stones(rng, seconds, count):
    return scatter(rng, seconds, count, lambda: burst(rng, rng.uniform(0.006, 0.03), rng.uniform(200, 900), 2800))


def planks(rng, seconds, count):
    return scatter(rng, seconds, count, lambda: wood(rng, rng.uniform(150, 520), 0.04))


def mail(rng, seconds):
    return scatter(rng, seconds, 9, lambda: metal(rng.uniform(2000, 3400), 0.02))


def hooves(rng, steps):
    return mix(*[(0.3 * (i // 3) + 0.075 * (i % 3), about(rng, 0.8), wood(rng, about(rng, 380), 0.016)) for i in range(steps)])


def call(rng, *notes):
    """A horn plays these, each (note, seconds)."""
    starts = np.cumsum([0] + [seconds for _, seconds in notes])
    return outdoors(rng, mix(*[(at, 1, horn(note, seconds)) for at, (note, seconds) in zip(starts, notes)]), 0.9, 0.35)


def chimes(rng, step, *notes):
    return outdoors(rng, mix(*[(i * step, 1, bell(hertz(note), 0.2)) for i, note in enumerate(notes)]))


def sword_swing(rng):
    return whoosh(rng, about(rng, 0.18), about(rng, 2600), 700)


def sword_hit(rng):
    return mix((0, 0.8, metal(about(rng, 1250), 0.09)), (0, 0.7, burst(rng, 0.012, 1500, 8000)), (0, 0.5, thump(150, 0.025)))


def axe_hit(rng):
    return mix((0, 1, wood(rng, about(rng, 240))), (0, 0.3, metal(about(rng, 900), 0.04)), (0, 0.6, thump(120, 0.035)))


def lance_hit(rng):
    return mix((0, 1, thump(about(rng, 105), 0.05)), (0, 0.7, metal(about(rng, 620), 0.07)), (0.01, 0.6, planks(rng, 0.08, 4)))


def bow_shot(rng):
    string = ring(about(rng, 170), (1, 2, 3, 4, 5, 7), 0.05)
    return mix((0, 0.8, string), (0, 0.5, burst(rng, 0.006, 800, 4000)), (0.02, 0.45, whoosh(rng, 0.25, 4200, 1900)))


def arrow_hit(rng):
    return mix((0, 1, wood(rng, about(rng, 480), 0.014)), (0, 0.7, thump(about(rng, 170), 0.022)))


def catapult_throw(rng):
    arm = mix((0, 1, wood(rng, about(rng, 130), 0.07)), (0, 0.9, thump(75, 0.08)))
    return mix((0, 0.5, wood(rng, 600, 0.012)), (0, 0.4, creak(rng, 0.15, (40, 110))), (0.12, 0.7, arm), (0.1, 0.5, whoosh(rng, 0.6, 900, 300)))


def boulder_hit(rng):
    return mix((0, 1, thump(about(rng, 58), 0.15)), (0, 1.2, burst(rng, 0.13, 70, 900)), (0.03, 0.45, stones(rng, 0.8, 30)))


def soldier_death(rng):
    pitch = rng.uniform(125, 175)
    cry = throat(rng, about(rng, 0.42), (pitch, pitch * 1.2, pitch * 0.9, pitch * 0.62), (AH, UH)[rng.integers(2)])
    return mix((0, 1, cry), (0.42, 0.6, thump(90, 0.05)), (0.42, 0.2, mail(rng, 0.18)))


def horse_death(rng):
    whinny = throat(rng, 0.85, (520, about(rng, 900), 760, 560, 330), (900, 1700, 2700), shake=0.09)
    return mix((0, 0.7, whinny), (0.65, 1, thump(65, 0.09)), (0.65, 0.2, mail(rng, 0.25)))


def catapult_break(rng):
    return mix((0, 0.5, creak(rng, 0.3, (90, 35))), (0.15, 1, planks(rng, 0.7, 16)), (0.2, 0.7, thump(70, 0.1)))


def building_fall(rng):
    rumble = mix((0, 1, burst(rng, 0.45, 40, 260)), (0, 0.5, thump(48, 0.25)), (0.55, 0.5, thump(55, 0.2)))
    return mix((0, 0.3, creak(rng, 0.35, (70, 25))), (0.2, 1, rumble), (0.15, 0.5, planks(rng, 1.2, 18)), (0.25, 0.5, stones(rng, 2.1, 110)))


def mine(rng):
    return mix((0, 0.8, metal(about(rng, 2100), 0.05)), (0, 0.7, burst(rng, 0.01, 600, 5000)), (0.05, 0.25, stones(rng, 0.25, 6)))


def hammer(rng):
    pitch = about(rng, 520)
    return mix(*[(at, gain, mix((0, 1, wood(rng, pitch, 0.022)), (0, 0.2, metal(1900, 0.02)))) for at, gain in ((0, 0.8), (0.22, 1))])


def deliver(rng):
    return mix((0, 0.8, thump(130, 0.03)), (0.02, 0.6, scatter(rng, 0.2, 5, lambda: metal(rng.uniform(2400, 3300), 0.05))))


def heal(rng):
    return chimes(rng, 0.07, 74, 78, 81, 86, 90)


def horn_call(rng):
    return call(rng, (57, 0.16), (62, 0.16), (69, 0.55))


def gallop(rng):
    return mix((0, 1, call(rng, (62, 0.12), (62, 0.12), (69, 0.4))), (0.1, 0.7, hooves(rng, 12)))


def click(rng):
    return wood(rng, 1100, 0.009)


def refuse(rng):
    return mix((0, 1, pluck(51, 0.16)), (0, 0.7, pluck(52, 0.16)), (0.12, 1, pluck(46, 0.25)), (0.12, 0.7, pluck(47, 0.25)))


def place(rng):
    return mix((0, 1, thump(100, 0.05)), (0, 0.8, wood(rng, 210, 0.04)), (0.03, 0.2, stones(rng, 0.2, 7)))


def unit_ready(rng):
    return call(rng, (57, 0.12), (62, 0.28))


def build_done(rng):
    return mix((0, 0.8, hammer(rng)), (0.42, 0.6, chimes(rng, 0.11, 74, 81)))


def upgrade_done(rng):
    return mix((0, 0.8, metal(1175, 0.16)), (0.15, 0.6, chimes(rng, 0.1, 69, 74, 78, 81)))


def alarm(rng):
    return outdoors(rng, mix(*[(0.3 * i, 1, ring(hertz(76 - 3 * (i % 2)), (0.5, 1, 1.19, 1.5, 2, 2.66, 4), 0.25)) for i in range(4)]))


def select_foot(rng):
    pitch = about(rng, 125)
    return mix((0, 0.35, mail(rng, 0.1)), (0.02, 1, throat(rng, 0.17, (pitch, pitch * 1.05, pitch * 1.35), EH)))


def order_foot(rng):
    pitch = about(rng, 150)
    return mix((0, 0.3, burst(rng, 0.02, 700, 2500)), (0.03, 1, throat(rng, 0.14, (pitch * 1.15, pitch, pitch * 0.8), AH)), (0.12, 0.25, mail(rng, 0.12)))


def select_horse(rng):
    return mix((0, 1, throat(rng, 0.4, (260, about(rng, 340), 240, 150), (600, 1400, 2400), shake=0.14)), (0, 0.2, mail(rng, 0.2)))


def order_horse(rng):
    return hooves(rng, 6)


def select_machine(rng):
    return creak(rng, 0.28, (35, about(rng, 80), 50))


def order_machine(rng):
    return mix((0, 0.7, creak(rng, 0.35, (70, 30))), (0, 0.7, planks(rng, 0.3, 5)))


def select_building(rng):
    return mix((0, 1, wood(rng, 190, 0.035)), (0.11, 0.6, wood(rng, 200, 0.035)), (0, 0.3, drum(rng, 95, 0.04)))


def speech(rng, pitch, size, pace, shake=0.0):
    """A few syllables in no language, falling as a sentence does. A smaller throat has a greater size."""
    vowels = ((730, 1090, 2440), (530, 1840, 2480), (570, 840, 2410), (390, 1990, 2550), (440, 1020, 2240))
    parts, at, count = [], 0.0, rng.integers(4, 7)
    for n in range(count):
        last = n == count - 1
        seconds = pace * (1.9 if last else rng.uniform(0.75, 1.3))
        tone = pitch * (1.12 - 0.2 * n / count) * rng.uniform(0.93, 1.1)
        formants = tuple(size * f for f in vowels[rng.integers(len(vowels))])
        parts.append((at, 0.12, burst(rng, 0.012, *((2500, 6000) if rng.random() < 0.4 else (400, 1800)))))
        parts.append((at + 0.02, rng.uniform(0.7, 1), throat(rng, seconds, (tone, tone * 1.03, tone * (0.78 if last else 0.96)), formants, shake)))
        at += seconds * 0.85 + (0.08 if rng.random() < 0.25 else 0)
    return mix(*parts)


def voice_captain(rng):
    return speech(rng, 122, 1, 0.16)


def voice_elder(rng):
    return speech(rng, 138, 0.96, 0.23, shake=0.035)


def voice_scout(rng):
    return speech(rng, 225, 1.17, 0.135)


def voice_villager(rng):
    return speech(rng, 160, 1.05, 0.15)


def voice_warlord(rng):
    return outdoors(rng, speech(rng, 80, 0.86, 0.21, shake=0.02), 0.4, 0.15)


# How many variants each has.
SOUNDS = {
    sword_swing: 3, sword_hit: 4, axe_hit: 2, lance_hit: 2, bow_shot: 3, arrow_hit: 3, catapult_throw: 2, boulder_hit: 2,
    soldier_death: 4, horse_death: 1, catapult_break: 1, building_fall: 1,
    mine: 3, hammer: 2, deliver: 1, heal: 1, horn_call: 1, gallop: 1,
    click: 1, refuse: 1, place: 1, unit_ready: 1, build_done: 1, upgrade_done: 1, alarm: 1,
    select_foot: 2, order_foot: 3, select_horse: 1, order_horse: 1, select_machine: 1, order_machine: 1, select_building: 1,
    voice_captain: 2, voice_elder: 2, voice_scout: 2, voice_villager: 2, voice_warlord: 2,
}  # fmt: skip
