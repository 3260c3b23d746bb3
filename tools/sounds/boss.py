"""The boss: a gallop of 24 bars in D minor, for drums, bass, strummed guitar and trumpet."""

from effects import BELL, thump
from stage import Stage, chime, string, whistled
from synth import band, faded, hertz, mix, noise, struck

BEAT = 60 / 144
CALL, ANSWER = 4, 12
HARMONY = """Dm Dm Bb A
             Dm C Bb A  Dm C Bb A
             Gm Dm Bb A  Gm Dm Bb A
             Dm Bb A A""".split()
CALL_TUNE = """D4:.5 F4:.25 A4:.25 D5:3  E5:1.5 D5:.5 C5:1 G4:1  Bb4:1.5 C5:.25 Bb4:.25 F4:2  A4:3 / -:1 /
               D4:.5 F4:.25 A4:.25 D5:2 F5:1  G5:1.5 F5:.5 E5:1 C5:1  D5:1.5 F5:.5 D5:1 Bb4:1  C#5:3"""
ANSWER_TUNE = """G5:3 F5:.5 E5:.5  F5:1.5 E5:.5 D5:1.5 / -:.5 / D5:1 F5:1 Bb5:1.5 A5:.5  A5:3 / -:1 /
                 Bb5:1.5 A5:.5 G5:2  A5:1.5 F5:.5 D5:1.5 / -:.5 / F5:1 E5:1 D5:1 Bb4:1  C#5:1 E5:1 A5:1.5"""
TRUMPET = (0.8, 0.75, 0.6, 0.42, 0.28, 0.16, 0.08)
GALLOP = ((0, 1), (0.5, 0.55), (0.75, 0.65))  # Within a beat: when, and how hard.


def play_guitar_and_bass(stage):
    for bar, start, bass, strings in stage.chords(HARMONY):
        strum = mix(*((0.006 * index, 0.5, string(pitch, 0.35, 4500, index)) for index, pitch in enumerate(strings)))
        for beat in range(4):
            for within, force in GALLOP:
                stage.play(start + (beat + within) * BEAT, 0.17 * force, strum, -0.45, echo=0.25)
        for quaver, interval in enumerate((1, 1, 2, 1, 1, 2, 1, 1.5)):
            stage.play(start + quaver * BEAT / 2, 0.22, string(bass * interval, 0.4, 900), echo=0.05)
        if bar % 4 == 0:
            stage.play(start, 0.13, chime(hertz("D4"), 3, BELL), 0.5, echo=1)


def play_tunes(stage):
    for tune, bar in ((CALL_TUNE, CALL), (ANSWER_TUNE, ANSWER)):
        for notes in stage.phrases(tune, bar):
            stage.play(notes[0][0], 0.13, whistled(notes, TRUMPET), 0.2, echo=0.8)
    for start, seconds, pitch in stage.notes(ANSWER_TUNE, ANSWER):
        for stroke in range(round(4 * seconds / BEAT)):
            stage.play(start + stroke * BEAT / 4, 0.09, string(pitch / 2, 0.3, 5000, stroke % 2), 0.65)


def play_drums(stage):
    low, high = thump(0.35, 60), thump(0.2, 110)
    snare = mix((0, 1, struck(band(noise(0.16, 4), 2200, 0.8))), (0, 0.5, thump(0.08, 190)))
    rattle = faded(band(noise(2 * BEAT, 5), 6000, 2), 1.8 * BEAT, 0.03)
    for bar, start, _, _ in stage.chords(HARMONY):
        for beat, level, sound in ((0, 0.4, low), (1, 0.2, snare), (1.5, 0.25, low), (2.5, 0.3, low), (3, 0.2, snare)):
            stage.play(start + beat * BEAT, level, sound, echo=0.25)
        if bar % 4 == 3:
            stage.play(start + 2 * BEAT, 0.07, rattle, 0.4)
            for stroke in range(4):
                stage.play(start + (3 + stroke / 4) * BEAT, 0.14 + 0.04 * stroke, high, 0.5 - stroke / 3)


def piece():
    stage = Stage(BEAT, len(HARMONY), echo_seconds=1.8)
    for play in (play_guitar_and_bass, play_tunes, play_drums):
        play(stage)
    return list(stage.channels())
