"""Percussion. The drums that ring are tuned to D and A."""

import math
from collections.abc import Callable

import numpy as np

from tracks.instruments import Struck, click, with_click
from tracks.signals import Sound, between, faded, gliding, modes, noise, times, unit


def drum(strike: Callable[[int], Sound]) -> Struck:
    """It takes no notice of a note's pitch or length."""
    return Struck(lambda _, take: strike(take), release=10)


def skin(seconds: float, hertz: float, bend: float, slap: float, take: int) -> Sound:
    t = times(seconds)
    pitch = hertz * (1 + bend * np.exp(-t / 0.022))
    overtones = ((1, 1), (1.59, 0.35), (2.14, 0.22), (2.65, 0.12))
    sound = sum(level * gliding(pitch * ratio) * np.exp(-5.5 * ratio**1.5 * t / seconds) for ratio, level in overtones)
    return with_click(sound, slap, click(0.035, 500, 6000, take))


def hiss(seconds: float, low: float, high: float, rise: float, take: int) -> Sound:
    return faded(unit(between(noise(seconds, 20 + take), low, high)) * np.exp(-6 * times(seconds) / seconds), rise, 0)


def metal(seconds: float, low: float, high: float, partials: int, take: int) -> Sound:
    """Each take has the same partials, at other levels."""
    hertz = np.exp(np.random.default_rng(partials).uniform(math.log(low), math.log(high), partials))
    levels = np.random.default_rng(take).normal(size=partials)
    return modes(seconds, hertz, levels / math.sqrt(partials), 5 / seconds * (hertz / low) ** 0.25)


def knock(seconds: float, hertz: float, ratios: tuple[float, ...], take: int) -> Sound:
    spread = np.array(ratios)
    sound = modes(seconds, hertz * spread * (1 + 0.002 * take), spread**-0.7, 6 / seconds * spread**0.5)
    return with_click(sound, 0.3, click(0.006, 2000, 10_000, take))


def cymbal(seconds: float, take: int) -> Sound:
    return metal(seconds, 2500, 13_000, 160, take) + 0.5 * hiss(seconds, 3500, 12_000, 0.004, take)


KICK = drum(lambda take: skin(0.3, 55, 1.5, 0.12, take))
WAR_DRUM = drum(lambda take: skin(0.75, 73.4, 0.7, 0.35, take))
LOW_TOM = drum(lambda take: skin(0.4, 110, 0.4, 0.35, take))
HIGH_TOM = drum(lambda take: skin(0.28, 146.8, 0.35, 0.4, take))
BONGO = drum(lambda take: skin(0.14, 293.7, 0.15, 0.4, take))
SNARE = drum(lambda take: skin(0.22, 196, 0.3, 0.3, take) + 0.55 * hiss(0.22, 1300, 9000, 0.001, take))
BRUSH = drum(lambda take: hiss(0.24, 1500, 8500, 0.012, take))
SHAKER = drum(lambda take: hiss(0.11, 4800, 11_000, 0.02, take))
HAT = drum(lambda take: hiss(0.07, 7000, 13_000, 0.001, take) + metal(0.07, 5500, 12_000, 30, take))
TAMBOURINE = drum(lambda take: metal(0.26, 5000, 12_000, 44, take) * (1 + 0.5 * np.sin(280 * times(0.26))))
RATTLE = drum(lambda take: hiss(0.9, 4000, 10_000, 0.1, take) * np.sin(130 * times(0.9)) ** 4)
HOOF = drum(lambda take: knock(0.08, 587 + 50 * take, (1, 2.3, 3.9), take))
STICK = drum(lambda take: knock(0.05, 1175, (1, 1.7, 2.9, 4.4), take))
ANVIL = drum(lambda take: knock(0.6, 1175, (1, 2.01, 3.02, 4.37, 5.9, 7.4), take))
TRIANGLE = drum(lambda take: knock(1.8, 3520, (1, 1.5, 2.01, 2.68, 3.3), take))
CRASH = drum(lambda take: cymbal(2.8, take))

SWELL_SECONDS = 2  # To its peak.
SWELL = drum(lambda take: np.r_[cymbal(SWELL_SECONDS, take)[::-1], 0.8 * cymbal(1.5, take + 1)])
