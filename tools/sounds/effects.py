"""The sound effects. All that has a pitch is in the music's key, D minor."""

import math
import random

from synth import (RATE, band, count, faded, glide, grains, hertz, looped, low_pass, mix, noise, pluck, reverberation,
                   ring, struck, tone)

WOOD = ((1, 1), (2.3, 0.6), (3.9, 0.35), (6.1, 0.15))
BELL = ((1, 1), (2, 0.3), (3, 0.12), (4.2, 0.06))
GLASS = ((1, 1), (1.6, 0.6), (2.5, 0.3))
COIN_SCALE = "D5 F5 G5 A5 C6 D6 F6 G6".split()


def thump(seconds, pitch):
    return struck(tone(seconds, glide(2 * pitch, pitch, seconds / 4), (1, 0.3)))


def sand(seconds, centre, seed):
    grit = mix((0, 1, grains(seconds, seed, 2500)), (0, 0.12, noise(seconds, seed + 1)))
    return struck(low_pass(band(grit, centre, 0.9), 3 * centre), 0.004)


def whoosh(seconds, start, end, seed, attack=0.015):
    return struck(low_pass(band(noise(seconds, seed), glide(start, end, seconds / 2), 2), 5000), attack)


def chirp(seconds, start, end):
    return struck(tone(seconds, glide(start, end, seconds * 0.7), (1, 0.25, 0.1)), 0.005)


def in_canyon(sound, seconds=0.9):
    padded = sound + [0] * count(seconds / 2)
    return faded(mix((0, 1, padded), (0, 0.35, reverberation(padded, seconds))), 0, seconds / 2)


def arpeggio(notes, gap, voice):
    return mix(*((index * gap, 1, voice(hertz(note))) for index, note in enumerate(notes.split())))


def pebbles(seconds, number, seed):
    chance, layers = random.Random(seed), []
    for _ in range(number):
        share = chance.random() ** 1.5
        knock = band(noise(0.05, chance.random()), chance.uniform(500, 2200), 7)
        layers.append((share * seconds, 1 - 0.8 * share, struck(knock, 0.001)))
    return mix(*layers)


# A sound with several takes is a function of `size`, near 1, which shifts its pitches, and of a seed for its noise.


def step_sand(size, seed):
    return mix((0, 1, sand(0.1, 1300 * size, seed)), (0, 0.35, thump(0.06, 105 * size)),
               (0.03 * size, 0.4, sand(0.08, 2100 * size, seed + 2)))


def step_wood(size, seed):
    return mix((0, 1, ring(0.11, 205 * size, WOOD)), (0, 0.6, sand(0.035, 1800, seed)))


def step_ice(size, seed):
    return mix((0, 0.3, ring(0.09, 2300 * size, GLASS)), (0, 1, sand(0.07, 4200 * size, seed)),
               (0, 0.25, thump(0.04, 170 * size)))


def jump(size, seed):
    return mix((0, 0.7, sand(0.07, 1500, seed)), (0, 0.6, chirp(0.17, 210 * size, 520 * size)),
               (0, 0.5, whoosh(0.2, 600, 2000, seed)))


def jump_wall(size, seed):
    return mix((0, 0.7, pebbles(0.03, 2, seed)), (0, 0.5, thump(0.07, 150)),
               (0.01, 0.6, chirp(0.16, 290 * size, 660 * size)), (0, 0.5, whoosh(0.2, 900, 2600, seed)))


def jump_air(size, seed):
    flutter = [(0.055 * beat, 0.7**beat, whoosh(0.13, 900 + 400 * beat, 2800, seed + beat)) for beat in range(3)]
    return mix((0, 0.7, chirp(0.26, 390 * size, 900 * size)), *flutter)


def land_soft(size, seed):
    return mix((0, 1, thump(0.12, 88 * size)), (0, 0.9, sand(0.17, 1000 * size, seed)))


def land_hard(size, seed):
    return mix((0, 1, thump(0.34, 56 * size)), (0, 0.6, thump(0.14, 130 * size)), (0, 1, sand(0.4, 700, seed)),
               (0.06, 0.25, pebbles(0.35, 8, seed)))


def land_climb(size, seed):
    return mix((0, 1, step_sand(0.9 * size, seed)), (0.06, 0.7, step_sand(1.2 * size, seed + 5)))


def dash(size, seed):
    return mix((0, 1, whoosh(0.36, 3600 * size, 500, seed, 0.012)), (0, 0.35, thump(0.13, 110 * size)))


def spring(size, seed):
    rise = glide(130 * size, 392 * size, 0.2)
    coil = tone(0.6, lambda t: rise(t) * (1 + 0.16 * math.exp(-4 * t) * math.sin(math.tau * 21 * t)), (1, 0.5, 0.3, 0.1))
    return mix((0, 1, struck(coil)), (0, 0.6, ring(0.08, 260, WOOD)), (0, 0.4, whoosh(0.4, 500, 2500, seed)))


