"""A small synthesiser. A sound is a list of samples from -1 to 1; times are seconds and pitches hertz."""

import math
import random

RATE = 44100
SEMITONES = {"C": 0, "C#": 1, "D": 2, "Eb": 3, "E": 4, "F": 5, "F#": 6, "G": 7, "G#": 8, "A": 9, "Bb": 10, "B": 11}


def hertz(note):
    """The pitch of a note such as "F#4"."""
    return 440 * 2 ** (int(note[-1]) - 4 + (SEMITONES[note[:-1]] - 9) / 12)


def count(seconds):
    return round(seconds * RATE)


def times(seconds):
    return (index / RATE for index in range(count(seconds)))


def glide(start, end, seconds):
    """A value over time that leaves `start` and is most of the way to `end` after `seconds`."""
    return lambda t: end + (start - end) * math.exp(-2 * t / seconds)


def tone(seconds, pitch, harmonics=(1,)):
    """`pitch` is a number, or a function of time."""
    pitch_at = pitch if callable(pitch) else lambda _: pitch
    phases, phase = [], 0
    for t in times(seconds):
        phases.append(phase)
        phase += math.tau * pitch_at(t) / RATE
    return mix(*((0, level, [math.sin(n * p) for p in phases]) for n, level in enumerate(harmonics, 1)))


def noise(seconds, seed):
    chance = random.Random(seed)
    return [2 * chance.random() - 1 for _ in range(count(seconds))]


def grains(seconds, seed, per_second):
    """Sparse ticks of uneven strength: filtered, they are sand and gravel."""
    chance = random.Random(seed)
    return [2 * chance.random() - 1 if chance.random() < per_second / RATE else 0 for _ in range(count(seconds))]


def band(sound, centre, sharpness=1):
    """A state-variable band-pass filter, scaled to a peak of 1. `centre` is a number, or a function of time."""
    centre_at = centre if callable(centre) else lambda _: centre
    out, first, second = [], 0, 0
    for index, sample in enumerate(sound):
        g = math.tan(math.pi * centre_at(index / RATE) / RATE)
        passed = (first + g * (sample - second)) / (1 + g * (g + 1 / sharpness))
        first, second = 2 * passed - first, second + 2 * g * passed
        out.append(passed)
    return normalised(out)


def low_pass(sound, cutoff):
    share, level = 1 - math.exp(-math.tau * cutoff / RATE), 0
    return [level := level + share * (sample - level) for sample in sound]


def faded(sound, rise, fall):
    """Starts and ends at silence, so that neither end clicks."""
    out = list(sound)
    for seconds, end, way in ((rise, 0, 1), (fall, -1, -1)):
        length = min(count(seconds), len(out))
        for index in range(length):
            out[end + way * index] *= math.sin(math.pi / 2 * index / length) ** 2
    return out


def struck(sound, attack=0.002):
    """Rises in `attack`, then dies away over its whole length."""
    dying = [sample * math.exp(-5 * index / len(sound)) for index, sample in enumerate(sound)]
    return faded(dying, attack, len(sound) / RATE / 5)


def ring(seconds, pitch, modes):
    """A struck body. Each mode is (ratio to the pitch, level); the higher ones die sooner."""
    return mix(*((0, level, struck(tone(seconds / ratio**0.7, pitch * ratio))) for ratio, level in modes))


def pluck(seconds, pitch, brightness=2500, seed=0):
    """A string, by Karplus and Strong's method: a burst of noise goes round a loop that dulls it."""
    period = RATE / pitch - 0.5  # Averaging two samples delays by half of one.
    length = int(period - 0.1)
    tuning = (1 - (period - length)) / (1 + (period - length))  # An all-pass filter delays by the rest.
    burst = low_pass(low_pass(noise(length / RATE, seed), brightness), brightness)
    finger = [min(index / 0.2, (length - index) / 0.8) / length for index in range(length)]
    shape = [pull + scrape for pull, scrape in zip(finger, burst)]
    mean = sum(shape) / length
    out = [0] + [sample - mean for sample in shape]
    loss, before, tuned = math.exp(-3.5 / (seconds * pitch)), 0, 0
    for index in range(count(seconds) - length):
        dulled = loss * (out[index] + out[index + 1]) / 2
        tuned, before = tuning * (dulled - tuned) + before, dulled
        out.append(tuned)
    return normalised(faded(out, 0.002, seconds / 3))


def add(track, start, level, sound):
    """Adds `sound` to `track` from `start`. What runs past the end comes round to the beginning."""
    first = count(start) % len(track)
    for at, part in ((first, sound[: len(track) - first]), (0, sound[len(track) - first :])):
        track[at : at + len(part)] = [old + level * new for old, new in zip(track[at : at + len(part)], part)]


def mix(*layers):
    """Each layer is (start, level, sound)."""
    track = [0] * max(count(start) + len(sound) for start, _, sound in layers)
    for layer in layers:
        add(track, *layer)
    return track


def normalised(sound, peak=1):
    scale = peak / max(map(abs, sound))
    return [sample * scale for sample in sound]


def looped(sound, overlap=0.2):
    """Blends the end of a noisy sound into its start, so that it repeats with no seam."""
    length = count(overlap)
    turns = (math.pi / 2 * index / length for index in range(length))
    seam = [head * math.sin(turn) + tail * math.cos(turn) for head, tail, turn in zip(sound, sound[-length:], turns)]
    return seam + sound[length:-length]


def echoing(sound, delay, feedback):
    """`sound`, late by `delay` samples and repeating ever more faintly."""
    out = [0] * delay
    for start in range(0, len(sound), delay):
        out += [new + feedback * old for new, old in zip(sound[start : start + delay], out[-delay:])]
    return out[: len(sound)]


def reverberation(sound, seconds, spread=0):
    """Schroeder's reverberator, wet only: 60 dB down after `seconds`. Another `spread` gives the other ear."""
    dull = low_pass(sound, 3000)
    delays = [delay + spread for delay in (1693, 1949, 2179, 2459, 2741, 3083)]
    wet = mix(*((0, 1 / len(delays), echoing(dull, d, 0.001 ** (d / RATE / seconds))) for d in delays))
    for delay in (613 + spread, 239 + spread, 83):
        wet = [0.64 * late - 0.6 * now for now, late in zip(wet, echoing(wet, delay, 0.6))]
    return wet
