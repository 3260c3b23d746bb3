"""The sounds of places. Each is a loop, and those that play together are of different lengths."""

import math
from collections.abc import Callable

import numpy as np
from scipy import fft, signal

from synth import RATE, count
from tracks.signals import (Sound, add_to_loop, between, faded, gain, gliding, loudness, modes, noise, panned,
                            reverberation, times)

Chance = np.random.Generator
Call = Callable[[Chance], Sound]


class Place:
    """Each thing that is added has a `level`: its loudness, in decibels, while it is heard."""

    def __init__(self, seconds: int, room_seconds: float) -> None:
        self.seconds, self.room_seconds = seconds, room_seconds
        self.dry = np.zeros((2, count(seconds)), np.float32)
        self.sent = np.zeros(count(seconds), np.float32)
        self.chance = np.random.default_rng(seconds)

    def add(self, sound: Sound, level: float, room: float) -> None:
        sound = sound * gain(level - loudness(sound))
        self.dry += sound
        self.sent += room * 0.7 * (sound[0] + sound[1])

    def swaying(self, period: float) -> Sound:
        """A level that wanders about 0, by 1 on the whole, and ends as it begins."""
        turns = np.arange(1, max(2, round(2 * self.seconds / period)))
        points = 200 * self.seconds
        curve = fft.irfft(np.r_[0, np.exp(1j * self.chance.uniform(0, math.tau, len(turns)))], points)
        return np.interp(times(self.seconds) * 200, np.arange(points), curve / curve.std(), period=points)

    def rush(self, centre: float, octaves: float, level: float, swell: Sound | float = 0) -> None:
        """Noise about a frequency, which `swell` raises and lowers by decibels. Made as a spectrum, it has no seam."""
        hertz = np.maximum(fft.rfftfreq(self.dry.shape[1], 1 / RATE), 1)
        shape = np.exp(-0.5 * (np.log2(hertz / centre) / octaves) ** 2) / np.sqrt(hertz)
        white = self.chance.standard_normal((2, 2 * len(hertz)), dtype=np.float32).view(np.complex64)
        self.add(fft.irfft(white * shape.astype(np.float32)) * gain(swell), level, 0)

    def scatter(self, call: Call, number: int, level: float, room: float = 0.3, pan: float | None = None) -> None:
        """One call in each of `number` equal stretches, at any moment of it, from near or far."""
        loop = np.zeros_like(self.dry)
        for index in range(number):
            sound = faded(call(self.chance), 0.0005, 0.004)
            sound *= self.chance.uniform(0.35, 1) / np.abs(sound).max()
            start = (index + self.chance.uniform(0, 0.8)) * self.seconds / number
            add_to_loop(loop, start, panned(sound, self.chance.uniform(-0.9, 0.9) if pan is None else pan))
        self.add(loop, level, room)

    def wind(self, level: float) -> None:
        """A gust is higher as well as louder."""
        gusts = self.swaying(8)
        self.rush(220, 0.9, level - 3, 2 * gusts)
        self.rush(650, 0.6, level - 3, 4 * gusts)
        self.rush(3800, 1, level - 10, 5 * gusts + self.swaying(0.7))

    def sound(self, level: float) -> Sound:
        whole = self.dry + reverberation(self.sent, self.room_seconds)
        return whole * gain(level - loudness(whole))


def seed_from(chance: Chance) -> int:
    return int(chance.integers(1 << 30))


def bubble(low: float, high: float) -> Call:
    """A drip, or air in water. It rises in pitch as it dies, and a small one dies sooner."""

    def call(chance: Chance) -> Sound:
        hertz = low * (high / low) ** chance.random()
        seconds = 0.015 + 55 / hertz
        share = times(seconds) / seconds
        return gliding(hertz * (1 + chance.uniform(0.2, 0.9) * share)) * np.exp(-5.5 * share)

    return call


def drip(chance: Chance) -> Sound:
    sound = bubble(800, 2600)(chance)
    sound[: count(0.004)] += 0.5 * between(noise(0.004, seed_from(chance)), 3500, 11_000)
    return sound


