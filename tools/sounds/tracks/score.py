"""The notation, and the mixing of a piece into its stems.

A tune is notes such as `F#4:1.5`, of one beat unless a colon gives more or fewer. `-` is a rest, and `|` must fall on
a bar line. Chords are one word for each bar, with commas between those that share it. A pattern is one word for each
bar, over and over, whose characters divide the bar evenly: `.` is a rest and `-` holds the step before.
"""

import enum
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from synth import count
from tracks import drums
from tracks.instruments import Instrument, Note
from tracks.signals import Sound, add_to_loop, between, gain, loudness, panned, reverberation

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}

# Semitones above the root, spaced as a guitar or a left hand has them. A figure's digits count along these.
SHAPES = {
    "": (0, 7, 12, 16, 19, 24), "m": (0, 7, 12, 15, 19, 24), "sus": (0, 7, 12, 17, 19, 24),
    "7": (0, 7, 10, 16, 19, 24), "m7": (0, 7, 10, 15, 19, 22), "maj7": (0, 7, 11, 16, 19, 23),
    "add9": (0, 7, 14, 16, 19, 24), "m9": (0, 7, 14, 15, 19, 24),
}
FORCES = {"X": 1, "x": 0.6, "o": 0.33}
TAIL_SECONDS = 7  # The longest that a line rings on after its section.


class Stem(enum.Enum):
    """The value ends the file's name."""

    BASE = ""
    MOVING = "_moving"
    DANGER = "_danger"


@dataclass(frozen=True)
class Part:
    stem: Stem
    instrument: Instrument
    level: float  # Its loudness while it plays, in decibels beside a tune's.
    pan: float = 0
    room: float = 0.3  # The share that is sent to the reverberation.
    width: float = 0  # How far its notes stray from `pan`.
    echo: float = 0  # The level of the canyon's answer, three quarters of a pulse later.


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + ACCIDENTALS[name[1:]]


def pitch_of(note: str) -> int:
    return pitch_class(note[:-1]) + 12 * (int(note[-1]) + 1)


def at_or_above(low: int, pitch: int) -> int:
    return low + (pitch - low) % 12


class Chord:
    def __init__(self, symbol: str) -> None:
        root, kind, bass = re.fullmatch(r"([A-G][#b]?)([^/]*)/?(.*)", symbol).groups()
        self.root, self.bass, self.shape = pitch_class(root), pitch_class(bass or root), SHAPES[kind]

    def has(self, pitch: int) -> bool:
        return any((self.root + step - pitch) % 12 == 0 for step in self.shape)

    def spread(self, low: int, index: int) -> int:
        return at_or_above(low, self.root) + self.shape[index] if index else at_or_above(low, self.bass)

    def close(self, low: int, voices: int) -> list[int]:
        """From `low` up, so that one chord moves to the next by small steps. Of two a semitone apart, a seventh or a
        third is kept."""
        def is_kept(pitch: int) -> bool:
            step = (pitch - self.root) % 12
            return self.has(pitch) and not (step == 0 and self.has(pitch - 1)) and not (step == 2 and self.has(pitch + 1))

        return [pitch for pitch in range(low, low + 36) if is_kept(pitch)][:voices]


