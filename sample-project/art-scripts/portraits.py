"""The faces that speak in missions, painted as the icons are."""

import numpy as np

from screen import BLUE, GOLD, INK, RED, STEEL, WHITE, WOOD, Sheet

LINE = 1.1
FAIR, TAN, BROWN = (226, 180, 146), (200, 146, 108), (156, 106, 74)


def oval(s, x, y, across, down):
    return (np.hypot((s.x - x) / across, (s.y - y) / down) - 1) * min(across, down)


def both(*points):
    """A left half's outline, closed by its mirror image."""
    return [*points, *[(100 - x, y) for x, y in reversed(points)]]


def darker(colour, share=0.7):
    return tuple(value * share for value in colour)


def backdrop(colour):
    s = Sheet(192)
    s.flat(s.box(-5, -5, 105, 105), darker(colour, 0.75), darker(colour, 0.3))
    for radius in range(24, 52, 3):
        s.flat(s.disc(50, 42, radius), colour, opacity=0.09)
    return s


def body(s, cloth, skin):
    s.solid(s.polygon(*both((41, 75), (15, 85), (6, 104))) - 3, cloth, LINE)
    s.solid(s.box(41, 60, 59, 82, 7), darker(skin, 0.86), LINE)


def face(s, skin, jaw=13):
    s.solid(np.minimum(oval(s, 30, 50, 3.4, 5), oval(s, 70, 50, 3.4, 5)), darker(skin, 0.92), LINE)
    head = s.polygon(*both((42, 26), (38, 34), (38, 52), (56 - jaw, 65))) - 7.5
    s.solid(head, skin, LINE)
    s.flat(np.maximum(head, -oval(s, 44, 44, 21, 32)), INK, opacity=0.16)
    s.flat(s.path(1.2, (51.5, 48), (53.5, 57), (50, 58.5), (47.5, 57.6)), darker(skin, 0.58))


def eyes(s, iris, brows, frown=0.0, weight=2.0):
    for side in (-1, 1):
        x = 50 + 8.6 * side
        white = oval(s, x, 47.5, 4.2, 2.5)
        s.flat(oval(s, x, 47, 4.8, 2.9), INK).flat(white, WHITE)
        s.flat(np.maximum(s.disc(x, 47.4, 2.4), white), iris).flat(s.disc(x, 47.4, 1.2), INK).flat(s.disc(x - 0.9, 46.5, 0.6), WHITE)
        s.flat(s.path(weight, (x - 4.2 * side, 42 + frown), (x + 1.5 * side, 41), (x + 5 * side, 42 - frown / 2)), brows)


def mouth(s, smile=0.0, colour=(110, 48, 40)):
    s.flat(s.path(1.5, (44.5, 64.5 - smile), (47.5, 64.7), (52.5, 64.7), (55.5, 64.5 - smile)), colour)


def moustache(s, colour, droop=65):
    s.solid(s.polygon(*both((49, 60.5), (44, 60.2), (39.5, droop), (45, 62.6), (49, 62))) - 0.6, colour, 0.5)


def dome(s, colour, brim):
    shape = np.maximum(oval(s, 50, brim, 22.5, 26), s.y - brim)
    s.solid(shape, colour, LINE).flat(np.maximum(oval(s, 41, brim - 15, 4, 8), shape), WHITE, opacity=0.3)


def captain():
    s = backdrop((70, 110, 170))
    s.solid(s.path(9, (50, 11), (60, 6), (72, 10), (79, 22)), BLUE, LINE)
    body(s, BLUE, FAIR)
    for x in (16, 84):
        s.solid(oval(s, x, 94, 18, 14), GOLD, LINE).solid(oval(s, x, 93, 15.5, 11.5), STEEL, 0.5)
    s.solid(s.path(6, (38, 78), (50, 84), (62, 78)), STEEL, LINE)
    face(s, FAIR)
    eyes(s, (60, 110, 170), (92, 58, 34), frown=0.6)
    mouth(s)
    moustache(s, (110, 70, 40))
    for side in (-1, 1):
        s.solid(s.polygon(*[(50 + x * side, y) for x, y in ((22.5, 36), (16.5, 36), (16, 62), (22.5, 55))]), STEEL, LINE)
    dome(s, STEEL, 36)
    return s.solid(np.minimum(s.box(26, 32.5, 74, 37.5, 2), s.box(48, 9, 52, 36, 2)), GOLD, 0.8)


