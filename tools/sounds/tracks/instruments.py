"""The instruments that have a pitch. How loud each one is does not matter here: the score levels every line."""

import functools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import signal

from synth import RATE, count
from tracks.signals import HIGHEST, Sound, between, faded, modes, noise, times, unit, with_peaks

TAKES = 3  # Of each note, so that a repeated one is not the same twice running.
CONTROL_RATE = 441  # Of a held note's pitch and level.
TABLE_SIZE = 1 << 14


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: int  # As in MIDI: 69 is A4.
    force: float = 1


def hertz_of(pitch: float | np.ndarray) -> float | np.ndarray:
    return 440 * 2 ** ((pitch - 69) / 12)


@dataclass(frozen=True)
class Struck:
    """Each note rings by itself, and is damped in `release` seconds when it ends."""

    strike: Callable[[float, int], Sound]  # From hertz and a take.
    release: float = 0.12

    @functools.cache
    def whole(self, pitch: int, take: int) -> Sound:
        sound = faded(self.strike(hertz_of(pitch), take), 0.0007, 0.05)
        return sound / math.sqrt(np.square(sound[: count(0.3)]).sum())

    def sounds(self, notes: list[Note]) -> Iterator[tuple[Note, Sound]]:
        for index, note in enumerate(notes):
            sound, length = self.whole(note.pitch, index % TAKES), count(note.seconds + self.release)
            yield note, note.force * (sound if len(sound) <= length else faded(sound[:length], 0, self.release))


