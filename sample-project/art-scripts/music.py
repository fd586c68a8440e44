"""The music, in stereo. A tune is written as note:beats, with one beat if none is given and - for a rest."""

import numpy as np

from synth import RATE, burst, drum, echo, flute, horn, pluck, strings

# The root as a MIDI note, and the semitones up to the third.
CHORDS = {"Dm": (50, 3), "D": (50, 4), "C": (48, 4), "F": (53, 4), "G": (43, 4), "Gm": (43, 3), "Am": (45, 3), "A": (45, 4), "Bb": (46, 4)}
STEPS = {"C": 0, "C#": 1, "D": 2, "E": 4, "F": 5, "F#": 6, "G": 7, "A": 9, "Bb": 10, "B": 11}


class Score:
    """Places are in beats. What runs off the end comes round to the start."""

    def __init__(self, tempo, metre, bars):
        self.beat, self.metre = 60 / tempo, metre
        self.samples = np.zeros((round(bars * metre * self.beat * RATE), 2))

    def put(self, beat, x, gain, pan=0.0):
        at = (round(beat * self.beat * RATE) + np.arange(len(x))) % len(self.samples)
        self.samples[at] += np.outer(x, gain * np.sqrt([1 - pan, 1 + pan]))

    def tune(self, bar, instrument, text, gain, pan, shift=0):
        beat = bar * self.metre
        for word in text.replace("|", " ").split():
            name, _, beats = word.partition(":")
            beats = float(beats or 1)
            if name != "-":
                note = 12 * (int(name[-1]) + 1) + STEPS[name[:-1]] + shift
                self.put(beat, instrument(note, beats * self.beat), gain, pan)
            beat += beats

    def bars(self, bar, chords):
        """Each bar's first beat, and its chord's notes upwards from the root."""
        for i, name in enumerate(chords.split()):
            root, third = CHORDS[name]
            yield (bar + i) * self.metre, [root + step for step in (0, 7, 12, 12 + third, 19, 24)]

    def pad(self, bar, chords, gain):
        for beat, notes in self.bars(bar, chords):
            for which, pan in ((0, 0), (2, -0.5), (3, 0.5), (4, 0.2)):
                self.put(beat, strings(notes[which], self.metre * self.beat), gain, pan)

    def picking(self, rng, bar, chords, pattern, seconds, gain):
        for beat, notes in self.bars(bar, chords):
            for i, which in enumerate(pattern):
                force = rng.uniform(0.65, 0.85) if i else 1
                self.put(beat + i / 2 + rng.uniform(0, 0.02), pluck(notes[which], seconds), gain * force, -0.45 + 0.1 * which)

    def finish(self, rng):
        return np.column_stack([echo(rng, side, 2.2, 0.45) for side in self.samples.T])


def music_menu(rng):
    score = Score(96, 3, 32)
    verse, refrain = "Dm C Dm Am F C Am Dm", "F C G Dm Bb F C Am"
    air = "D5:2 F5 | E5:1.5 D5:.5 C5 | D5 A4 D5 | E5:3 | F5:1.5 G5:.5 A5 | G5:2 E5 | C5 E5:1.5 C5:.5 | D5:3"
    answer = "A5:2 F5 | G5:1.5 F5:.5 E5 | D5 B4 D5 | F5:2 E5:.5 D5:.5 | D5:1.5 F5:.5 Bb5 | A5:2 F5 | G5 E5 C5 | E5:3"
    chords = " ".join((verse, verse, refrain, verse))
    score.picking(rng, 0, chords, (0, 1, 2, 3, 4, 3), 1.8, 0.3)
    score.pad(0, chords, 0.06)
    score.tune(8, flute, air, 0.26, 0.3)
    score.tune(16, flute, answer, 0.26, 0.3)
    score.tune(24, horn, air, 0.26, 0.15, -12)
    return score.finish(rng)


def music_match(rng):
    score = Score(100, 4, 48)
    march, lift = "Dm Dm C Dm Bb F C Dm", "F C Gm Dm Bb C A A"
    theme = """D4:1.5 D4:.5 A4:2 | G4:.5 F4:.5 E4 D4:2 | E4:1.5 F4:.5 G4 E4 | F4 D4:3 |
               F4:1.5 G4:.5 Bb4:2 | A4:1.5 G4:.5 F4 A4 | G4 E4 C4 E4 | D4:3 -"""
    answer = """C5:2 A4 C5 | E5:1.5 D5:.5 C5:2 | D5 Bb4 G4 Bb4 | A4:3 - |
                Bb4 D5 F5:1.5 D5:.5 | E5 G5 E5 C5 | C#5:1.5 D5:.5 E5:2 | A4:3 -"""
    low, high, shaker = drum(rng, 62, 0.16), drum(rng, 125, 0.07), burst(rng, 0.03, 4000, 8000)
    # Each part of eight bars: its chords, and how hard the drums are played.
    for part, (chords, force) in enumerate(((march, 0.5), (march, 0.8), (lift, 0.7), (march, 0), (lift, 0.6), (march, 1))):
        bar = 8 * part
        pattern, seconds = ((0, 2, 1, 2, 3, 2, 1, 2), 0.8) if force else ((0, 1, 2, 3, 4, 5, 4, 3), 1.8)
        score.picking(rng, bar, chords, pattern, seconds, 0.26)
        score.pad(bar, chords, 0.06)
        for beat, _ in score.bars(bar, chords):
            fill = ((3.25, high, 0.2), (3.75, high, 0.3)) if beat % 16 == 12 else ()
            for at, skin, gain in ((0, low, 0.5), (1.5, high, 0.2), (2, low, 0.35), (3, high, 0.25), (3.5, high, 0.18), *fill):
                score.put(beat + at, skin, gain * force * rng.uniform(0.85, 1), 0.1)
            for at in range(4):
                score.put(beat + at + 0.5, shaker, 0.06 * force, 0.6)
    score.tune(8, horn, theme, 0.27, 0.2)
    score.tune(16, flute, answer, 0.2, 0.35)
    score.tune(24, flute, theme, 0.17, 0.35, 12)
    score.tune(32, horn, answer, 0.25, 0.2, -12)
    score.tune(40, horn, theme, 0.27, 0.2)
    score.tune(40, flute, theme, 0.13, -0.3, 12)
    return score.finish(rng)


def victory(rng):
    score = Score(116, 4, 4)
    score.tune(0, horn, "A3:.33 D4:.33 F#4:.34 A4:1.5 F#4:.5 A4 | B4 G4:.5 B4:.5 C#5 E5 | D5:4", 0.4, 0.2)
    score.tune(0, horn, "- F#4:1.5 D4:.5 F#4 | G4 D4 E4 A4 | F#4:4", 0.25, -0.3)
    score.tune(0, horn, "- D3:3 | G3:2 A3:2 | D3:4", 0.25, 0)
    score.pad(2, "D", 0.1)
    for beat in (1, 4, 6, 7, 7.5, 8):
        score.put(beat, drum(rng, 73, 0.2), 0.5)
    return score.finish(rng)


def defeat(rng):
    score = Score(76, 2, 6)
    score.tune(0, horn, "A4:1.5 F4:.5 | G4 D4 | E4 C#4 | D4:2.5", 0.35, 0.2)
    score.pad(0, "Dm Gm A Dm", 0.11)
    for beat in (0, 2, 4, 6):
        score.put(beat, drum(rng, 55, 0.25), 0.4)
    return score.finish(rng)


LOOPS = (music_menu, music_match)
FANFARES = (victory, defeat)