def elder():
    s, grey = backdrop((140, 104, 160)), (214, 214, 218)
    s.solid(s.box(25, 26, 75, 78, 17), darker(grey, 0.88), LINE)
    body(s, (112, 72, 132), TAN)
    s.solid(np.minimum(s.path(5, (33, 78), (38, 102)), s.path(5, (67, 78), (62, 102))), GOLD, 0.8)
    face(s, TAN)
    for y in (30, 34):
        s.flat(s.path(0.8, (41, y + 1), (50, y), (59, y + 1)), darker(TAN))
    eyes(s, (96, 120, 104), WHITE, frown=-1, weight=3)
    s.solid(s.polygon(*both((48, 61), (39, 60), (32.5, 54), (34, 72), (42, 87), (48, 95))) - 1.5, grey, LINE)
    for x in (42, 50, 58):
        s.flat(s.path(0.8, (x, 72), (50 + (x - 50) * 0.5, 85)), darker(grey, 0.62))
    mouth(s, 0.4)
    moustache(s, WHITE, 68)
    return s


def scout():
    s, green, hair = backdrop((84, 140, 96)), (62, 118, 70), (170, 78, 38)
    for x in (0, 6):
        s.solid(s.path(1.6, (78 + x, 90), (85 + x, 60)), WOOD, 0.7).solid(s.path(4, (83.5 + x, 66), (85.5 + x, 57)), WHITE, 0.7)
    s.solid(s.polygon(*both((48, 14), (35, 24), (29, 48), (31, 76))) - 8, green, LINE)
    s.flat(oval(s, 50, 50, 24, 32), darker(green, 0.3))
    body(s, green, FAIR)
    s.solid(s.path(5, (70, 80), (42, 104)), WOOD, LINE)
    face(s, FAIR, jaw=9)
    eyes(s, (70, 140, 84), darker(hair), weight=1.3)
    mouth(s, 1.1, (168, 70, 66))
    s.solid(s.polygon((56, 19), (38, 21), (29, 34), (28, 56), (34, 41), (47, 35), (56, 28), (66, 40), (72, 54), (71, 32), (65, 22)) - 1, hair, LINE)
    for step in range(6):
        s.solid(oval(s, 30 + step * 0.8 + step % 2, 60 + step * 6, 4, 4.2), hair, 0.7)
    return s


def villager():
    s, straw = backdrop((190, 150, 84)), (222, 186, 104)
    body(s, (206, 194, 166), BROWN)
    s.solid(s.polygon(*both((39, 78), (24, 81), (20, 104), (42, 104), (38, 90))).clip(min=8 - np.abs(s.x - 50)), WOOD, LINE)
    s.solid(s.path(5, (40, 77), (50, 83), (60, 77)), RED, LINE)
    face(s, BROWN)
    eyes(s, (70, 44, 28), INK, frown=-1.2)
    mouth(s, 1.3, (70, 28, 24))
    s.solid(s.polygon(*both((32, 26), (14, 36), (34, 33))) - 2, straw, LINE)
    crown = np.maximum(oval(s, 50, 29, 19, 19), s.y - 29)
    return s.solid(crown, straw, LINE).flat(np.maximum(crown, 24.5 - s.y), darker(WOOD))


def warlord():
    s, iron, bone, beard = backdrop((176, 58, 44)), (92, 92, 104), (226, 212, 180), (52, 40, 38)
    body(s, darker(RED), TAN)
    s.solid(np.minimum.reduce([s.disc(50 + x * side, y, 8.5) for x, y in ((17, 81), (26, 83), (35, 87), (42, 94)) for side in (-1, 1)]), (104, 80, 60), LINE)
    face(s, TAN, jaw=16)
    eyes(s, (200, 140, 40), beard, frown=2.4, weight=2.8)
    s.flat(s.path(1.1, (62, 39), (61, 44)), darker(RED)).flat(s.path(1.1, (60.2, 51), (59, 57)), darker(RED))
    s.solid(s.polygon(*both((48, 61), (39, 60), (31.5, 53), (32, 71), (42, 87), (48, 82))) - 1.2, beard, LINE)
    mouth(s, -1.3, (206, 130, 110))
    for side in (-1, 1):
        s.solid(s.polygon(*[(50 + x * side, y) for x, y in ((18, 31), (31, 28), (38, 18), (36, 4), (31, 16), (25, 20), (16, 21))]) - 0.5, bone, LINE)
    dome(s, iron, 36)
    s.solid(np.minimum(s.box(26, 32, 74, 37.5, 2), s.box(47.8, 34, 52.2, 52, 2)), darker(iron, 0.8), 0.8)
    for x in range(32, 70, 9):
        s.flat(s.disc(x, 34.8, 1.1), GOLD)
    return s


def pictures():
    """By file name."""
    return {paint.__name__: paint().pixels() for paint in (captain, elder, scout, villager, warlord)}
