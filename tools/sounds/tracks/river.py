"""The flooded gorge: an air in F major and a jig in D minor, in six-eight, for flute, fiddle, harp and kalimba."""

from tracks import drums, instruments
from tracks.score import BASE, DANGER, MOVING, Part, Score, Section

AIR = """C5:2 F5 A5:2 G5 | F5:2 A5 C6:3 | D6:2 C6 Bb5 A5 Bb5 | A5:2 F5 C5:2 - |
         D5:2 F5 A5:2 F5 | Bb5:2 A5 F5:2 D5 | G5:3 F5:2 G5 | E5:2 D5 C5:2 - |
         C5:2 F5 A5:2 G5 | F5:2 A5 C6:3 | D6:2 C6 Bb5 C6 D6 | F6:2 E6 D6:2 - |
         D6:2 Bb5 G5 A5 Bb5 | C6:2 G5 E5 F5 G5 | F5:9 -:3"""
AIR_CHORDS = "F F/A Bb F  Dm Bb Csus C  F F/A Bb Dm  Gm7 C F F"
UNDER_AIR = """A3:6 | C4:3 F4:3 | F4:3 D4:3 | C4:5 - | F4:6 | D4:3 Bb3:3 | C4:6 | G3:3 E4:2 - |
               F4:6 | A4:3 F4:3 | F4:3 D4:3 | A4:5 - | Bb4:3 D4:3 | E4:3 G4:3 | A4:3 G4:2 A4 | F4:5 -"""
JIG = """D5 E5 F5 A5:2 F5 | G5 E5 C5 G4:2 C5 | D5 F5 D5 Bb4 D5 F5 | E5:2 G5 E5:2 - |
         D5 E5 F5 A5:2 D6 | C6 G5 E5 C5:2 E5 | F5 G5 F5 D5 C5 Bb4 | A4:5 - |
         G4 Bb4 D5 G5:2 A5 | F5:2 E5 D5:3 | Bb4 D5 F5 Bb5:2 C6 | A5:2 G5 F5:2 - |
         G5 A5 Bb5 D6:2 Bb5 | F5 G5 A5 Bb5:2 D6 | C6:6 | G5:2 E5 C5:2 -"""
JIG_CHORDS = "Dm C Bb C  Dm C Bb Am  Gm Dm Bb F  Gm Bb Csus C"
POOL = """A4:3 D5:6 E5:2 F5 | A5:6 | G5:3 F5:2 - | E5:5 G5 | E5:3 C5:3 | D5:9 -:3 |
          F4:3 Bb4:6 C5:2 D5 | F5:6 | A5:3 C5:2 - | D5:5 G5 | B5:3 A5:2 G5 | G5:9 -:3"""  # The coyote's theme.
RAPIDS = """F4:2 Bb4 D5:2 C5 | G4:2 C5 E5:2 D5 | A4:2 D5 F5:2 E5 | F5:2 A5 C6:2 - |
            Bb5:2 A5 G5:2 D5 | D6:2 C6 Bb5:2 F5 | E5:3 A5:3 | A5:2 E5 C#5:2 -"""
DROPS = "-:3 C6 F6 G6 | A6:6 | -:3 D6 F6 A6 | F6:6 | -:3 C6 F6 G6 | A6:3 C7:3 | A6:3 F6:3 | G6:6"

FLUTE = Part(BASE, instruments.FLUTE, -0.5, 0.15, 0.45, echo=0.07)
FIDDLE = Part(BASE, instruments.FIDDLE, -1, -0.15, 0.4)
VIOLINS = Part(BASE, instruments.VIOLINS, -1.5, -0.2, 0.5)
WHISTLE = Part(BASE, instruments.WHISTLE, -1, 0.1, 0.7, echo=0.15)
KALIMBA = Part(BASE, instruments.KALIMBA, -0.5, 0.2, 0.4, 0.35, 0.12)
HARP = Part(BASE, instruments.HARP, -3.5, -0.25, 0.4, 0.45)
GUITAR = Part(BASE, instruments.GUITAR, -4, 0.3, width=0.3)
DROPLETS = Part(BASE, instruments.CELESTA, -9, 0.2, 0.8, 0.6, 0.25)
STRINGS = Part(BASE, instruments.STRINGS, -9.5, room=0.6, width=0.8)
BASS = Part(BASE, instruments.BASS, -5, room=0.03)

BANJO = Part(MOVING, instruments.BANJO, -6, 0.55, 0.25, 0.15)
RHYTHM = Part(MOVING, instruments.STRUMMED, -5, -0.5, 0.2, 0.15)
CELLO = Part(MOVING, instruments.CELLO, -4, -0.3, 0.4)
BODHRAN = Part(MOVING, drums.LOW_TOM, -8, room=0.15)
BONGO = Part(MOVING, drums.BONGO, -12.5, 0.4, 0.2)
SHAKER = Part(MOVING, drums.SHAKER, -13, -0.5, 0.15)
TAMBOURINE = Part(MOVING, drums.TAMBOURINE, -13.5, 0.4)

