"""The tunes that pass from piece to piece. Every piece keeps near D minor, in which the effects are tuned."""

# The coyote's: a fourth up and a climb to the fifth. It ends open, or at home.
COYOTE_CALL = "A4 D5:2 E5:.5 F5:.5 | A5:2.5 G5:.5 F5 | E5:1.5 G5:.5 E5 C5 | D5:3 - | "
COYOTE_OPEN = COYOTE_CALL + "A4 D5:2 E5:.5 F5:.5 | A5:2 C6 A5 | B5:1.5 A5:.5 G5 D5 | E5:3 -"
COYOTE_HOME = COYOTE_CALL + "F5:1.5 G5:.5 F5 D5 | E5:1.5 F5:.5 E5 C5 | D5:6 -:2"
OPEN_CHORDS = "Dm F C Dm  Dm F G Am"
HOME_CHORDS = "Dm F C Dm  Bb C Dm Dm"
UNDER_OPEN = "D4:2 F4:2 | C4:2 F4:2 | G4:2 E4:2 | F4 E4 D4 A3 | F4:2 D4:2 | F4:2 A4:2 | G4:2 B4:2 | A4:2 G4 E4"
UNDER_HOME = "F4:2 D4:2 | C4:2 A3:2 | G3:2 E4:2 | F4 G4 A4:2 | Bb4:2 F4:2 | G4:2 E4:2 | F4:3 E4 | D4:3 -"

# The horizon's, which answers it.
HORIZON = """F5 Bb5 D6:2 | C6:1.5 A5:.5 F5:1.5 -:.5 | G5 C6 E6:1.5 D6:.25 C6:.25 | A5:3 - |
             F5 Bb5 D6:1.5 C6:.5 | C6 A5:1.5 -:.5 F5 | G5:1.5 Bb5:.5 A5 G5 | E5:2 C#5:1.5 -:.5"""
HORIZON_CHORDS = "Bb F C Dm  Bb F Gm A"

# The puma's: it prowls round one note, a semitone away.
PUMA = """D4:1.5 Eb4:.5 D4 A3 | Bb3:1.5 G3:.5 Eb4:1.5 -:.5 | D4:1.5 Eb4:.5 F4 A4 | G4:1.5 F4:.5 Eb4:1.5 -:.5 |
          G4:1.5 A4:.5 Bb4 G4 | F4:1.5 G4:.5 F4 D4 | E4:2 D4:2 | C#4:3 -"""
PUMA_CHORDS = "Dm Eb Dm Eb  Gm Bb Asus A"
