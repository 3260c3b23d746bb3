"""What the pieces share: the stage, the chords and the instruments. A piece is written on a ring, so its last notes
and their echoes sound over its first bar."""

import functools
import math
import random

from synth import RATE, add, band, count, faded, hertz, mix, noise, pluck, reverberation, ring, times, tone

# The bass note, then the guitar's strings from low to high.
CHORDS = {
    "Dm": "D2 D3 A3 D4 F4",
    "F": "F2 F3 A3 C4 F4",
    "C": "C2 C3 G3 D4 E4",
    "G": "G2 D3 G3 B3 D4",
    "Gm": "G2 D3 G3 Bb3 D4",
    "Am": "A2 E3 A3 C4 E4",
    "A": "A2 E3 A3 C#4 E4",
    "Bb": "Bb1 F3 Bb3 D4 F4",
}


class Stage:
    """The two ears, and what is sent to the canyon's echo."""

    def __init__(self, beat, bars, beats_in_bar=4, echo_seconds=2.8):
        self.beat, self.bar, self.echo_seconds = beat, beats_in_bar * beat, echo_seconds
        self.left, self.right, self.send = ([0] * count(bars * self.bar) for _ in range(3))
        self.chance = random.Random(1)

    def play(self, start, level, sound, pan=0, echo=0.5):
        """As a hand would: never quite on the beat, or twice at one strength. `pan` is from -1, left, to 1."""
        start += self.chance.uniform(0, 0.012)
        level *= self.chance.uniform(0.85, 1)
        turn = (pan + 1) * math.pi / 4
        for track, share in ((self.left, math.cos(turn)), (self.right, math.sin(turn)), (self.send, echo)):
            add(track, start, level * share, sound)

    def channels(self):
        lead_in = count(5)
        for dry, spread in ((self.left, 0), (self.right, 58)):
            wet = reverberation(self.send[-lead_in:] + self.send, self.echo_seconds, spread)[lead_in:]
            yield [near + 0.6 * far for near, far in zip(dry, wet)]

    def phrases(self, tune, bar):
        """Yields each phrase as a list of (start, seconds, pitch). A tune is note:beats, with - for a rest, and a
        slash ends a phrase."""
        start = bar * self.bar
        for phrase in tune.split("/"):
            notes = []
            for note, beats in (word.split(":") for word in phrase.split()):
                if note != "-":
                    notes.append((start, float(beats) * self.beat, hertz(note)))
                start += float(beats) * self.beat
            if notes:
                yield notes

    def notes(self, tune, bar):
        return (note for phrase in self.phrases(tune, bar) for note in phrase)

    def chords(self, harmony):
        """Yields each bar's number, its start, its bass note and its four strings."""
        for bar, chord in enumerate(harmony):
            bass, *strings = map(hertz, CHORDS[chord].split())
            yield bar, bar * self.bar, bass, strings


@functools.cache
def string(pitch, seconds, brightness, take=0):
    return pluck(seconds, pitch, brightness, take)


def whistled(notes, harmonics=(1, 0.04)):
    """One breath: it slides from note to note, and a held note grows a vibrato. More harmonics make it a reed
    or a horn."""
    pitches, levels, pitch = [], [], notes[0][2] * 0.94
    for _, seconds, target in notes:
        for t in times(seconds):
            pitch += (target - pitch) / (0.03 * RATE)
            pitches.append(pitch * (1 + 0.011 * min(1, t / 0.9) ** 2 * math.sin(math.tau * 5.3 * t)))
            levels.append(0.5 + 0.5 * min(1, t / 0.07) * math.cos(math.pi / 2 * t / seconds))
    length = len(pitches) / RATE

    def pitch_at(t):
        return pitches[count(t)]

    voice = mix((0, 1, tone(length, pitch_at, harmonics)), (0, 0.2, band(noise(length, 1), pitch_at, 14)))
    return faded([sample * level for sample, level in zip(voice, levels)], 0.06, 0.3)


@functools.cache
def chime(pitch, seconds, modes):
    return ring(seconds, pitch, modes)


@functools.cache
def swell(pitch, seconds):
    """Two voices a hair apart, which rise and sink slowly."""
    voices = ((0, 0.5, tone(seconds, pitch * apart, (1, 0.3, 0.12))) for apart in (0.998, 1.002))
    return faded(mix(*voices), seconds * 0.4, seconds * 0.5)
