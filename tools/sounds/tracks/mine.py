"""The old mine: a swung work song in G minor, for harmonica, marimba, bass and anvil. In its middle is a cave of
crystals, where the coyote's theme goes at half its speed."""

from tracks import drums, instruments
from tracks.score import BASE, DANGER, MOVING, Part, Score, Section

CALL = """-:.5 D4:.5 F4:.5 G4:.5 Bb4 G4 | Bb4:.5 C5:.5 Bb4:.5 G4:1.5 - | -:.5 E4:.5 G4:.5 Bb4:.5 C5 Bb4:.5 G4:.5 |
          G4:2 -:2 | """
WORK_OPEN = CALL + "D5:1.5 F5:.5 D5 Bb4 | C5:1.5 E5:.5 C5 G4 | A4:.5 C5:.5 A4:.5 F4:.5 G4:.5 F4:.5 D4:3 -:2"
WORK_HOME = CALL + "D5:1.5 F5:.5 G5 F5:.5 D5:.5 | E5:.5 D5:.5 C5 Bb4:.5 A4:.5 F4 | G4:4 | -:4"
OPEN_CHORDS = "Gm7 Gm7 C7 Gm7  Bb C Dm7 Dm7"
HOME_CHORDS = "Gm7 Gm7 C7 Gm7  Bb C,F Gm Gm"
OPEN_ANSWER = "-:12 | -:1.5 D6:.5 F6:.5 D6:.5 Bb5 | -:12 | -:1.5 A5:.5 C6:.5 D6:.5 F6"
HOME_ANSWER = "-:12 | -:1.5 G5:.5 Bb5:.5 C6:.5 D6 | -:12 | -:.5 G6:.5 F6:.5 D6:.5 C6:.5 Bb5:.5 G5"
LAMPS = """G5:2 F5 D5 | F5:1.5 D5:.5 Bb4:1.5 -:.5 | C5 F5 A5:1.5 G5:.5 | G5 D5:2 - |
           G5:2 Bb5 G5 | F5:1.5 D5:.5 Bb4 D5 | Eb5:1.5 D5:.5 C5 G4 | A4 D5 F#4:1.5 -:.5"""
LAMPS_CHORDS = "Ebmaj7 Bb F Gm  Ebmaj7 Bb Cm7 D"
CARTS = """G5:.5 D5:.5 F5:.5 G5:.5 -:.5 Bb5 G5:.5 | D6:.5 C6:.5 Bb5:.5 G5:.5 F5:.5 G5 -:.5 |
           G5:.5 E5:.5 G5:.5 Bb5:.5 -:.5 C6 Bb5:.5 | D6:.5 F6:.5 D6:.5 C6:.5 Bb5:.5 G5 -:.5 |
           F5:.5 Bb5:.5 D6:.5 F6 D6:.5 Bb5 | G5:.5 C6:.5 E6:.5 G6 E6:.5 C6 |
           F6:.5 D6:.5 C6:.5 A5:.5 C6:.5 A5:.5 G5:.5 F5:.5 | D5:.5 F5:.5 A5:.5 D6:1.5 -"""
CRYSTALS = "A5:2 D6:4 E6 F6 | A6:5 G6 F6:2 | E6:3 G6 | E6:2 C6:2 | D6:6 -:2"
SHAFT = """F3 Bb3:2 C4:.5 D4:.5 | G3 C4:2 D4:.5 E4:.5 | A3 D4:2 E4:.5 F4:.5 | A4:3 - |
           Bb3 Eb4:2 F4:.5 G4:.5 | C4 F4:2 G4:.5 A4:.5 | G4:2 A4:2 | F#4:3 -"""

HARMONICA = Part(BASE, instruments.HARMONICA, -0.5, 0.2, 0.45, echo=0.06)
TWANG = Part(BASE, instruments.TWANG, -0.5, 0.25, 0.45)
VIBES = Part(BASE, instruments.VIBES, -1, -0.1, 0.55, 0.3)
MALLETS = Part(BASE, instruments.MARIMBA, 0, 0.15, 0.4, 0.3)
MARIMBA = Part(BASE, instruments.MARIMBA, -4, -0.3, 0.3, 0.4)
GLASS = Part(BASE, instruments.CELESTA, -2, 0.1, 0.9, 0.5, 0.2)
CELLO = Part(BASE, instruments.CELLO, -1, 0.2, 0.5)
CHOIR = Part(BASE, instruments.CHOIR, -8.5, room=0.7, width=0.7)
STRINGS = Part(BASE, instruments.STRINGS, -9.5, room=0.6, width=0.8)
BASS = Part(BASE, instruments.BASS, -4, room=0.03)
PICKS = Part(BASE, drums.ANVIL, -18, 0.65, 1.2)

BANJO = Part(MOVING, instruments.BANJO, -5.5, 0.5, 0.2, 0.15)
PIZZICATO = Part(MOVING, instruments.PIZZICATO, -6.5, -0.5, 0.3)
KICK = Part(MOVING, drums.KICK, -6.5, room=0.08)
BRUSH = Part(MOVING, drums.BRUSH, -10.5, 0.1, 0.25)
HAT = Part(MOVING, drums.HAT, -14.5, -0.4, 0.1)
CHAIN = Part(MOVING, drums.TAMBOURINE, -14.5, 0.4, 0.5)

