"""A chase: a breakdown in D minor, for banjo, fiddle and a snare like a train. The drums close in with the danger."""

from tracks import drums, instruments, themes
from tracks.score import BASE, DANGER, Part, Score, Section

RUN = """D5:.5 E5:.5 F5:.5 A5 F5:.5 D5 | A5:.5 G5:.5 F5:.5 E5:.5 F5:.5 D5 -:.5 |
         C5:.5 D5:.5 E5:.5 G5 E5:.5 C5 | G5:.5 F5:.5 E5:.5 D5:.5 E5:.5 C5 -:.5 | """
RUN_OPEN = RUN + "Bb4:.5 C5:.5 D5:.5 F5 D5:.5 Bb5 | G5:.5 A5:.5 Bb5:.5 G5 D5:.5 G5 | A5:1.5 E5:1.5 C#5 | A4:3 -"
RUN_HOME = RUN + "Bb4:.5 D5:.5 F5:.5 Bb5 F5:.5 D6 | C#6:.5 A5:.5 E5:.5 A5 G5:.5 E5 | F5:1.5 E5:.5 D5:4 -:2"
OPEN_CHORDS = "Dm Dm C C  Bb Gm A A"
HOME_CHORDS = "Dm Dm C C  Bb A Dm Dm"
LEAP = """G5:1.5 Bb5:1.5 D6 | D6:1.5 A5:1.5 F5 | G5:1.5 Bb5:1.5 D6 | F6:1.5 C6:1.5 A5:.5 -:.5 |
          Bb5:1.5 F5:1.5 D5 | C6:1.5 G5:1.5 E5 | A5:2 D6:2 | C#6:3 -"""
LEAP_CHORDS = "Gm Dm Gm F  Bb C Asus A"

FIDDLE = Part(BASE, instruments.FIDDLE, -0.5, -0.15, 0.3)
TRUMPET = Part(BASE, instruments.TRUMPET, 0, 0.15, 0.45)
HARMONICA = Part(BASE, instruments.HARMONICA, -1, 0.25, 0.3)
VIOLINS = Part(BASE, instruments.VIOLINS, -1, -0.2, 0.45)
TWANG = Part(BASE, instruments.TWANG, -0.5, 0.2, 0.35, echo=0.12)
BANJO = Part(BASE, instruments.BANJO, -4.5, 0.45, 0.15, 0.2)
CHOP = Part(BASE, instruments.STRUMMED, -7.5, -0.55, 0.12)
BASS = Part(BASE, instruments.BASS, -4, room=0.02)
KICK = Part(BASE, drums.KICK, -7.5, room=0.05)
TRAIN = Part(BASE, drums.BRUSH, -11.5, -0.1, 0.12)
SNARE = Part(BASE, drums.SNARE, -10, 0.05, 0.2)

MUTED = Part(DANGER, instruments.MUTED, -5, -0.25, 0.08)
BRASS = Part(DANGER, instruments.BRASS, -6, 0.1, 0.3, 0.5)
WAR_DRUM = Part(DANGER, drums.WAR_DRUM, -5, room=0.25)
TOM = Part(DANGER, drums.HIGH_TOM, -9.5, 0.35)
TAMBOURINE = Part(DANGER, drums.TAMBOURINE, -14, -0.5)


def run(bars: Section, half_time: bool = False) -> None:
    """All that goes under a tune."""
    bars.figure(BANJO, "23423424 12413432", "C3", ring=True)
    bars.figure(BASS, "0--0--0-" if half_time else "0-1-0-1- 0-1-o-1>", "A1")
    bars.strum(CHOP, "D--D--D-" if half_time else ".D.D.D.D", "A3")
    bars.drum(KICK, "X..x..x." if half_time else "X.x.X.x.")
    bars.drum(TRAIN, "xoXoxoXoxoXoxoXo")
    bars.drum(SNARE, ("....X... " if half_time else "..X...X. ") * 3 + "..X.xxXX")
    bars.figure(MUTED, "00o00o01", "G2")
    bars.strum(BRASS, "D..D..D- ........", "F3", 3, sweep=0)
    bars.drum(WAR_DRUM, "X..X..X. X.x.X.xx")
    bars.drum(TOM, ".xx.xx.x .x.x.xxx")
    bars.drum(TAMBOURINE, "xXxXxXxX")


def score() -> Score:
    piece = Score(168, 4, room_seconds=1.6)

    bars = piece.section("Dm Dm Bb A")
    run(bars)
    bars.crash(BASE)
    bars.tune(TRUMPET, "A4:.5 D5:.5 -:.5 D5:.5 F5:.5 A5:3.5 -:2 | Bb5:1.5 F5:1.5 D5 | E5:1.5 A5:1.5 -")

    bars = piece.section(OPEN_CHORDS)
    run(bars)
    bars.tune(FIDDLE, RUN_OPEN)

    bars = piece.section(HOME_CHORDS)
    run(bars)
    bars.tune(FIDDLE, RUN_HOME)
    bars.tune(TWANG, RUN_HOME, -1, -4)

    bars = piece.section(LEAP_CHORDS, 0.5)
    run(bars)
    bars.crash(BASE)
    bars.tune(VIOLINS, LEAP)
    bars.second_voice(TRUMPET, LEAP, -1, -3)

    bars = piece.section(themes.PUMA_CHORDS, -1)
    run(bars, half_time=True)
    bars.tune(TWANG, themes.PUMA, -1, 1)
    bars.swell(BASE)

    bars = piece.section(themes.OPEN_CHORDS, 0.5)
    run(bars)
    bars.crash(BASE)
    bars.tune(TRUMPET, themes.COYOTE_OPEN)
    bars.tune(VIOLINS, themes.UNDER_OPEN, level=-4)

    bars = piece.section(themes.HORIZON_CHORDS, 0.5)
    run(bars)
    bars.tune(VIOLINS, themes.HORIZON)
    bars.tune(TRUMPET, themes.HORIZON, -1, -2)

    bars = piece.section(OPEN_CHORDS)
    run(bars)
    bars.crash(BASE)
    bars.tune(HARMONICA, RUN_OPEN)

    bars = piece.section(HOME_CHORDS, 0.5)
    run(bars)
    bars.tune(FIDDLE, RUN_HOME)
    bars.second_voice(HARMONICA, RUN_HOME, level=-3)
    bars.swell(BASE)
    return piece
