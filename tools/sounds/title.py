"""The title: the theme of the dusk, slowly, in 12 bars for guitar, whistle and voices."""

from dusk import THEME
from stage import Stage, string, swell, whistled

BEAT = 60 / 68
HARMONY = "Dm F C Dm  Dm F C Dm  Bb F Gm A".split()
FAREWELL = "D5:1 F5:1 Bb5:2  A5:1.5 G5:.5 F5:1.5 / -:.5 / G5:1.5 F5:.5 D5:2  E5:3"


def piece():
    stage = Stage(BEAT, len(HARMONY), echo_seconds=3.4)
    for _, start, bass, strings in stage.chords(HARMONY):
        stage.play(start, 0.28, string(bass, 3.4, 500), echo=0.15)
        for index, pitch in enumerate(strings):
            stage.play(start + 0.05 * index, 0.13, string(pitch, 3, 2400, index), 0.15 * index - 0.55)
        for beat, index in ((1.5, 1), (2, 2), (3, 3), (3.5, 1)):
            stage.play(start + beat * BEAT, 0.13, string(strings[index], 2.2, 2000), -0.4)
        for pitch, pan in ((strings[0], -0.6), (strings[1], 0.6), (strings[3], 0)):
            stage.play(start - BEAT / 2, 0.04, swell(pitch, 5.5 * BEAT), pan, echo=1)
    for start, _, pitch in stage.notes(THEME, 0):
        stage.play(start, 0.36, string(pitch / 2, 2.8, 5000), 0.35, echo=0.9)
    for notes in stage.phrases(THEME + FAREWELL, 4):
        stage.play(notes[0][0], 0.15, whistled(notes), 0.2, echo=1)
    return list(stage.channels())