@dataclass(frozen=True)
class Held:
    """Blown, bowed or sung. Notes that touch are one breath, and slide into each other."""

    tilts: tuple[float, float]  # Harmonic n has the level n ** -tilt: when soft, and when loud.
    peaks: tuple[tuple[float, float], ...] = ()
    top: float = 9000
    even: float = 1  # The share that the even harmonics keep.
    breath: float = 0.03
    attack: float = 0.05
    release: float = 0.14
    glide: float = 0.012
    scoop: float = 0.4  # Semitones from below, as a breath begins.
    vibrato: float = 0.16  # Semitones, on a long note.
    players: int = 1

    def sounds(self, notes: list[Note]) -> Iterator[tuple[Note, Sound]]:
        phrases: list[list[Note]] = []
        for note in notes:
            if phrases and abs(phrases[-1][-1].start + phrases[-1][-1].seconds - note.start) < 0.001:
                phrases[-1].append(note)
            else:
                phrases.append([note])
        for notes in phrases:
            shape = tuple(note._replace(start=round(note.start - notes[0].start, 3), seconds=round(note.seconds, 3))
                          for note in notes)
            yield notes[0], self.phrase(shape)

    @functools.cache
    def phrase(self, notes: tuple[Note, ...]) -> Sound:
        seconds = notes[-1].start + notes[-1].seconds + self.release
        sound = sum(self.player(notes, seconds, seed) for seed in range(self.players))
        return faded(between(with_peaks(sound, self.peaks), 60, self.top), self.attack, 1.3 * self.release)

    def controls(self, notes: tuple[Note, ...], t: Sound, chance: np.random.Generator) -> tuple[Sound, Sound]:
        """The pitch and the level at each of the times."""
        table = np.array(notes)
        start, seconds, pitch, force = table[np.searchsorted(table[:, 0], t, "right") - 1].T
        age = t - start

        def smooth(values: Sound, lag: float) -> Sound:
            keep = math.exp(-1 / (lag * CONTROL_RATE))
            return values[0] + signal.lfilter((1 - keep,), (1, -keep), values - values[0])

        def wander(per_second: float) -> Sound:
            points = math.ceil(t[-1] * per_second) + 2
            return np.interp(t * per_second, np.arange(points), chance.uniform(-1, 1, points))

        shake = np.sin(math.tau * (np.cumsum(chance.uniform(4.9, 5.8) + 0.3 * wander(1)) / CONTROL_RATE + chance.random()))
        shake *= smooth(np.clip((age - 0.15) / 0.5, 0, 1), 0.04)
        apart = 0.03 if self.players == 1 else 0.09
        pitch = smooth(pitch, self.glide) - self.scoop * np.exp(-t / 0.05) + self.vibrato * shake + apart * wander(2.3)
        arch = 0.8 + 0.2 * np.sin(math.pi * np.minimum(age / seconds, 1) ** 0.7) - 0.2 * np.minimum(age / 3, 1)
        tongued = 1 - 0.6 * np.exp(-age / 0.025)
        return pitch, smooth(force * arch * tongued, 0.008) * (1 + 0.4 * self.vibrato * shake + 0.05 * wander(9))

    def player(self, notes: tuple[Note, ...], seconds: float, seed: int) -> Sound:
        chance = np.random.default_rng([seed, notes[0].pitch, len(notes)])
        t, coarse = times(seconds), np.arange(0, seconds + 0.01, 1 / CONTROL_RATE)
        pitch, level = self.controls(notes, coarse, chance)
        opening = np.minimum(coarse / (2 * self.attack), 1) * np.clip((seconds - coarse) / (2 * self.release), 0, 1)
        loud = np.interp(t, coarse, np.minimum(level * opening, 1) ** 2)
        turns = np.cumsum(np.interp(t, coarse, hertz_of(pitch))) / RATE + chance.random()
        places = (turns * TABLE_SIZE).astype(np.int64) % TABLE_SIZE
        harmonics = np.arange(1, HIGHEST // hertz_of(pitch.max()) + 1)
        levels = np.where(harmonics % 2, 1, self.even) * np.exp(1j * chance.uniform(0, math.tau, len(harmonics)))
        dull, bright = (unit(np.fft.irfft(np.r_[0, levels * harmonics**-tilt], TABLE_SIZE))[places] for tilt in self.tilts)
        air = between(noise(seconds, seed), 1500, 10_000) * (1 + 0.5 * dull)
        return (dull + loud * (bright - dull) + self.breath * air) * np.interp(t, coarse, level)


Instrument = Struck | Held


def click(seconds: float, low: float, high: float, seed: int) -> Sound:
    """The noise of a nail, a pick or a mallet."""
    return between(noise(seconds, seed), low, high) * np.exp(-6 * times(seconds) / seconds)


def with_click(sound: Sound, level: float, onset: Sound) -> Sound:
    sound[: len(onset)] += level * np.abs(sound).max() * onset
    return sound


def string(ring: float, place: float, tilt: float, damping: float, nail: float, body: tuple = (),
           stiffness: float = 2e-5, drive: float = 0) -> Callable[[float, int], Sound]:
    """A string that is plucked or hit at `place` along it, and is 60 dB down after about `ring` seconds."""

    def strike(hertz: float, take: int) -> Sound:
        n = np.arange(1.0, 90)
        partials = hertz * n * np.sqrt(1 + stiffness * (n * n - 1))
        levels = np.sin(math.pi * n * place * (1 + 0.09 * take)) * n**-tilt
        decays = 6.9 / ring * (hertz / 220) ** 0.3 + damping * (partials / 1000) ** 1.25
        # It swings in two planes, a hair apart in pitch, of which one dies sooner.
        sound = modes(min(ring * 0.7, 4), np.r_[partials, partials * (1.0007 + 0.0002 * take)],
                      np.r_[levels, 0.45 * levels], np.r_[1.5 * decays, 0.7 * decays])
        if drive:
            sound = between(np.tanh(drive * sound / np.abs(sound).max()), 40, 6500)
        return with_peaks(with_click(sound, nail, click(0.012, 2000, 9000, take)), body)

    return strike


def bar(ring: float, partials: tuple[tuple[float, float], ...], knock: float) -> Callable[[float, int], Sound]:
    """Wood, metal or glass. Each partial is (ratio to the pitch, level), and the higher ones die sooner."""

    def strike(hertz: float, take: int) -> Sound:
        ratios, levels = np.array(partials).T
        sound = modes(ring * 0.8, hertz * ratios, levels * (1 - 0.12 * take) ** np.arange(len(levels)),
                      6.9 / ring * ratios**0.65 * (hertz / 440) ** 0.35)
        return with_click(sound, knock, click(0.01, 1200, 9000, take))

    return strike


GUITAR = Struck(string(4.5, 0.13, 1.1, 1.3, 0.1, ((110, 3), (220, 3), (700, -3), (3400, 3))), 0.2)
NYLON = Struck(string(3.8, 0.2, 1.35, 2.2, 0.06, ((200, 3), (420, 2))), 0.2)
STRUMMED = Struck(string(2.5, 0.1, 0.9, 1.6, 0.2, ((150, -5), (800, -3), (5000, 3))), 0.05)
TWANG = Struck(string(5.5, 0.08, 0.95, 1.1, 0.04, ((2400, 4),), drive=1.6), 0.15)
MUTED = Struck(string(0.7, 0.1, 1, 7, 0.1, ((1800, 3),), drive=2.5), 0.04)
BANJO = Struck(string(1.5, 0.09, 0.8, 2.6, 0.14, ((400, 4), (1500, 3), (150, -6))), 0.1)
HARP = Struck(string(4.5, 0.3, 1.45, 1.6, 0.03), 0.45)
PIZZICATO = Struck(string(1, 0.23, 1.25, 6, 0.03, ((450, 4), (2700, 4))), 0.1)
BASS = Struck(string(4, 0.22, 1.45, 9, 0.008, ((180, 2),)), 0.08)
PIANO = Struck(string(7.5, 0.118, 1.3, 0.9, 0.015, ((500, 2), (2800, 2)), stiffness=2.5e-4), 0.3)
MARIMBA = Struck(bar(1.1, ((1, 1), (4, 0.4), (9.9, 0.16), (17, 0.05)), 0.1), 0.25)
KALIMBA = Struck(bar(1.9, ((1, 1), (2, 0.05), (6, 0.22), (15.1, 0.07)), 0.08), 0.35)
VIBES = Struck(bar(4.5, ((1, 1), (1.006, 0.25), (4, 0.28), (10, 0.09)), 0.03), 0.35)
CELESTA = Struck(bar(3.2, ((1, 1), (2, 0.16), (4, 0.25), (6, 0.12), (8.1, 0.08)), 0.04), 0.7)
BELL = Struck(bar(5, ((1, 1), (1.003, 0.4), (2, 0.7), (3, 0.45), (4.16, 0.3), (5.43, 0.2), (8.2, 0.1)), 0.1), 2)

WHISTLE = Held((5.5, 4.5), top=12_000, breath=0.05, glide=0.025, scoop=0.9, vibrato=0.22)
FLUTE = Held((3, 1.9), ((900, 2),), 12_000, even=0.8, breath=0.08, scoop=0.2, vibrato=0.12)
HARMONICA = Held((1.7, 1.05), ((1700, 5), (3300, 1)), 7000, even=0.65, breath=0.05, glide=0.018, scoop=0.9)
FIDDLE = Held((1.45, 1.15), ((470, 4), (1500, -6), (2700, 4)), 7500, breath=0.05, attack=0.04, vibrato=0.2)
CELLO = Held((1.5, 1.15), ((220, 4), (600, 2), (1100, -4), (2000, 3)), 5000, attack=0.12, release=0.25, glide=0.022,
             scoop=0.15, players=2)
TRUMPET = Held((1.9, 0.8), ((1250, 6), (2400, 2)), 5200, breath=0.02, attack=0.03, scoop=0.6, vibrato=0.18)
HORN = Held((2.4, 1.3), ((480, 4),), 2600, breath=0.015, attack=0.08, release=0.25, scoop=0.25, vibrato=0.05, players=2)
BRASS = Held((1.7, 0.75), ((900, 4),), 4500, attack=0.018, release=0.07, vibrato=0, players=2)
VIOLINS = Held((1.4, 1.1), ((470, 3), (1400, -5), (2900, 3)), 8500, breath=0.05, attack=0.14, release=0.3, glide=0.02,
               scoop=0.1, players=4)
STRINGS = Held((1.5, 1.2), ((1300, -4),), 8000, breath=0.04, attack=0.7, release=0.55, scoop=0, vibrato=0.1, players=3)
CHOIR = Held((1.9, 1.6), ((430, 7), (820, 7), (1700, -10), (2900, 7)), 9000, breath=0.07, attack=0.8, release=0.6,
             scoop=0.15, vibrato=0.14, players=3)
