"""The desert at dusk: a slow ride in D minor, for whistle, guitars, harmonica and trumpets."""

from tracks import drums, instruments, themes
from tracks.score import BASE, DANGER, MOVING, Part, Score, Section

TRAIL = """-:.5 C5:.5 F5:.5 G5:.5 A5:1.5 G5:.5 | G5 E5:.5 C5:2 -:.5 | -:.5 A4:.5 D5:.5 E5:.5 F5:1.5 E5:.5 |
           E5 C5:.5 A4:2 -:.5 | -:.5 F4:.5 Bb4:.5 C5:.5 D5:1.5 F5:.5 | """
TRAIL_OPEN = TRAIL + "C5:1.5 A4:.5 F4 A4 | Bb4:1.5 D5:.5 F5 D5 | E5 D5:.5 C5:2 -:.5"
TRAIL_CLOSED = TRAIL + "G5:1.5 F5:.5 D5 Bb4 | D5:2 E5:2 | C#5:3 -"
UNDER_TRAIL = "A4:4 | G4:4 | F4:4 | E4:2 C4:2 | D4:4 | Bb3:2 D4:2 | E4:4 | A3:3 -"
FAR_ANSWER = "-:12 | - A5:.5 D6:2.5 | -:8 | - F5:.5 G5:.5 A5:2 | D6 A5:2.5 -:.5"
MIRAGE = """A2 D3:2 E3:.5 F3:.5 | B3:3 - | A2 D3:2 E3:.5 F3:.5 | G3 B3 D4:2 |
            F3 Bb3:2 C4:.5 D4:.5 | G3 C4:2 D4:.5 E4:.5 | A3 D4 E4:2 | A4:2 E4 C#4"""
GLINTS = "-:4 | - D6:.5 G6:.5 B6:2 | -:4 | - B6:.5 G6:.5 D6:2 | -:2 F6 A6 | -:2 E6 G6 | -:2 E6 A6"

WHISTLE = Part(BASE, instruments.WHISTLE, -0.5, 0.15, 0.55, echo=0.16)
TWANG = Part(BASE, instruments.TWANG, 0, 0.2, 0.45, echo=0.2)
HARMONICA = Part(BASE, instruments.HARMONICA, -1, 0.2, 0.4, echo=0.08)
NYLON = Part(BASE, instruments.NYLON, 0, 0.25, 0.35)
TRUMPET = Part(BASE, instruments.TRUMPET, 0, 0.15, 0.55, echo=0.1)
SECOND_TRUMPET = Part(BASE, instruments.TRUMPET, 0, -0.3, 0.55)
GUITAR = Part(BASE, instruments.GUITAR, -3.5, -0.35, width=0.3)
STRINGS = Part(BASE, instruments.STRINGS, -9, room=0.6, width=0.8)
CHOIR = Part(BASE, instruments.CHOIR, -8, room=0.7, width=0.7)
CELESTA = Part(BASE, instruments.CELESTA, -9, 0.3, 0.8, 0.4, 0.25)
BELL = Part(BASE, instruments.BELL, -9, 0.4, 0.7)
BASS = Part(BASE, instruments.BASS, -5, room=0.03)
RATTLE = Part(BASE, drums.RATTLE, -16, 0.6, 0.5)

RHYTHM = Part(MOVING, instruments.STRUMMED, -4.5, 0.5, 0.2, 0.15)
CELLO = Part(MOVING, instruments.CELLO, -4, -0.3, 0.4)
SHAKER = Part(MOVING, drums.SHAKER, -13.5, -0.55, 0.15)
HOOF = Part(MOVING, drums.HOOF, -13.5, 0.3, 0.25)
KICK = Part(MOVING, drums.KICK, -7.5, room=0.05)
TAMBOURINE = Part(MOVING, drums.TAMBOURINE, -13.5, 0.35)

MUTED = Part(DANGER, instruments.MUTED, -2.5, -0.2, 0.1)
BRASS = Part(DANGER, instruments.BRASS, -5, 0.1, 0.35, 0.5)
WAR_DRUM = Part(DANGER, drums.WAR_DRUM, -5, room=0.25)
TOM = Part(DANGER, drums.HIGH_TOM, -10, 0.35)
SNARE = Part(DANGER, drums.SNARE, -8.5, -0.1)

WALK, TROT, GALLOP = range(3)


