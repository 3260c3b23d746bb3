"""The title: the coyote's theme and the horizon's, slowly, for guitars, whistle and voices."""

from tracks import drums, instruments, themes
from tracks.score import BASE, Part, Score

TWANG = Part(BASE, instruments.TWANG, -0.5, 0.25, 0.5, echo=0.2)
WHISTLE = Part(BASE, instruments.WHISTLE, -0.5, 0.15, 0.65, echo=0.16)
VIOLINS = Part(BASE, instruments.VIOLINS, -1, -0.15, 0.6)
CELLO = Part(BASE, instruments.CELLO, -6, -0.3, 0.5)
GUITAR = Part(BASE, instruments.GUITAR, -3.5, -0.35, 0.35, 0.3)
STRUM = Part(BASE, instruments.GUITAR, -8, 0.5, 0.5)
CELESTA = Part(BASE, instruments.CELESTA, -10, 0.4, 0.8, 0.4, 0.2)
CHOIR = Part(BASE, instruments.CHOIR, -8.5, room=0.7, width=0.8)
BASS = Part(BASE, instruments.BASS, -5.5, room=0.05)
SHAKER = Part(BASE, drums.SHAKER, -18, 0.5)


def score() -> Score:
    piece = Score(72, 4, room_seconds=3.4)
    opening = piece.section(themes.OPEN_CHORDS, -1)
    horizon = piece.section(themes.HORIZON_CHORDS, 1)
    close = piece.section(themes.HOME_CHORDS, -0.5)
    for bars in piece.sections:
        bars.figure(GUITAR, "01234232" if bars is horizon else "0..12.34 0..13.21", "G2", ring=True)
        bars.strum(STRUM, "D .", "D4", 5, sweep=0.045)
        bars.figure(BASS, "0", "A1")
        bars.hold(CHOIR, "A3", 3)

    opening.tune(TWANG, themes.COYOTE_OPEN, -1)
    opening.swell(BASE)

    horizon.tune(VIOLINS, themes.HORIZON)
    horizon.second_voice(CELLO, themes.HORIZON, -1, 0)
    horizon.drum(SHAKER, "oxoxoxox")

    close.tune(WHISTLE, themes.COYOTE_HOME)
    close.tune(CELLO, themes.UNDER_HOME)
    close.figure(CELESTA, ". . . ..345432", "C5", ring=True)
    return piece
