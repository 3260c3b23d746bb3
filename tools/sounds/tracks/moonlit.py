"""The mesa by moonlight: a nocturne for piano, celesta and voices. The puma's theme crosses it, and the coyote's
answers on horns."""

from tracks import drums, instruments, themes
from tracks.score import BASE, DANGER, MOVING, Part, Score, Section

MOON_OPEN = """-:.5 D5:.5 F5:.5 A5:2.5 | G5:1.5 E5:1.5 C5 | -:.5 C5:.5 E5:.5 G5:2.5 | F5:1.5 E5:.5 D5:1.5 -:.5 |
               -:.5 Bb4:.5 D5:.5 F5:1.5 G5 | E5:1.5 C5:1.5 A4 | D5:1.5 F5:1.5 A5 | G5:3 -"""
MOON_HOME = """-:.5 D5:.5 F5:.5 A5:1.5 D6 | C6:1.5 G5:1.5 E5 | -:.5 E5:.5 G5:.5 C6:1.5 G5 | A5:1.5 G5:.5 F5:1.5 -:.5 |
               -:.5 D5:.5 F5:.5 Bb5:1.5 A5 | G5:1.5 E5:1.5 C5 | D5:6 -:2"""
OPEN_CHORDS = "Bbmaj7 C Am7 Dm9  Gm7 Am7 Bbmaj7 Csus,C"
HOME_CHORDS = "Bbmaj7 C Am7 Dm9  Gm7 Am7 Dm9 Dm9"
UNDER_MOON = "F4:4 | E4:2 G4:2 | A4:2 E4:2 | D4:2 F4 A4 | Bb4:2 D4:2 | C4:2 E4:2 | F4:2 D4:2 | F4:2 E4:1.5 -:.5"
STARS = """A5:1.5 C6:1.5 E6 | D6:1.5 B5:1.5 G5 | G5:1.5 B5:1.5 D6 | C6:1.5 B5:.5 A5:1.5 -:.5 |
           F5:1.5 A5:1.5 C6 | B5:1.5 D6:1.5 G6 | F6:1.5 D6:1.5 A5 | G5:3 -"""

PIANO = Part(BASE, instruments.PIANO, 0, 0.15, 0.5, 0.15, 0.1)
LEFT_HAND = Part(BASE, instruments.PIANO, -4, -0.2, 0.45, 0.3)
HARP = Part(BASE, instruments.HARP, -4, -0.3, 0.5, 0.4)
CELESTA = Part(BASE, instruments.CELESTA, -1.5, 0.25, 0.7, 0.4, 0.2)
FLUTE = Part(BASE, instruments.FLUTE, -1, 0.15, 0.6, echo=0.12)
CELLO = Part(BASE, instruments.CELLO, -0.5, 0.15, 0.45)
HORN = Part(BASE, instruments.HORN, 0, 0.2, 0.6)
VIOLINS = Part(BASE, instruments.VIOLINS, -1.5, -0.25, 0.6)
CHOIR = Part(BASE, instruments.CHOIR, -8, room=0.8, width=0.8)
STRINGS = Part(BASE, instruments.STRINGS, -9, room=0.6, width=0.8)
BELL = Part(BASE, instruments.BELL, -9, -0.4, 0.8)
BASS = Part(BASE, instruments.BASS, -6, room=0.03)
TRIANGLE = Part(BASE, drums.TRIANGLE, -18, 0.6, 0.8)

RIPPLE = Part(MOVING, instruments.GUITAR, -5.5, 0.4, 0.35, 0.4, 0.25)
LOW_VOICE = Part(MOVING, instruments.CELLO, -4.5, -0.35, 0.45)
KICK = Part(MOVING, drums.KICK, -7, room=0.08)
STICK = Part(MOVING, drums.STICK, -15.5, 0.2, 0.6)
BRUSH = Part(MOVING, drums.BRUSH, -12, 0.1, 0.4)
SHAKER = Part(MOVING, drums.SHAKER, -13.5, -0.5, 0.2)

MUTED = Part(DANGER, instruments.MUTED, -3, -0.2, 0.15)
BRASS = Part(DANGER, instruments.BRASS, -5.5, 0.1, 0.45, 0.5)
WAR_DRUM = Part(DANGER, drums.WAR_DRUM, -4.5, room=0.35)
TOM = Part(DANGER, drums.LOW_TOM, -9, 0.35)
SNARE = Part(DANGER, drums.SNARE, -10, -0.1, 0.4)

HUSHED, RISING, FULL = range(3)


