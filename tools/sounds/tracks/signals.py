"""Filters, resonances, rooms and loudness, on NumPy's arrays. A sound's last axis is time; a stereo one has two rows."""

import functools
import math

import numpy as np
from scipy import signal

from synth import RATE, count

Sound = np.ndarray
HIGHEST = 16_000  # Hertz. The encoder would drop any more.


def times(seconds: float) -> Sound:
    return np.arange(count(seconds)) / RATE


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def noise(seconds: float, seed: int) -> Sound:
    return np.random.default_rng(seed).standard_normal(count(seconds), dtype=np.float32)


def unit(sound: Sound) -> Sound:
    """With a mean square of 1."""
    return sound / math.sqrt(np.mean(np.square(sound)))


@functools.cache
def butterworth(low: float, high: float, order: int) -> np.ndarray:
    parts = ((low, "highpass"), (high, "lowpass"))
    return np.vstack([signal.butter(order, edge, kind, fs=RATE, output="sos") for edge, kind in parts if edge])


def between(sound: Sound, low: float = 0, high: float = 0, order: int = 2) -> Sound:
    """What lies between two frequencies. At 0, that side is open."""
    return signal.sosfilt(butterworth(low, high, order), sound).astype(np.float32)


def with_peaks(sound: Sound, peaks: tuple[tuple[float, float], ...], sharpness: float = 1.6) -> Sound:
    """Each peak is (hertz, decibels): the resonances of a body or a throat."""
    for centre, decibels in peaks:
        turn, height = math.tau * centre / RATE, gain(decibels / 2)
        width, middle = math.sin(turn) / (2 * sharpness), -2 * math.cos(turn)
        sound = signal.lfilter((1 + width * height, middle, 1 - width * height),
                               (1 + width / height, middle, 1 - width / height), sound)
    return sound


def modes(seconds: float, hertz: np.ndarray, levels: np.ndarray, decays: np.ndarray) -> Sound:
    """A sum of dying sines, each of which falls by a factor of e `decays` times a second."""
    heard = hertz < HIGHEST
    rates = (1j * math.tau * hertz[heard] - decays[heard]) / RATE
    # exp(a + b) is exp(a) exp(b), so one product of matrices does for nearly all the exponentials.
    block = 256
    starts = levels[heard] * np.exp(np.outer(np.arange(0, count(seconds), block), rates))
    within = np.exp(np.outer(rates, np.arange(block)))
    return (np.hstack([starts.real, starts.imag]) @ np.vstack([within.imag, within.real])).ravel()[: count(seconds)]


def gliding(hertz: Sound) -> Sound:
    """A sine with a pitch for each sample."""
    return np.sin(math.tau * np.cumsum(hertz) / RATE)


def faded(sound: Sound, rise: float, fall: float) -> Sound:
    """Starts and ends at silence, so that neither end clicks."""
    out = sound.astype(np.float32)
    for seconds, view in ((rise, out), (fall, out[..., ::-1])):
        length = min(count(seconds), out.shape[-1])
        view[..., :length] *= np.sin(np.linspace(0, math.pi / 2, length, dtype=np.float32)) ** 2
    return out


def panned(sound: Sound, pan: float) -> Sound:
    """`pan` is from -1, left, to 1."""
    turn = (min(max(pan, -1), 1) + 1) * math.pi / 4
    return np.array([[math.cos(turn)], [math.sin(turn)]], np.float32) * sound


def add_to_loop(loop: Sound, start: float, sound: Sound) -> None:
    """What runs past the end comes round to the beginning, so the loop has no seam."""
    at = count(start) % loop.shape[-1]
    while length := min(sound.shape[-1], loop.shape[-1] - at):
        loop[..., at : at + length] += sound[..., :length]
        sound, at = sound[..., length:], 0


def reverberation(loop: Sound, seconds: float) -> Sound:
    """The answer of a room, in stereo, to a loop in mono. It is 60 dB down after `seconds`, and sooner in the treble."""
    t = times(seconds)
    wet = np.zeros((2, len(loop)), np.float32)
    for ear in range(2):
        bands = ((160, 1200, 1, 1), (1200, 4500, 0.75, 0.8), (4500, 11_000, 0.45, 0.55))
        room = sum(level * between(noise(seconds, 10 * ear + index), low, high) * np.exp(-6.9 * t / (seconds * share))
                   for index, (low, high, share, level) in enumerate(bands))
        room = faded(room, 0.03, 0.1)
        room /= math.sqrt(np.mean(np.abs(np.fft.rfft(room, 4 * RATE * 2)[8 * 300 : 8 * 1200]) ** 2) * 2)
        add_to_loop(wet[ear], 0.018, signal.oaconvolve(loop, room))
    return wet


def loudness(sound: Sound) -> float:
    """In LUFS, as ITU-R BS.1770 weighs and gates it, but with blocks that do not overlap."""
    weighting = ((1.53084, -2.65098, 1.16908, 1, -1.66366, 0.71260), (1, -2, 1, 1, -1.98917, 0.98920))
    block = count(0.4)
    weighted = signal.sosfilt(weighting, np.atleast_2d(sound))[:, : sound.shape[-1] // block * block]
    powers = np.square(weighted).reshape(len(weighted), -1, block).mean(axis=2).sum(axis=0)
    powers = powers[powers > powers.max() * 1e-5]
    return 10 * math.log10(powers[powers > powers.mean() / 10].mean()) - 0.691