def crumble_cracking(size, seed):
    return mix((0, 1, pebbles(0.35, 12, seed)), (0, 0.4, sand(0.5, 1600 * size, seed)))


def crumble_gone(size, seed):
    return mix((0, 0.7, thump(0.25, 70 * size)), (0, 1, sand(0.7, 420 * size, seed)), (0, 0.6, pebbles(0.6, 22, seed)))


def crumble_back():
    return mix((0, 0.6, sand(0.18, 900, 1)[::-1]), (0.16, 1, thump(0.1, 140)))


def coin(pitch):
    return in_canyon(mix((0, 0.6, ring(0.12, pitch, BELL)), (0.05, 1, ring(0.4, 2 * pitch, BELL))), 0.5)


def secret():
    run = arpeggio("D5 A5 F5 C6 A5 E6", 0.085, lambda pitch: ring(0.6, pitch, BELL))
    chord = arpeggio("D4 A4 F5 D6 A6", 0.03, lambda pitch: ring(1.6, pitch, BELL))
    return in_canyon(mix((0, 0.9, run), (0.56, 0.7, chord), (0.4, 0.3, whoosh(0.9, 2000, 6000, 5, 0.16))), 1.6)


def checkpoint():
    strum = arpeggio("D4 A4 D5 E5", 0.06, lambda pitch: pluck(1, pitch))
    return in_canyon(mix((0, 1, strum), (0.24, 0.7, ring(1.1, hertz("A5"), BELL))))


def pickup():
    run = arpeggio("A4 D5 F5 A5 C6 D6 A6", 0.045, lambda pitch: ring(0.5, pitch, BELL))
    return in_canyon(mix((0, 1, run), (0, 0.6, whoosh(0.6, 800, 5000, 2, 0.1))))


def goal():
    run = arpeggio("D4 G4 A4 D5", 0.11, lambda pitch: pluck(0.6, pitch))
    chord = arpeggio("D3 A3 D4 A4 E5 A5", 0.025, lambda pitch: pluck(2, pitch))
    bells = arpeggio("D6 A5 E6 A6", 0.13, lambda pitch: ring(1.2, pitch, BELL))
    return in_canyon(mix((0, 1, run), (0.48, 0.8, chord), (0.48, 1, thump(0.4, 73)), (0.6, 0.4, bells)), 1.6)


def death():
    rise, fall = glide(600, 1250, 0.04), glide(1, 0.3, 0.35)
    yelp = struck(tone(0.34, lambda t: rise(t) * fall(t), (1, 0.45, 0.2, 0.06)), 0.008)
    return in_canyon(mix((0, 1, thump(0.25, 66)), (0, 1, sand(0.35, 900, 3)), (0.01, 0.7, yelp)), 0.6)


def respawn():
    notes = arpeggio("A4 D5", 0.07, lambda pitch: ring(0.35, pitch, BELL))
    return in_canyon(mix((0, 0.7, whoosh(0.25, 500, 2400, 4, 0.04)), (0.02, 0.6, notes)), 0.5)


def wall_slide():
    return looped(low_pass(mix((0, 1, band(grains(1.7, 5, 1800), 2000)), (0, 0.5, band(noise(1.7, 6), 800))), 4500))


def crate_push():
    judder = [sample * (1 + 0.6 * math.sin(math.tau * 18 * index / RATE)) for index, sample in enumerate(noise(1.7, 7))]
    return looped(mix((0, 1, band(judder, 190, 4)), (0, 0.5, band(judder, 470, 5)),
                      (0, 0.3, band(grains(1.7, 8, 700), 1300, 2))))


TAKES = {step_sand: 5, step_wood: 5, step_ice: 5, jump: 3, jump_wall: 3, jump_air: 2, land_soft: 3, land_hard: 2,
         land_climb: 3, dash: 3, spring: 2, crumble_cracking: 3, crumble_gone: 2}


def takes_of(name, make, takes):
    for take in range(takes):
        yield f"{name}_{take + 1}", make(1 + 0.055 * (take - (takes - 1) / 2), 10 * take)


def effects():
    """Yields each file's name and its sound."""
    for make, takes in TAKES.items():
        yield from takes_of(make.__name__, make, takes)
    for step, note in enumerate(COIN_SCALE, 1):
        yield f"coin_{step}", coin(hertz(note))
    for make in (crumble_back, secret, checkpoint, pickup, goal, death, respawn):
        yield make.__name__, make()


def loops():
    for make in (wall_slide, crate_push):
        yield make.__name__, make()