def drift(bars: Section, pace: int, arpeggios: Part = LEFT_HAND) -> None:
    """All that goes under a tune. The bar is felt as three, three and two."""
    bars.figure(arpeggios, ("0.13..2. 0.14..3.", "01324132", "01234321 0123432312343454")[pace], "G2", ring=True)
    bars.figure(BASS, ("0-------", "0--0--0-", "0--0--1- 0--0--o>")[pace], "A1")
    bars.figure(RIPPLE, ("2..3..4. 2..4..3.", "2.34.23.4.23.43.", "2342342342342343")[pace], "C3", ring=True)
    bars.drum(KICK, ("X..x....", "X..x..x.", "X..X..x. X..X..xx")[pace])
    bars.drum(SHAKER, ("xoxXoxXo", "XooxooXoxooxooXo", "XoxoxoXoxoxoXoxo")[pace])
    bars.drum(BRUSH if pace == FULL else STICK, "....X... ....X..o" if pace == HUSHED else "..X...X. ..X..oX.")
    bars.figure(MUTED, "o00o00o0o00o0010", "F2")
    bars.strum(BRASS, "D-.D-.D- ........", "D3", 3, sweep=0)
    bars.drum(WAR_DRUM, "X..X..X. X..X..xx")
    bars.drum(TOM, "..xo..x.xo.x..xo ..xo..x.xo.x..xo ..xo..x.xo.x..xo ..xo..x.xxxxXxXx")
    bars.drum(SNARE, "....X..o..o.X... ....X..o..o.X.oo")


def score() -> Score:
    piece = Score(88, 4, room_seconds=3.8)

    bars = piece.section("Dm9 Bbmaj7 Dm9 Cadd9", -2)
    drift(bars, HUSHED)
    bars.tune(CELESTA, "-:1.5 A6:1.5 E6 | F6:1.5 D6:2.5 | -:1.5 A6:1.5 D7 | G6:1.5 E6:2.5", level=-4)
    bars.hold(CHOIR, "A3", 3)
    bars.drum(TRIANGLE, "X .")

    bars = piece.section(OPEN_CHORDS, -1)
    drift(bars, HUSHED)
    bars.tune(PIANO, MOON_OPEN)
    bars.drum(TRIANGLE, "X . . .")

    bars = piece.section(HOME_CHORDS)
    drift(bars, RISING)
    bars.tune(PIANO, MOON_HOME)
    bars.tune(CELESTA, MOON_HOME, 1, -7)
    bars.hold(STRINGS, "A3")

    bars = piece.section(themes.PUMA_CHORDS, -1)
    drift(bars, HUSHED)
    bars.tune(CELLO, themes.PUMA)
    bars.figure(BELL, "0 .", "C4")
    bars.hold(CHOIR, "D3", 3)
    bars.drum(Part(BASE, drums.RATTLE, -17, -0.6, 0.6), ".... ...X")
    bars.swell(BASE)

    bars = piece.section("Fmaj7 G Em7 Am7  Dm7 G Bbmaj7 Csus,C", -0.5)
    drift(bars, RISING, HARP)
    bars.tune(CELESTA, STARS)
    bars.second_voice(PIANO, STARS, level=-6)
    bars.hold(CHOIR, "C4")
    bars.drum(TRIANGLE, "X .")

    bars = piece.section(OPEN_CHORDS)
    drift(bars, RISING, HARP)
    bars.tune(FLUTE, MOON_OPEN)
    bars.tune(LOW_VOICE, UNDER_MOON)
    bars.hold(STRINGS, "F3")
    bars.swell(BASE)

    bars = piece.section("Bbmaj7 F/A C Dm  Bbmaj7 F/A G Am", 1)
    drift(bars, FULL)
    bars.crash(MOVING)
    bars.tune(HORN, themes.COYOTE_OPEN, -1)
    bars.tune(CELESTA, themes.COYOTE_OPEN, 1, -6)
    bars.hold(STRINGS, "C4", level=2)
    bars.swell(BASE)

    bars = piece.section(themes.HORIZON_CHORDS, 1.5)
    drift(bars, FULL)
    bars.crash(MOVING)
    bars.tune(VIOLINS, themes.HORIZON, level=1)
    bars.second_voice(HORN, themes.HORIZON, -1, -3)
    bars.hold(CHOIR, "A3", level=1)
    bars.figure(BELL, "0 . . .", "G3")

    bars = piece.section(HOME_CHORDS, -1)
    drift(bars, HUSHED)
    bars.tune(Part(BASE, instruments.WHISTLE, -1.5, 0.1, 0.8, echo=0.18), MOON_HOME)
    bars.second_voice(PIANO, MOON_HOME, level=-6)
    bars.hold(STRINGS, "A3", 3, -1)
    return piece
