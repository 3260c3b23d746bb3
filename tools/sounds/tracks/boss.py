"""A boss: a gallop in D minor, in which the puma's theme and the coyote's take turns. Voices and war drums join it
from the second phase."""

from tracks import drums, instruments, themes
from tracks.score import BASE, DANGER, Part, Score, Section

CALL = """D4:.5 F4:.25 A4:.25 D5:3 | E5:1.5 D5:.5 C5 G4 | Bb4:1.5 C5:.25 Bb4:.25 F4:2 | A4:3 - |
          D4:.5 F4:.25 A4:.25 D5:2 F5 | G5:1.5 F5:.5 E5 C5 | D5:1.5 F5:.5 D5 Bb4 | C#5:3 -"""
CALL_CHORDS = "Dm C Bb A  Dm C Bb A"
ANSWER = """G5:3 F5:.5 E5:.5 | F5:1.5 E5:.5 D5:1.5 -:.5 | D5 F5 Bb5:1.5 A5:.5 | A5:3 - |
            Bb5:1.5 A5:.5 G5:2 | A5:1.5 F5:.5 D5:1.5 -:.5 | F5 E5 D5 Bb4 | C#5 E5 A5:1.5 -:.5"""
ANSWER_CHORDS = "Gm Dm Bb A  Gm Dm Bb A"
STALK = "D3:.5 D3:.5 Eb3:.5 D3:.5 -:.5 A2:.5 D3 | Eb3:.5 Eb3:.5 G3:.5 Eb3:.5 -:.5 Bb2:.5 Eb3 | "

TRUMPET = Part(BASE, instruments.TRUMPET, 0, 0.15, 0.45)
SECOND_TRUMPET = Part(BASE, instruments.TRUMPET, 0, -0.3, 0.45)
VIOLINS = Part(BASE, instruments.VIOLINS, -1, -0.2, 0.45)
TWANG = Part(BASE, instruments.TWANG, -1, 0.3, 0.35, echo=0.12)
LOW_BRASS = Part(BASE, instruments.BRASS, -1, -0.1, 0.4)
RHYTHM = Part(BASE, instruments.STRUMMED, -5.5, -0.5, 0.15, 0.15)
MUTED = Part(BASE, instruments.MUTED, -6, 0.4, 0.08)
BASS = Part(BASE, instruments.BASS, -4.5, room=0.02)
BELL = Part(BASE, instruments.BELL, -8, 0.45, 0.6)
KICK = Part(BASE, drums.KICK, -6.5, room=0.05)
SNARE = Part(BASE, drums.SNARE, -7.5, 0.05, 0.25)
HAT = Part(BASE, drums.HAT, -15, 0.45, 0.1)
RATTLE = Part(BASE, drums.RATTLE, -13, -0.5, 0.4)

CHOIR = Part(DANGER, instruments.CHOIR, -4.5, room=0.6, width=0.8)
RUNS = Part(DANGER, instruments.BANJO, -8, 0.1, 0.25, 0.6)
WAR_DRUM = Part(DANGER, drums.WAR_DRUM, -5.5, room=0.3)
TOM = Part(DANGER, drums.HIGH_TOM, -9.5, -0.35)
TAMBOURINE = Part(DANGER, drums.TAMBOURINE, -14, 0.5)


def gallop(bars: Section, half_time: bool = False) -> None:
    """All that goes under a tune."""
    bars.crash(BASE)
    bars.figure(BASS, "0--0--0-" if half_time else "00o00o01", "A1")
    bars.figure(MUTED, "0.000.000.000.00", "G2")
    bars.strum(RHYTHM, "D--D--D-" if half_time else "D-duD-duD-duD-du", "F3", 5)
    bars.drum(KICK, "X..x..x." if half_time else "X..x.X.. X..x.X.x")
    bars.drum(SNARE, ("....X... " if half_time else "..X...X. ") * 3 + "....X.o.xoxxXxXX")
    bars.drum(HAT, "XxXxXxXx")
    bars.figure(BELL, "0 . . .", "C4")
    bars.hold(CHOIR, "A3")
    bars.figure(RUNS, "2343234323432345", "A2")
    bars.drum(WAR_DRUM, "X..X..X. X.xX..xx")
    bars.drum(TOM, "..xx..x...xx..x. ..xx..x.xxxxX.x.")
    bars.drum(TAMBOURINE, "oxXxoxXx")


def score() -> Score:
    piece = Score(144, 4, room_seconds=1.9)

    bars = piece.section("Dm Eb Dm Eb")
    gallop(bars, half_time=True)
    bars.tune(TWANG, 2 * STALK)
    bars.drum(RATTLE, ".... ..X.")

    bars = piece.section(CALL_CHORDS)
    gallop(bars)
    bars.tune(TRUMPET, CALL)

    bars = piece.section(ANSWER_CHORDS)
    gallop(bars)
    bars.tune(VIOLINS, ANSWER)
    bars.tune(TWANG, ANSWER, -1, -2)

    bars = piece.section(themes.PUMA_CHORDS)
    gallop(bars, half_time=True)
    bars.tune(LOW_BRASS, themes.PUMA, -1)
    bars.tune(TWANG, themes.PUMA, level=-2)
    bars.drum(RATTLE, ".... ..X.")

    bars = piece.section("Dm Eb Bb A", -1)
    gallop(bars, half_time=True)
    bars.tune(TWANG, STALK + "F3:.5 Bb3:.5 D4:.5 F4:.5 -:.5 D4:.5 F4 | E4:.5 C#4:.5 E4:.5 A4:2.5")
    bars.swell(BASE)

    bars = piece.section(themes.OPEN_CHORDS, 0.5)
    gallop(bars)
    bars.tune(TRUMPET, themes.COYOTE_OPEN)
    bars.tune(LOW_BRASS, themes.UNDER_OPEN, level=-4)

    bars = piece.section(ANSWER_CHORDS, 0.5)
    gallop(bars)
    bars.tune(TRUMPET, ANSWER)
    bars.second_voice(SECOND_TRUMPET, ANSWER)

    bars = piece.section(CALL_CHORDS, 0.5)
    gallop(bars)
    bars.tune(VIOLINS, CALL, 1)
    bars.tune(LOW_BRASS, CALL, level=-1)
    bars.swell(BASE)
    return piece
