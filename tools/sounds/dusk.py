"""Dusk: 32 bars in D minor, for guitar, bass, whistle, drone and hand percussion."""

import math

from stage import CHORDS, Stage, string, whistled
from synth import band, faded, glide, hertz, noise, struck, tone

BEAT = 60 / 84
BAR = 4 * BEAT

OPENING, VERSE, BRIDGE, REPRISE, CLOSE = 0, 4, 12, 20, 28  # The first bar of each part.
HARMONY = """Dm Dm C Dm
             Dm F C Dm  Dm F G Am
             Bb F C Dm  Bb F Gm A
             Dm F C Dm  Bb C Dm Dm
             Bb C Gm Am""".split()

THEME = "A4:1 D5:2 E5:.5 F5:.5  A5:2.5 G5:.5 F5:1  E5:1.5 G5:.5 E5:1 C5:1  D5:3 / -:1 /"
VERSE_TUNE = THEME + " A4:1 D5:2 E5:.5 F5:.5  A5:2 C6:1 A5:1  B5:1.5 A5:.5 G5:1 D5:1  E5:3 / -:1"
BRIDGE_TUNE = """F5:1 Bb5:1 D6:2  C6:1.5 A5:.5 F5:2 / G5:1 C6:1 E6:1.5 D6:.25 C6:.25  A5:3 / -:1 /
                 F5:1 Bb5:1 D6:1.5 C6:.5  C6:1 A5:2 F5:1 / G5:1.5 Bb5:.5 A5:1 G5:1  E5:2 C#5:1.5"""
REPRISE_TUNE = THEME + " F5:1.5 G5:.5 F5:1 D5:1  E5:1.5 F5:.5 E5:1 C5:1  D5:4"
DISTANT_ANSWER = "-:13 / A5:.5 D6:2.5 / -:9 / F5:.5 G5:.5 A5:4 / -:2 / D6:1 F5:3 / G5:1 E5:3 / D5:4"

# Which string each quaver of a bar plucks.
SPARSE_PICKING = (0, None, 1, 2, None, 3, 1, None)
FULL_PICKING = (0, 1, 2, 3, 1, 2, 3, 2)


def play_guitar_and_bass(stage):
    for bar, chord in enumerate(HARMONY):
        bass, *strings = map(hertz, CHORDS[chord].split())
        stage.play(bar * BAR, 0.3, string(bass, 3, 500), echo=0.1)
        if VERSE <= bar < CLOSE:
            stage.play(bar * BAR + 2.5 * BEAT, 0.17, string(bass, 1.3, 500), echo=0.1)
        for quaver, index in enumerate(FULL_PICKING if BRIDGE <= bar < REPRISE or bar % 4 == 3 else SPARSE_PICKING):
            if index is not None:
                sound = string(strings[index], 2.2, 2200, (bar + quaver) % 3)
                stage.play(bar * BAR + quaver * BEAT / 2, 0.17 if quaver % 2 else 0.22, sound, 0.15 * index - 0.55)
        if bar in (VERSE, BRIDGE, BRIDGE + 4, REPRISE, CLOSE):
            for index, pitch in enumerate(strings):
                stage.play(bar * BAR + 0.035 * index, 0.12, string(2 * pitch, 3, 3500), 0.6, echo=1)


def play_tunes(stage):
    for tune, bar, level in ((VERSE_TUNE, VERSE, 0.17), (BRIDGE_TUNE, BRIDGE, 0.15), (DISTANT_ANSWER, REPRISE, 0.08)):
        for notes in stage.phrases(tune, bar):
            sound = whistled(notes)
            stage.play(notes[0][0], level, sound, 0.2, echo=1)
            stage.play(notes[0][0] + 0.75 * BEAT, level / 7, sound, -0.7, echo=1)
    for notes in stage.phrases(REPRISE_TUNE, REPRISE):
        for start, _, pitch in notes:
            stage.play(start, 0.36, string(pitch / 2, 2.6, 5000), 0.35, echo=0.9)


def play_drone(stage):
    for note, pan, level in (("D3", -0.5, 0.035), ("A3", 0.5, 0.02)):
        swell = faded(tone(4 * BAR, hertz(note), (1, 0.35, 0.2, 0.06)), 2 * BAR, 2 * BAR)
        for bar in range(0, len(HARMONY), 2):
            stage.play(bar * BAR, level, swell, pan)
    wind = faded(band(noise(3 * BAR, 2), lambda t: 650 + 250 * math.sin(0.7 * t), 5), 1.5 * BAR, 1.5 * BAR)
    for bar, pan in ((OPENING, -0.6), (CLOSE + 2, 0.6)):
        stage.play(bar * BAR, 0.04, wind, pan)


def play_percussion(stage):
    drum = struck(tone(0.45, glide(125, 73, 0.06), (1, 0.25)))
    rim = struck(band(noise(0.07, 3), 1100, 9))
    shakers = [struck(band(noise(0.11, seed), 6000, 2), 0.018) for seed in range(3)]
    for bar in range(VERSE, CLOSE + 2):
        for quaver in range(8):
            stage.play(bar * BAR + quaver * BEAT / 2, 0.06 if quaver % 2 else 0.03, shakers[(bar + quaver) % 3], 0.5)
        if BRIDGE - 4 <= bar < CLOSE:
            for beat, level, sound in ((0, 0.22, drum), (1.5, 0.12, drum), (2, 0.1, rim), (3.5, 0.06, rim)):
                stage.play(bar * BAR + beat * BEAT, level, sound, -0.15, echo=0.3)


def piece():
    """The left and right channels."""
    stage = Stage(BEAT, len(HARMONY))
    for play in (play_guitar_and_bass, play_tunes, play_drone, play_percussion):
        play(stage)
    return list(stage.channels())