def cricket(hertz: float, pulses: int) -> Call:
    def call(chance: Chance) -> Sound:
        t = times(pulses / 32)
        wing = gliding(hertz * chance.uniform(0.99, 1.01) * (1 - 0.03 * (32 * t % 1)))
        return (wing + 0.1 * wing**3) * np.sin(math.pi * 32 * t) ** 4

    return call


def cicada(chance: Chance) -> Sound:
    seconds, centre = chance.uniform(3, 6), 100 * chance.integers(55, 72)
    buzz = np.sin(math.pi * chance.uniform(70, 110) * times(seconds)) ** 4
    return faded(between(noise(seconds, seed_from(chance)), centre, 1.2 * centre, 4) * buzz, 0.6 * seconds, 0.3 * seconds)


def cry(seconds: float, pitches: tuple[float, ...], harmonics: tuple[float, ...] = (1,)) -> Sound:
    """A voice that passes through `pitches` at an even pace."""
    hertz = np.interp(times(seconds), np.linspace(0, seconds, len(pitches)), pitches)
    voice = sum(level * gliding(n * hertz) for n, level in enumerate(harmonics, 1))
    return faded(voice, 0.25 * seconds, 0.45 * seconds)


def in_turn(*sounds: Sound | float) -> Sound:
    """A number is a silence of so many seconds."""
    return np.concatenate([np.zeros(count(sound)) if np.isscalar(sound) else sound for sound in sounds])


def dove(chance: Chance) -> Sound:
    coo = cry(0.5, (530, 523, 510), (1, 0.08))
    return in_turn(cry(0.8, (470, 700, 690, 540), (1, 0.08)), 0.35, coo, 0.25, coo, 0.25, chance.uniform(0.4, 0.9) * coo)


def wren(chance: Chance) -> Sound:
    """The canyon wren's falling, slowing whistles."""
    top = chance.uniform(4600, 5300)
    notes = ((cry(0.06 + 0.008 * n, tuple(top * 0.94**n * bend for bend in (0.85, 1, 0.93))), 0.03 + 0.009 * n)
             for n in range(chance.integers(9, 13)))
    return in_turn(*(each for note in notes for each in note))


def owl(chance: Chance) -> Sound:
    short, long = (cry(seconds, (325, 352, 349, 330), (1, 0.12, 0.03)) for seconds in (0.17, 0.5))
    return in_turn(short, 0.14, short, 0.04, long, chance.uniform(0.3, 0.45), long, 0.3, 0.7 * long)


def howl(chance: Chance) -> Sound:
    yip = cry(0.13, (600, 900, 700), (1, 0.3))
    return in_turn(yip, 0.12, yip, 0.1, cry(chance.uniform(2.2, 2.8), (520, 860, 885, 880, 878, 850, 590), (1, 0.25, 0.06)))


def rasp(seconds: float, rates: np.ndarray, body: np.ndarray, decay: float, chance: Chance) -> Sound:
    """Pulses, so many a second, that ring a body: a throat, or a beam that slips and sticks."""
    turns = np.cumsum(np.interp(times(seconds), np.linspace(0, seconds, len(rates)), rates)) / RATE
    pulses = np.diff(np.floor(turns), prepend=0) * chance.uniform(0.5, 1, len(turns))
    ring = modes(6 / decay, body, (body / body[0]) ** -0.6, decay * (body / body[0]) ** 0.5)
    return signal.fftconvolve(faded(pulses, 0.3 * seconds, 0.3 * seconds), ring)


def timber(chance: Chance) -> Sound:
    body = chance.uniform(130, 240) * np.array((1, 2.3, 3.9, 6.1, 9.4, 14, 23))
    return rasp(chance.uniform(0.7, 1.8), chance.uniform(12, 75, 4), body, 70, chance)


def frog(hertz: float, rate: float) -> Call:
    def call(chance: Chance) -> Sound:
        body = hertz * chance.uniform(0.96, 1.04) * np.array((1, 2.1, 3.4))
        croak = in_turn(rasp(0.11, np.array((rate, rate)), body, 260, chance), 0.03,
                        rasp(0.17, np.array((rate, 1.5 * rate)), 1.12 * body, 260, chance), 0.28)
        return np.tile(croak, chance.integers(1, 4))

    return call