MUTED = Part(DANGER, instruments.MUTED, -2.5, 0.2, 0.1)
BRASS = Part(DANGER, instruments.BRASS, -5, -0.1, 0.3, 0.5)
WAR_DRUM = Part(DANGER, drums.WAR_DRUM, -5.5, room=0.25)
TOM = Part(DANGER, drums.LOW_TOM, -8.5, -0.3)
SNARE = Part(DANGER, drums.SNARE, -9, 0.1)
ANVIL = Part(DANGER, drums.ANVIL, -13, -0.5, 0.4)

STILL, SWING, WALKING = range(3)


def work(bars: Section, pace: int) -> None:
    """All that goes under a tune."""
    bars.figure(MARIMBA, ("0..3..4. .2..3.1.", "0.21.3.2 0.21.342", "02130321 02134231")[pace], "E3", ring=True)
    bars.figure(BASS, ("0-------", "0--0..1- 0--o.1->", "01o> 0o1>")[pace], "A1")
    if pace != STILL:
        bars.drum(PICKS, ".X.x .X.. .X.x ....")
        bars.strum(BANJO, "..D..uD. ..Du.uD." if pace == SWING else "d.Dud.Du", "G3")
        bars.drum(BRUSH, "..X..oX. ..X..oXo")
    bars.figure(PIZZICATO, "...1.2.. .3.2...1" if pace != STILL else "0.1.2.1.", "G3")
    bars.drum(KICK, ("X....x..", "X..xX... X...X..x", "X.x.X.x.")[pace])
    bars.drum(HAT, "x.Xox.Xo")
    bars.drum(CHAIN, "...X")
    bars.figure(MUTED, "00o0010o 00o00o1>", "E2")
    bars.strum(BRASS, "D..D.... ...d.D-- D..D.... .d.d.D..", "F3", 3, sweep=0)
    bars.drum(WAR_DRUM, "X..xX... X..x.xX.")
    bars.drum(TOM, ".x.x.xx. .x..x.xx .x.x.xx. xxxxXxXX")
    bars.drum(SNARE, "..X..oX. ..X.o.Xo")
    bars.drum(ANVIL, "X..x.... X..x..x.")


def score() -> Score:
    piece = Score(104, 4, room_seconds=3.4, swing=0.64)

    bars = piece.section("Gm7 Gm7 C7 Gm7", -1)
    work(bars, SWING)

    bars = piece.section(OPEN_CHORDS, -0.5)
    work(bars, SWING)
    bars.tune(HARMONICA, WORK_OPEN)
    bars.tune(VIBES, OPEN_ANSWER, level=-4)

    bars = piece.section(HOME_CHORDS)
    work(bars, SWING)
    bars.tune(TWANG, WORK_HOME, -1)
    bars.tune(HARMONICA, HOME_ANSWER, -1, -2)
    bars.hold(CHOIR, "D3", 3)

    bars = piece.section(LAMPS_CHORDS)
    work(bars, WALKING)
    bars.tune(VIBES, LAMPS)
    bars.second_voice(VIBES, LAMPS)
    bars.hold(STRINGS, "F3")

    bars = piece.section(OPEN_CHORDS)
    work(bars, WALKING)
    bars.tune(MALLETS, CARTS)
    bars.swell(BASE)

    bars = piece.section("Dm9 Dm9 Fmaj7 Fmaj7  Cadd9 Cadd9 Dm9 Dm9", -2)
    work(bars, STILL)
    bars.tune(GLASS, CRYSTALS, level=1)
    bars.hold(CHOIR, "A3", level=3)
    bars.drum(Part(BASE, drums.TRIANGLE, -18, -0.6, 0.9), "X... .... ..x. ....")

    bars = piece.section("Bbmaj7 C Dm7 Dm7  Eb F Dsus D", -0.5)
    work(bars, STILL)
    bars.tune(CELLO, SHAFT)
    bars.figure(GLASS, "..345.4. ..435...", "C4", -8, ring=True)
    bars.hold(STRINGS, "A3", level=1)
    bars.swell(BASE)

    bars = piece.section(OPEN_CHORDS, 1)
    work(bars, WALKING)
    bars.crash(MOVING)
    bars.tune(HARMONICA, WORK_OPEN, 1)
    bars.tune(TWANG, WORK_OPEN, -1, -3)
    bars.tune(VIBES, OPEN_ANSWER, level=-4)
    bars.hold(CHOIR, "D3")

    bars = piece.section(LAMPS_CHORDS, 1.5)
    work(bars, WALKING)
    bars.crash(MOVING)
    bars.tune(HARMONICA, LAMPS)
    bars.second_voice(CELLO, LAMPS, -1, -3)
    bars.tune(GLASS, LAMPS, 1, -7)
    bars.hold(STRINGS, "F3")

    bars = piece.section(HOME_CHORDS, -0.5)
    work(bars, SWING)
    bars.tune(Part(BASE, instruments.WHISTLE, -1, 0.2, 0.7), WORK_HOME, 1)
    bars.tune(MALLETS, HOME_ANSWER, level=-3)

    bars = piece.section("Ebmaj7 Dm7 Cm7 Dsus,D", -1.5)
    work(bars, STILL)
    bars.tune(VIBES, "-:.5 G5:.5 Bb5:.5 D6:2.5 | -:.5 F5:.5 A5:.5 C6:2.5 | -:.5 Eb5:.5 G5:.5 Bb5:2.5 | A5:4")
    bars.hold(CHOIR, "G3")
    return piece