def ride(bars: Section, gait: int) -> None:
    """All that goes under a tune."""
    bars.figure(GUITAR, ("0.12.34. 0.13.2.1", "01234232 01324321", "01342342")[gait], "G2", ring=True)
    bars.figure(BASS, ("0-------", "0--01--- 0--01-->", "0--00-1- 0--00-1>")[gait], "A1")
    bars.strum(RHYTHM, ("..D-..du", "d-Du.uDu", "D-duD-duD-duD-du")[gait], "F3", 5)
    bars.drum(SHAKER, ("oxoxoxox", "xoXoxoXoxoXoxoXo", "XoxoXoxoXoxoXoxo")[gait])
    bars.drum(HOOF, ("X..xX...", "X..xX.x. X..xX.xx", "X.xxX.xxX.xxX.xx")[gait])
    bars.drum(KICK, ("X...x...", "X..xX...", "X..xX.x.")[gait])
    if gait != WALK:
        bars.drum(TAMBOURINE, "..X...X. ..X...Xo")
    bars.figure(MUTED, "0.000.000.001.00 0.000.000.00o.1.", "G2")
    bars.strum(BRASS, "D..D..D- ........ D..D..D- ....d.D.", "D3", 3, sweep=0)
    bars.drum(WAR_DRUM, "X..x..X. X..xX... X..x..X. X.x.X.xx")
    bars.drum(SNARE, "....X..o.o..X.oo ....X..o.o..X... ....X..o.o..X.oo ....X.ooxoxoXxXX")
    bars.drum(TOM, "..x.......x..x.. ..x...xx..x..xx.")


def score() -> Score:
    piece = Score(96, 4, room_seconds=2.8)

    bars = piece.section("Dm9 Dm9 Cadd9 Dm9", -1.5)
    ride(bars, WALK)
    bars.tune(CELESTA, "-:2 A5 D6 | E6:4 | -:2 G6 E6 | D6:4")
    bars.drum(RATTLE, ".... .... .... ..X.")

    bars = piece.section(themes.OPEN_CHORDS, -1)
    ride(bars, WALK)
    bars.tune(WHISTLE, themes.COYOTE_OPEN)

    bars = piece.section(themes.HOME_CHORDS, -0.5)
    ride(bars, TROT)
    bars.tune(TWANG, themes.COYOTE_HOME, -1)
    bars.tune(WHISTLE, FAR_ANSWER, level=-5)
    bars.swell(BASE)

    bars = piece.section(themes.HORIZON_CHORDS)
    ride(bars, TROT)
    bars.tune(WHISTLE, themes.HORIZON)
    bars.hold(STRINGS, "F3")
    bars.second_voice(CELLO, themes.HORIZON, -1, 0)

    bars = piece.section("F C/E Dm Am  Bb F/A Gm7 C", -1)
    ride(bars, WALK)
    bars.tune(NYLON, TRAIL_OPEN)
    bars.second_voice(NYLON, TRAIL_OPEN)

    bars = piece.section("F C/E Dm Am  Bb Gm Asus A")
    ride(bars, TROT)
    bars.tune(HARMONICA, TRAIL_CLOSED)
    bars.tune(CELLO, UNDER_TRAIL)
    bars.hold(STRINGS, "A3", 3, -2)

    bars = piece.section("Dm9 G/D Dm9 G/D  Bbmaj7 C Asus A", -1.5)
    ride(bars, WALK)
    bars.tune(TWANG, MIRAGE)
    bars.tune(CELESTA, GLINTS)
    bars.hold(CHOIR, "A3", 3)
    bars.drum(RATTLE, ".... ..X.")
    bars.swell(BASE)

    bars = piece.section(themes.OPEN_CHORDS, 1)
    ride(bars, GALLOP)
    bars.crash(MOVING)
    bars.tune(TRUMPET, themes.COYOTE_OPEN)
    bars.tune(CELLO, themes.UNDER_OPEN, level=1)
    bars.figure(BELL, "0 . . .", "C4")
    bars.hold(CHOIR, "A3")

    bars = piece.section(themes.HORIZON_CHORDS, 1.5)
    ride(bars, GALLOP)
    bars.crash(MOVING)
    bars.tune(TRUMPET, themes.HORIZON, -1)
    bars.second_voice(SECOND_TRUMPET, themes.HORIZON, -1)
    bars.tune(Part(BASE, instruments.VIOLINS, -2.5, -0.2, 0.6), themes.HORIZON)
    bars.hold(STRINGS, "F3")
    bars.swell(BASE)

    bars = piece.section(themes.HOME_CHORDS, -0.5)
    ride(bars, TROT)
    bars.tune(WHISTLE, themes.COYOTE_HOME)
    bars.second_voice(HARMONICA, themes.COYOTE_HOME, level=-6)
    bars.tune(CELLO, themes.UNDER_HOME)
    return piece