MUTED = Part(DANGER, instruments.MUTED, -2.5, 0.2, 0.1)
BRASS = Part(DANGER, instruments.BRASS, -5, -0.1, 0.35, 0.5)
WAR_DRUM = Part(DANGER, drums.WAR_DRUM, -5, room=0.25)
TOM = Part(DANGER, drums.HIGH_TOM, -10, -0.35)
SNARE = Part(DANGER, drums.SNARE, -9, 0.1)

STILL, FLOWING, DANCING = range(3)


def flow(bars: Section, pace: int) -> None:
    """All that goes under a tune."""
    if pace == DANCING:
        bars.figure(GUITAR, "023143 024132", "G2", ring=True)
        bars.strum(RHYTHM, "D-uD-u D-uDud", "F3", 5)
        bars.drum(TAMBOURINE, "...X.. ...X.o")
    else:
        bars.figure(HARP, ("0.1.3. 4.3.2.", "012343 012432 012343 012345432123")[pace], "A2", ring=True)
        bars.figure(BANJO, ("..2..3 ..4..3", "2.342. 2.3432")[pace], "C3", ring=True)
    bars.figure(BASS, ("0-----", "0--1-- 0---->", "0-01-1 0-o1->")[pace], "A1")
    bars.drum(BODHRAN, ("X.....", "X..x.o X.ox..", "X.oxoo X.oXox")[pace])
    bars.drum(BONGO, "..x.xo ..x..x ..x.xo .xx.xoxo.x.x")
    bars.drum(SHAKER, "XoxXox")
    bars.figure(MUTED, "000o00 0001o1 000o00 0o0o1>", "F2")
    bars.strum(BRASS, "D..D.. ...... D.D.D. ......", "D3", 3, sweep=0)
    bars.drum(WAR_DRUM, "X..X.x X..X.. X.X.X. X..Xxx")
    bars.drum(TOM, ".xx.x. .x..xx")
    bars.drum(SNARE, "....o.X...oo ..o.o.X..... ....o.X...oo ..ooxoXoxxXX")


def score() -> Score:
    piece = Score(216, 6, room_seconds=2.4, pulse=3)

    bars = piece.section("Fadd9 Fadd9 Bbmaj7 Bbmaj7  Fadd9 Fadd9 Bbmaj7 Csus", -1.5)
    flow(bars, FLOWING)
    bars.tune(KALIMBA, DROPS, -1, -2)

    bars = piece.section(AIR_CHORDS, -0.5)
    flow(bars, FLOWING)
    bars.tune(FLUTE, AIR)

    bars = piece.section(JIG_CHORDS)
    flow(bars, DANCING)
    bars.tune(FIDDLE, JIG)
    bars.swell(BASE)

    bars = piece.section(AIR_CHORDS, -0.5)
    flow(bars, FLOWING)
    bars.tune(KALIMBA, AIR)
    bars.second_voice(KALIMBA, AIR)
    bars.tune(CELLO, UNDER_AIR)
    bars.hold(STRINGS, "A3", 3, -1)

    bars = piece.section("Dm9 Dm9 F F  Cadd9 Cadd9 Dm9 Dm9  Bbmaj7 Bbmaj7 F/A F/A  G G Csus C", -2)
    flow(bars, STILL)
    bars.tune(WHISTLE, POOL)
    bars.figure(DROPLETS, "...... .345.. ...... .543..", "C5", ring=True)
    bars.hold(Part(BASE, instruments.CHOIR, -7, room=0.7, width=0.7), "A3")

    bars = piece.section("Bb C Dm F/A  Gm Bb Asus A")
    flow(bars, FLOWING)
    bars.tune(VIOLINS, RAPIDS)
    bars.second_voice(CELLO, RAPIDS, -1, 0)
    bars.hold(STRINGS, "F3")
    bars.swell(BASE)

    bars = piece.section(JIG_CHORDS, 1)
    flow(bars, DANCING)
    bars.crash(MOVING)
    bars.tune(FLUTE, JIG)
    bars.second_voice(FIDDLE, JIG, level=-3)
    bars.tune(BANJO, JIG, -1, 2)
    bars.swell(BASE)

    bars = piece.section(AIR_CHORDS, 1)
    flow(bars, DANCING)
    bars.crash(MOVING)
    bars.tune(VIOLINS, AIR)
    bars.tune(Part(BASE, instruments.HORN, -4, 0.3, 0.5), AIR, -1)
    bars.tune(DROPLETS, AIR, 1, -1)
    bars.tune(CELLO, UNDER_AIR)
    bars.hold(STRINGS, "F3")
    return piece
