"""The mesa by night: a waltz of 36 bars between F major and D minor, for bells, harp, flute, voices and crickets."""

from effects import BELL, thump
from stage import Stage, chime, string, swell, whistled
from synth import faded, mix, tone

BEAT = 60 / 104
VERSE, BRIDGE = 4, 20
HARMONY = """Bb Bb C C
             F C Dm Am  Bb F Gm C  F C Dm Am  Bb C Dm Dm
             Bb C Am Dm  Gm C F F  Bb C Am Dm  Gm Am Dm Dm""".split()
VERSE_TUNE = """A5:2 C6:1  G5:2 E5:1  F5:1 A5:1 D6:1  C6:3  D6:2 Bb5:1  C6:1 A5:1 F5:1  G5:1.5 A5:.5 Bb5:1  G5:3
                A5:2 C6:1  E6:2 C6:1  D6:1 F6:1 D6:1  C6:2 A5:1  Bb5:1 D6:1 F6:1  E6:2 C6:1  D6:6"""
BRIDGE_TUNE = """D5:1 F5:1 Bb5:1  G5:3  E5:1 A5:1 C6:1  A5:2.5 / -:.5 /
                 Bb5:1.5 A5:.5 G5:1  E5:2 G5:1  A5:4.5 / -:1.5 /
                 F5:1 Bb5:1 D6:1  E6:2 D6:1  C6:2 A5:1  F5:2.5 / -:.5 / G5:1 Bb5:1 G5:1  E5:2 C5:1  D5:5"""
FLUTE = (1, 0.22, 0.07)


def play_harp_and_voices(stage):
    drum = thump(0.5, 58)
    for bar, start, bass, strings in stage.chords(HARMONY):
        stage.play(start, 0.26, string(bass, 2.4, 450), echo=0.15)
        for quaver, index in enumerate((0, 1, 2, 3, 2, 1)):
            stage.play(start + quaver * BEAT / 2, 0.13, string(strings[index], 2, 1500, quaver % 2), 0.3 * index - 0.6)
        for pitch, pan in zip(strings[1:], (-0.7, 0, 0.7)):
            stage.play(start - BEAT / 2, 0.045, swell(pitch, 4.5 * BEAT), pan, echo=1)
        if bar >= BRIDGE - 8:
            stage.play(start, 0.13, drum, echo=0.3)
        if not VERSE <= bar < BRIDGE:
            stage.play(start + 2 * BEAT, 0.06, chime(4 * strings[2 + bar % 2], 1.8, BELL), 0.7, echo=1.5)


def play_tunes(stage):
    for start, _, pitch in stage.notes(VERSE_TUNE, VERSE):
        stage.play(start, 0.2, chime(pitch, 1.8, BELL), 0.2, echo=1)
        stage.play(start + 1.5 * BEAT, 0.035, chime(pitch, 1.8, BELL), -0.7, echo=1)
    for notes in stage.phrases(BRIDGE_TUNE, BRIDGE):
        stage.play(notes[0][0], 0.12, whistled(notes, FLUTE), -0.15, echo=1)


def play_crickets(stage):
    chirp = mix(*((0.045 * pulse, 1, faded(tone(0.03, 4700), 0.012, 0.015)) for pulse in range(3)))
    for bar in (*range(VERSE), *range(len(HARMONY) - 3, len(HARMONY))):
        for beat, pan in ((0.5, -0.8), (1.75, 0.8)):
            stage.play(bar * stage.bar + beat * BEAT, 0.012, chirp, pan)


def piece():
    stage = Stage(BEAT, len(HARMONY), beats_in_bar=3, echo_seconds=3.6)
    for play in (play_harp_and_voices, play_tunes, play_crickets):
        play(stage)
    return list(stage.channels())
