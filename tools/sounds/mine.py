"""The old mine: 24 bars in D minor, for marimba, bass, harmonica, picks and dripping water."""

from effects import BELL, GLASS, thump
from stage import Stage, chime, string, swell, whistled
from synth import glide, hertz, struck, tone

BEAT = 60 / 92
VERSE, BRIDGE, CLOSE = 4, 12, 20
HARMONY = """Dm Dm Dm C
             Dm Dm Gm Dm  Bb Gm Am Am
             Gm Dm Gm Dm  Bb C A A
             Dm Bb Gm Am""".split()
VERSE_TUNE = """-:.5 D4:.5 F4:.5 G4:.5 A4:2  G4:.5 F4:.5 D4:2 / -:1 /
                -:.5 G4:.5 Bb4:.5 C5:.5 D5:1.5 C5:.5  A4:3 / -:1 /
                F4:1.5 Bb4:.5 D5:2  Bb4:1.5 A4:.5 G4:2 / A4:1.5 G4:.5 E4:1 C4:1  E4:3"""
BRIDGE_TUNE = """D5:2.5 Bb4:.5 G4:1  A4:1.5 F4:.5 D4:1 / -:1 / D5:1.5 F5:.5 D5:1 Bb4:1  A4:3 / -:1 /
                 Bb4:1 D5:1 F5:2  E5:1.5 D5:.5 C5:2 / C#5:1.5 D5:.5 E5:2  A4:3"""
CRYSTALS = "-:1 A5:1.5 D6:2.5 F6:1.5 D6:2.5 Bb5:1.5 D6:2.5 E6:1.5 A5:1.5"
MARIMBA = ((1, 1), (4, 0.22), (9.2, 0.04))
HARMONICA = (1, 0.5, 0.55, 0.2, 0.22, 0.08)

# The string that the marimba takes on each quaver, in threes against the beat, like a cart's wheels.
WHEELS = (0, 2, 1, 0, 3, 1, 2, 1)


def play_marimba_and_bass(stage):
    for bar, start, bass, strings in stage.chords(HARMONY):
        for beat, level in ((0, 0.3), (1.5, 0.16), (3, 0.13)):
            stage.play(start + beat * BEAT, level, string(bass, 1.4, 450), echo=0.1)
        for quaver, index in enumerate(WHEELS):
            if VERSE - 2 <= bar < CLOSE + 2 or quaver % 3 == 0:
                sound = chime(strings[index], 0.7, MARIMBA)
                stage.play(start + quaver * BEAT / 2, 0.13 if quaver % 3 else 0.22, sound, 0.25 * index - 0.5)
        if bar >= BRIDGE or bar < VERSE:
            for pitch, pan in ((strings[0], -0.6), (strings[1], 0.6)):
                stage.play(start - BEAT, 0.05, swell(pitch, 6 * BEAT), pan, echo=1)


def play_tunes(stage):
    for tune, bar in ((VERSE_TUNE, VERSE), (BRIDGE_TUNE, BRIDGE)):
        for notes in stage.phrases(tune, bar):
            stage.play(notes[0][0], 0.1, whistled(notes, HARMONICA), 0.25, echo=0.9)
    for start, _, pitch in stage.notes(CRYSTALS, CLOSE):
        stage.play(start, 0.11, chime(pitch, 2, BELL), 0.5, echo=1.4)


def play_picks_and_drips(stage):
    drum = thump(0.4, 62)
    for bar, start, _, _ in stage.chords(HARMONY):
        if VERSE <= bar < CLOSE:
            for beat, level in ((0, 0.2), (2.5, 0.11)):
                stage.play(start + beat * BEAT, level, drum, echo=0.3)
            for beat, note, pan in ((1, "D7", -0.7), (3, "A6", 0.7)):
                stage.play(start + beat * BEAT, 0.035, chime(hertz(note), 0.16, GLASS), pan, echo=1.5)
        pitch = hertz(stage.chance.choice(("A5", "D6", "F6", "G6")))
        drip = struck(tone(0.09, glide(pitch * 0.6, pitch, 0.03)))
        stage.play(start + stage.chance.randrange(16) * BEAT / 4, 0.07, drip, stage.chance.uniform(-1, 1), echo=3)


def piece():
    stage = Stage(BEAT, len(HARMONY), echo_seconds=4)
    for play in (play_marimba_and_bass, play_tunes, play_picks_and_drips):
        play(stage)
    return list(stage.channels())
