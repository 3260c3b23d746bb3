"""The menus' sounds: knocks on wood, in the music's key."""

from effects import BELL, WOOD, arpeggio, thump
from synth import hertz, mix, ring


def menu_move():
    return ring(0.07, hertz("A4"), WOOD)


def menu_confirm():
    return mix((0, 1, arpeggio("D5 A5", 0.055, lambda pitch: ring(0.28, pitch, BELL))), (0, 0.5, menu_move()))


def menu_back():
    return arpeggio("A4 D4", 0.055, lambda pitch: ring(0.12, pitch, WOOD))


def menu_refuse():
    return mix((0, 1, thump(0.09, hertz("D3"))), (0.09, 0.8, thump(0.12, hertz("C3"))))


def menus():
    """Yields each file's name and its sound."""
    for make in (menu_move, menu_confirm, menu_back, menu_refuse):
        yield make.__name__, make()