class Score:
    """A piece is a loop: its last notes and their echoes sound over its first bar."""

    def __init__(self, tempo: float, beats: int, room_seconds: float, pulse: int = 1, swing: float = 0.5) -> None:
        """`tempo` counts `beats` of a bar, and `pulse` of them are felt as one. `swing` is where a beat's half falls."""
        self.beat, self.beats, self.pulse, self.swing = 60 / tempo, beats, pulse, swing
        self.room_seconds = room_seconds
        self.sections: list[Section] = []

    def section(self, chords: str, level: float = 0) -> "Section":
        """The next one, with all its lines `level` decibels louder."""
        self.sections.append(Section(self, chords, level))
        return self.sections[-1]

    def seconds_at(self, beat: float) -> float:
        return (beat // 1 + float(np.interp(beat % 1, (0, 0.5, 1), (0, self.swing, 1)))) * self.beat

    def stems(self) -> dict[Stem, Sound]:
        length = count(sum(section.length for section in self.sections) * self.beat)
        used = {part.stem for section in self.sections for part, _, _ in section.lines}
        dry = {stem: np.zeros((2, length), np.float32) for stem in Stem if stem in used}
        sent = {stem: np.zeros(length, np.float32) for stem in dry}
        chance, start = random.Random(1), 0.0
        for section in self.sections:
            for part, notes, level in section.lines:
                line = self.played(part, notes, section.length * self.beat + TAIL_SECONDS, chance)
                line *= gain(part.level + section.level + level - loudness(line))
                add_to_loop(dry[part.stem], start, line)
                add_to_loop(sent[part.stem], start, part.room * 0.7 * (line[0] + line[1]))
            start += section.length * self.beat
        return {stem: dry[stem] + reverberation(sent[stem], self.room_seconds) for stem in dry}

    def played(self, part: Part, notes: list[Note], seconds: float, chance: random.Random) -> Sound:
        """As a hand would: never quite on the beat, or twice at one strength."""
        line = np.zeros((2, count(seconds)), np.float32)
        for note, sound in part.instrument.sounds(notes):
            pan = part.pan + part.width * (note.pitch * 5 % 12 / 5.5 - 1)  # Each pitch has its own place.
            add_to_loop(line, note.start + chance.uniform(0, 0.008), panned(sound * chance.uniform(0.86, 1), pan))
        if part.echo:
            answer = between(line[0] + line[1], 300, 3500)
            for turn in (1, 2, 3):
                add_to_loop(line[turn % 2], turn * 0.75 * self.pulse * self.beat, part.echo * 0.45 ** (turn - 1) * answer)
        return line


class Section:
    """Some bars of chords, and the lines that are played over them. A line's `level` adds to its part's."""

    def __init__(self, score: Score, chords: str, level: float) -> None:
        self.score, self.level, self.bars = score, level, len(chords.split())
        self.length = self.bars * score.beats
        self.spans: list[tuple[float, float, Chord]] = []  # From and to, in beats.
        for bar, word in enumerate(chords.split()):
            each = score.beats / len(word.split(","))
            for index, symbol in enumerate(word.split(",")):
                start = bar * score.beats + index * each
                self.spans.append((start, start + each, Chord(symbol)))
        self.lines: list[tuple[Part, list[Note], float]] = []

    def span_at(self, beat: float) -> tuple[float, float, Chord]:
        return next((span for span in self.spans if beat < span[1] - 1e-6), self.spans[-1])

    def note(self, beat: float, beats: float, pitch: int, force: float = 1) -> Note:
        start = self.score.seconds_at(beat)
        return Note(start, self.score.seconds_at(beat + beats) - start, pitch, force)

    def read(self, tune: str) -> Iterator[tuple[float, float, int]]:
        beat = 0.0
        for word in [*tune.split(), "|"]:
            name, _, beats = word.partition(":")
            if name == "|":
                if beat % self.score.beats or beat > self.length:
                    raise ValueError(f"a bar line falls on beat {beat} of {self.length} in: {tune}")
                continue
            if name != "-":
                yield beat, float(beats or 1), pitch_of(name)
            beat += float(beats or 1)

    def steps(self, pattern: str) -> Iterator[tuple[float, float, str]]:
        words = pattern.split()
        for bar in range(self.bars):
            word = words[bar % len(words)]
            each = self.score.beats / len(word)
            for step in re.finditer(r"[^.-]-*", word):
                yield bar * self.score.beats + step.start() * each, len(step[0]) * each, step[0][0]

    def accent(self, beat: float) -> float:
        return 1 if beat % self.score.beats == 0 else 0.85 if beat % self.score.pulse == 0 else 0.7

    def tune(self, part: Part, tune: str, octaves: int = 0, level: float = 0) -> None:
        """Higher and longer notes are played a little harder."""
        notes = list(self.read(tune))
        top = max(pitch for _, _, pitch in notes)
        self.lines.append((part, [
            self.note(beat, beats, pitch + 12 * octaves, (1 - 0.012 * (top - pitch)) * (1 if beats >= 1 else 0.9))
            for beat, beats, pitch in notes], level))

    def second_voice(self, part: Part, tune: str, octaves: int = 0, level: float = -5) -> None:
        """Follows a tune on the notes of the chords, a third to a sixth below."""
        notes: list[tuple[float, float, int]] = []
        for beat, beats, pitch in self.read(tune):
            chord = self.span_at(beat)[2]
            below = next(pitch - gap for gap in (3, 4, 8, 9, 5, 7, 6, 10) if chord.has(pitch - gap)) + 12 * octaves
            if notes and notes[-1][2] == below and sum(notes[-1][:2]) == beat and beat % self.score.beats:
                beat, before, _ = notes.pop()
                beats += before
            notes.append((beat, beats, below))
        self.lines.append((part, [self.note(*note) for note in notes], level))

    def figure(self, part: Part, pattern: str, low: str, level: float = 0, ring: bool = False) -> None:
        """A bass line or an arpeggio, with each root at or above `low`. A digit is a note of the chord's shape, `o` the
        octave of its bass, and `>` leads to the next bass. With `ring`, a note lasts until the chord changes."""
        notes, floor = [], pitch_of(low)
        for beat, beats, step in self.steps(pattern):
            _, end, chord = self.span_at(beat)
            if step == ">":
                goal = self.span_at(end)[2].spread(floor, 0)
                pitch = next(goal + gap for gap in (-1, -2, 2, 1, -3, 3, -5, 4, -4) if chord.has(goal + gap))
            else:
                pitch = chord.spread(floor, 0) + 12 if step == "o" else chord.spread(floor, int(step))
            notes.append(self.note(beat, end - beat if ring else min(0.92 * beats, end - beat), pitch, self.accent(beat)))
        self.lines.append((part, notes, level))

    def strum(self, part: Part, pattern: str, low: str, voices: int = 4, level: float = 0, sweep: float = 0.007) -> None:
        """`D` is down and `U` up, or more lightly `d` and `u`. `sweep` is the seconds from one string to the next."""
        notes = []
        for beat, beats, step in self.steps(pattern):
            pitches = self.span_at(beat)[2].close(pitch_of(low), voices)
            for index, pitch in enumerate(pitches if step in "Dd" else pitches[::-1]):
                note = self.note(beat, 0.85 * beats, pitch, 1 if step.isupper() else 0.55)
                notes.append(note._replace(start=note.start + index * sweep))
        self.lines.append((part, notes, level))

    def hold(self, part: Part, low: str, voices: int = 4, level: float = 0) -> None:
        """The chords, each for as long as it lasts."""
        self.lines.append((part, [self.note(start, end - start - 0.05, pitch) for start, end, chord in self.spans
                                  for pitch in chord.close(pitch_of(low), voices)], level))

    def drum(self, part: Part, pattern: str, level: float = 0) -> None:
        """`X`, `x` and `o` are strokes, from hard to soft."""
        self.lines.append((part, [self.note(beat, 1, 0, FORCES[step]) for beat, _, step in self.steps(pattern)], level))

    def crash(self, stem: Stem) -> None:
        """A cymbal on the first beat."""
        self.lines.append((Part(stem, drums.CRASH, -11, -0.3), [self.note(0, 1, 0)], 0))

    def swell(self, stem: Stem) -> None:
        """A roll on a cymbal, up to the next section."""
        start = self.length * self.score.beat - drums.SWELL_SECONDS
        self.lines.append((Part(stem, drums.SWELL, -13, 0.3, 0.5), [Note(start, 1, 0)], 0))


BASE, MOVING, DANGER = Stem