def grit(chance: Chance) -> Sound:
    """A little sand and a few stones, falling."""
    t = times(chance.uniform(0.9, 2))
    ticks = chance.standard_normal(len(t)) ** 3 * (chance.random(len(t)) < 300 / RATE * np.exp(-3 * t / t[-1]))
    return faded(between(ticks, 1500, 9000), 0.08, 0.3)


def desert() -> Sound:
    place = Place(60, 2.5)
    place.wind(0)
    place.scatter(cicada, 5, -8)
    place.scatter(cricket(4700, 3), 70, -15, pan=0.6)
    place.scatter(dove, 2, -8, 0.8)
    place.scatter(grit, 4, -18)
    return place.sound(-30)


def mine() -> Sound:
    place = Place(64, 3.2)
    place.rush(95, 0.7, -4, 2 * place.swaying(9))
    place.rush(420, 0.5, -10, 3 * place.swaying(7))
    place.scatter(drip, 46, -8, 1)
    place.scatter(bubble(1150, 1250), 30, -10, 1.2, pan=-0.7)
    place.scatter(timber, 8, -1, 0.7)
    place.scatter(grit, 5, -14, 0.6)
    return place.sound(-31)


def gorge() -> Sound:
    place = Place(56, 2.2)
    place.rush(600, 1.4, -2, place.swaying(5))
    place.rush(4500, 0.8, -11, 3 * place.swaying(6))
    place.scatter(frog(620, 75), 13, -3, 0.4, pan=-0.6)
    place.scatter(frog(1150, 105), 17, -6, 0.5, pan=0.7)
    place.scatter(frog(230, 48), 5, -4, 0.5, pan=0.2)
    place.scatter(wren, 3, -6, 0.8)
    return place.sound(-30)


def night() -> Sound:
    place = Place(63, 3.2)
    place.wind(-3)
    place.scatter(cricket(4400, 4), 105, -7, pan=-0.6)
    place.scatter(cricket(5250, 3), 140, -10, pan=0.7)
    place.scatter(cricket(3520, 22), 24, -13, 0.7, pan=0.1)
    place.scatter(owl, 3, -3, 0.8)
    place.scatter(howl, 1, -6, 1.6)
    return place.sound(-31)


def cave() -> Sound:
    place = Place(25, 2.2)
    draught = place.swaying(6)
    place.rush(110, 0.7, 0, 2 * draught)
    for hertz in (294, 440):
        place.rush(hertz, 0.04, -7, 3 * draught + 2 * place.swaying(4))
    place.scatter(grit, 3, -14, 0.7)
    place.scatter(drip, 4, -11, 1)
    return place.sound(-32)


def wet_cave() -> Sound:
    place = Place(27, 1.8)
    place.rush(130, 0.7, -2, 2 * place.swaying(6))
    place.scatter(drip, 42, -5, 0.8)
    place.scatter(bubble(1800, 5500), 500, -11, 0.8)
    return place.sound(-31)


def pool() -> Sound:
    place = Place(18, 1.2)
    laps = place.swaying(1.8)
    place.rush(480, 0.9, -2, 5 * laps)
    place.rush(3500, 0.9, -11, 5 * laps)
    place.scatter(bubble(350, 1600), 110, -1)
    place.scatter(bubble(1600, 6000), 260, -9)
    return place.sound(-31)


def river() -> Sound:
    place = Place(20, 1.2)
    place.rush(700, 1.3, -3, place.swaying(1.5))
    place.rush(5000, 0.8, -9, 1.5 * place.swaying(0.3))
    place.scatter(bubble(350, 1500), 900, -1)
    place.scatter(bubble(1500, 7000), 2600, -4)
    return place.sound(-29)


def under_water() -> Sound:
    place = Place(15, 1)
    place.rush(130, 0.8, 0, 3 * place.swaying(2))
    place.scatter(bubble(180, 800), 60, -1, 0.5)
    return place.sound(-26)


PLACES = (desert, mine, gorge, night, cave, wet_cave, pool, river, under_water)
