"""The sounds of fights. A guard is dull and short; a deflect rings, so that the ear tells them apart."""

import math

from effects import BELL, WOOD, chirp, in_canyon, pebbles, sand, takes_of, thump, whoosh
from synth import band, faded, glide, hertz, mix, noise, normalised, ring, struck, tone

STEEL = ((1, 1), (1.007, 0.7), (1.51, 0.7), (2.32, 0.6), (2.76, 0.5), (3.93, 0.35), (5.4, 0.2))


def crack(seconds, centre, seed):
    return struck(band(noise(seconds, seed), centre, 0.7), 0.0005)


def driven(sound, gain=2.5):
    """Rounds off the peaks, which makes a blow heavier at the same height."""
    return [math.tanh(gain * sample) for sample in normalised(sound)]


def swish(size, seed):
    return mix((0, 1, whoosh(0.17, 5200 * size, 1500, seed, 0.01)), (0, 0.3, whoosh(0.12, 1200, 700, seed + 1)))


def swing(size, seed):
    return mix((0, 1, whoosh(0.3, 1900 * size, 330, seed, 0.025)), (0, 0.6, whoosh(0.28, 420 * size, 150, seed + 1, 0.03)))


def slash(size, seed):
    rips = [(0.016 * claw, 0.8, whoosh(0.13, 6000 * size, 1800, seed + claw, 0.001)) for claw in range(3)]
    return driven(mix((0, 0.9, thump(0.13, 125 * size)), (0, 1, crack(0.04, 2400, seed)), *rips), 2)


def smash(size, seed):
    return driven(mix((0, 1, thump(0.32, 62 * size)), (0, 0.7, thump(0.12, 165 * size)), (0, 1, crack(0.09, 1500, seed)),
                      (0.01, 0.5, sand(0.3, 900, seed))))


def thud(size, seed):
    return driven(mix((0, 1, thump(0.18, 92 * size)), (0, 0.8, crack(0.07, 700 * size, seed))), 2)


def clink(size, seed):
    return mix((0, 0.4, ring(0.1, 760 * size, STEEL)), (0, 1, ring(0.09, 290 * size, WOOD)), (0, 0.8, crack(0.03, 1800, seed)))


def clang(size, seed):
    return mix((0, 0.5, ring(0.2, 390 * size, STEEL)), (0, 1, thump(0.16, 100 * size)), (0, 1, crack(0.05, 1200, seed)))


def just_guard(size, seed):
    blade = ring(0.75, hertz("A6") * size, STEEL)
    return in_canyon(driven(mix((0, 1, blade), (0, 2, crack(0.04, 5000, seed)), (0, 1, thump(0.08, 190))), 1.8), 0.7)


def parry():
    return in_canyon(driven(mix((0, 1, ring(0.5, hertz("D6"), STEEL)), (0.07, 1, ring(1, hertz("D7"), STEEL)),
                                (0, 2, crack(0.05, 4000, 1)), (0, 2, thump(0.3, 73))), 1.8), 1.1)


def sway():
    return in_canyon(mix((0, 1, whoosh(0.34, 700, 5200, 1, 0.05)), (0.03, 0.25, chirp(0.3, hertz("D6"), hertz("A6")))), 0.5)


def wound():
    return struck(tone(0.2, glide(1050, 520, 0.2), (1, 0.5, 0.25, 0.1)), 0.012)


def quake():
    return driven(mix((0, 1, thump(0.6, 44)), (0, 0.9, sand(0.7, 330, 1)), (0.05, 0.3, pebbles(0.5, 16, 1))), 2)


def gust():
    return mix((0, 1, whoosh(0.55, 500, 1900, 1, 0.03)), (0, 0.8, sand(0.6, 3000, 1)), (0, 0.5, thump(0.14, 95)))


def spit():
    return mix((0, 0.7, chirp(0.07, 260, 900)), (0.01, 1, whoosh(0.22, 6500, 3200, 1, 0.004)))


def howl():
    rise = glide(hertz("D4"), hertz("D5"), 0.1)
    voice = tone(1.1, lambda t: rise(t) * (1 - 0.2 * t**4) * (1 + 0.014 * t * math.sin(math.tau * 6 * t)), (1, 0.5, 0.2, 0.08))
    return in_canyon(mix((0, 0.6, faded(voice, 0.03, 0.6)), (0, 1, thump(0.4, 55)), (0, 0.6, whoosh(0.7, 1800, 300, 1))), 1.4)


def focus():
    return mix((0, 1, whoosh(0.16, 4500, 900, 1)[::-1]), (0.02, 0.4, ring(0.35, hertz("D7"), BELL)))


def finish():
    return in_canyon(driven(mix((0, 1, slash(0.8, 1)), (0, 1.4, thump(0.8, 42)), (0.01, 0.3, ring(1.1, hertz("D4"), STEEL)),
                                (0.2, 0.6, whoosh(0.5, 5000, 600, 2, 0.004)))), 1.4)


def glint():
    """High and single, where `danger` is low and double."""
    return mix((0, 1, ring(0.3, hertz("F7"), BELL)), (0, 0.4, ring(0.22, hertz("A7"), BELL[:2])))


def danger():
    def blare(seconds):
        reeds = [(0, 1, tone(seconds, hertz(note), (1, 0.8, 0.7, 0.5, 0.4, 0.3, 0.2))) for note in ("D3", "G#3")]
        return mix((0, 0.25, faded(mix(*reeds), 0.006, seconds * 0.6)), (0, 1, thump(0.2, 73)))

    return in_canyon(mix((0, 1, blare(0.13)), (0.16, 1, blare(0.36))), 0.6)


def staggered():
    return in_canyon(mix((0, 1, crack(0.12, 2600, 1)), (0, 0.45, ring(0.9, hertz("D3"), STEEL)), (0.02, 0.6, pebbles(0.3, 12, 2))))


def dead():
    return mix((0, 1, sand(0.5, 800, 4)), (0.04, 0.5, chirp(0.4, hertz("A4"), hertz("D3"))))


def fights():
    """Yields each file's name and its sound."""
    for make, takes in {swish: 3, slash: 3, smash: 2, thud: 2, clink: 3, clang: 2, just_guard: 3}.items():
        yield from takes_of(make.__name__, make, takes)
    yield from takes_of("whoosh", swing, 3)
    for make in (parry, sway, wound, quake, gust, spit, howl, focus, finish, glint, danger, staggered, dead):
        yield make.__name__, make()
