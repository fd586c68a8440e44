"""What sounds are made of: noise, struck bodies, voices and instruments, as arrays of samples that peak near 1."""

from functools import cache

import numpy as np

RATE = 32000
TAU = 2 * np.pi


def times(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def unit(x):
    return x / np.abs(x).max()


def edges(x, attack=0.001, release=0.02):
    """Fades both ends, so that neither clicks."""
    t = np.arange(len(x)) / RATE
    gain = (np.sin(np.clip(t / attack, 0, 1) * np.pi / 2) * np.sin(np.clip((t[-1] - t) / release, 0, 1) * np.pi / 2)) ** 2
    return (x.T * gain).T


def band(x, low, high):
    """Falls by 12 dB an octave outside these frequencies."""
    f = np.maximum(np.fft.rfftfreq(len(x), 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(x) / np.sqrt((1 + (low / f) ** 4) * (1 + (f / high) ** 4)), len(x))


def mix(*parts):
    """Adds up parts, each (start in seconds, gain, samples)."""
    out = np.zeros(max(round(start * RATE) + len(x) for start, _, x in parts))
    for start, gain, x in parts:
        out[round(start * RATE) :][: len(x)] += gain * x
    return out


def noise(rng, seconds, low, high):
    return unit(band(rng.standard_normal(len(times(seconds))), low, high))


def burst(rng, decay, low, high):
    return edges(noise(rng, 6 * decay, low, high) * np.exp(-times(6 * decay) / decay), release=decay)


def ring(pitch, ratios, decay):
    """A struck body, whose higher modes die sooner."""
    t = times(6 * decay)
    modes = [r for r in ratios if pitch * r < RATE / 2]
    return edges(unit(sum(np.sin(TAU * pitch * r * t) * np.exp(-t * r**0.6 / decay) / r**0.5 for r in modes)), release=decay)


def metal(pitch, decay):
    return ring(pitch, (1, 1.007, 1.51, 2.32, 2.76, 3.43, 4.18, 5.4), decay)


def wood(rng, pitch, decay=0.03):
    return unit(mix((0, 1, ring(pitch, (1, 1.63, 2.57, 4.1), decay)), (0, 0.7, burst(rng, decay / 3, pitch, 6 * pitch))))


def bell(pitch, decay):
    return ring(pitch, (1, 2, 2.01, 3, 4.07, 5.43), decay)


def thump(pitch, decay):
    t = times(6 * decay)
    phase = np.cumsum(pitch * (1 + 0.8 * np.exp(-t / 0.02))) / RATE
    return edges(np.sin(TAU * phase) * np.exp(-t / decay), release=decay)


def whoosh(rng, seconds, start, end):
    """Air, whose pitch slides from start to end."""
    share = times(seconds) / seconds
    layers = enumerate(np.geomspace(start, end, 5))
    air = sum(noise(rng, seconds, f * 0.8, f * 1.25) * np.maximum(0, 1 - np.abs(share * 4 - i)) for i, f in layers)
    return unit(air * np.sin(np.pi * share**0.7) ** 2)


def scatter(rng, seconds, count, make):
    """Many small things, which come less often and more faintly as time passes."""
    return unit(mix(*[(seconds * at, (1 - 0.85 * at) * rng.uniform(0.4, 1), make()) for at in rng.random(count) ** 1.6]))


def curve(seconds, points):
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def throat(rng, seconds, pitches, formants, shake=0.0):
    """A vowel whose pitch passes through these frequencies."""
    t = times(seconds)
    pitch = curve(seconds, pitches) * (1 + shake * np.sin(TAU * 11 * t) + 0.03 * noise(rng, seconds, 20, 70))
    phase = TAU * np.cumsum(pitch) / RATE
    out = 0
    for n in range(1, int(4500 / max(pitches))):
        out += np.sin(n * phase) * sum(1 / (1 + ((n * pitch - f) / (50 + f / 14)) ** 2) for f in formants) / n**0.7
    return edges(unit(out) + 0.15 * noise(rng, seconds, formants[0], formants[-1]), 0.025, seconds * 0.6)


def creak(rng, seconds, rates):
    """Wood that sticks and slips, at these rates."""
    slips = np.flatnonzero(np.diff(np.floor(np.cumsum(curve(seconds, rates)) / RATE)))
    return edges(unit(mix(*[(at / RATE, rng.uniform(0.5, 1), wood(rng, 420, 0.008)) for at in slips])), 0.03, 0.05)


def hertz(note):
    """Of a MIDI note number."""
    return 440 * 2 ** ((note - 69) / 12)


@cache
def pluck(note, seconds):
    t, f = times(seconds), hertz(note)
    partials = range(1, min(14, int(7000 / f)))
    string = sum(np.sin(n * 0.6) / n**1.3 * np.sin(TAU * f * n * t) * np.exp(-t * (2.5 + 1.3 * n) / seconds) for n in partials)
    return edges(unit(string), 0.003, seconds / 3)


def _held(note, seconds, vibrato, speed=5.2):
    t = times(seconds)
    return TAU * np.cumsum(hertz(note) * (1 + vibrato * np.minimum(1, t / 0.6) * np.sin(TAU * speed * t))) / RATE


@cache
def flute(note, seconds):
    phase = _held(note, seconds + 0.08, 0.005)
    tone = np.sin(phase) + 0.28 * np.sin(2 * phase) + 0.12 * np.sin(3 * phase) + 0.03 * np.sin(4 * phase)
    breath = noise(np.random.default_rng(note), seconds + 0.08, hertz(note), 4 * hertz(note))
    return edges(unit(tone + 0.09 * breath), 0.05, 0.16)


@cache
def horn(note, seconds):
    """Brass grows brighter as it grows louder."""
    phase = _held(note, seconds + 0.06, 0.002)
    force = edges(curve(seconds + 0.06, (1, 0.85, 0.9, 0.75)), 0.05, 0.12)
    return unit(sum(np.sin(n * phase) * force ** (1 + 0.4 * n) / n**0.9 * np.exp(-n * hertz(note) / 2600) for n in range(1, 13)))


@cache
def strings(note, seconds):
    players = [_held(note + off, seconds + 0.5, 0.003, speed) for off, speed in ((-0.06, 4.6), (0, 5.3), (0.07, 5.9))]
    return edges(unit(sum(np.sin(n * phase) / n**1.4 for phase in players for n in range(1, 9))), 0.45, 0.6)


def drum(rng, pitch, decay):
    return unit(mix((0, 1, thump(pitch, decay)), (0, 0.4, ring(pitch * 1.6, (1, 1.34, 1.66), decay / 2)), (0, 0.3, burst(rng, 0.02, 200, 2500))))


def echo(rng, x, seconds, wet):
    """Adds a hall. What runs off the end comes round to the start, so a loop stays seamless."""
    hall = noise(rng, seconds, 200, 3500) * np.exp(-7 * times(seconds) / seconds)
    hall = edges(hall, 0.03) / np.sqrt(np.sum(hall**2))
    return x + wet * np.fft.irfft(np.fft.rfft(x) * np.fft.rfft(hall, len(x)), len(x))


def outdoors(rng, x, seconds=0.6, wet=0.25):
    return echo(rng, np.pad(x, (0, round(seconds * RATE))), seconds, wet)
