"""The skin, the cursors, the icons and the crest, painted from distances to their outlines."""

import numpy as np

GOLD, PALE_GOLD, BRONZE = (232, 178, 62), (255, 232, 150), (128, 92, 40)
STEEL, WHITE, WOOD = (150, 164, 182), (244, 246, 250), (150, 102, 58)
RED, GREEN, BLUE, ORANGE, INK = (222, 70, 56), (96, 200, 96), (70, 140, 232), (250, 140, 40), (20, 15, 12)


class Sheet:
    """A square picture whose sides run from 0 to 100. A shape is its distances, negative inside."""

    def __init__(self, side):
        self.pixel = 100 / side
        self.y, self.x = (np.mgrid[0:side, 0:side] + 0.5) * self.pixel
        self.colour = np.zeros((side, side, 3))
        self.alpha = np.zeros((side, side, 1))

    def disc(self, x, y, radius):
        return np.hypot(self.x - x, self.y - y) - radius

    def box(self, left, top, right, bottom, radius=0):
        across = np.abs(self.x - (left + right) / 2) - (right - left) / 2 + radius
        down = np.abs(self.y - (top + bottom) / 2) - (bottom - top) / 2 + radius
        return np.hypot(np.maximum(across, 0), np.maximum(down, 0)) + np.minimum(np.maximum(across, down), 0) - radius

    def path(self, width, *points):
        nearest = np.full_like(self.x, 1e9)
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            along = np.clip(((self.x - x0) * (x1 - x0) + (self.y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2), 0, 1)
            nearest = np.minimum(nearest, np.hypot(self.x - x0 - along * (x1 - x0), self.y - y0 - along * (y1 - y0)))
        return nearest - width / 2

    def polygon(self, *points):
        inside = np.zeros_like(self.x, bool)
        for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1]):
            if y0 != y1:
                inside ^= ((y0 > self.y) != (y1 > self.y)) & (self.x < x0 + (self.y - y0) * (x1 - x0) / (y1 - y0))
        return self.path(0, *points, points[0]) * np.where(inside, -1, 1)

    def flat(self, shape, top, bottom=None, opacity=1.0):
        cover = np.clip(0.5 - shape / self.pixel, 0, 1)[..., None] * opacity
        down = self.y[..., None] / 100
        self.colour = self.colour * (1 - cover) + (np.array(top) * (1 - down) + np.array(bottom or top) * down) * cover
        self.alpha = self.alpha * (1 - cover) + cover
        return self

    def solid(self, shape, colour, outline=3):
        """Outlined, and lit from above."""
        light = tuple(min(255, value * 1.12 + 26) for value in colour)
        return self.flat(shape - outline, INK).flat(shape, light, tuple(value * 0.74 for value in colour))

    def pixels(self):
        return np.dstack([self.colour / np.maximum(self.alpha, 1e-6), self.alpha * 255])


def frame(rim, top, bottom, studs=False):
    s = Sheet(96)
    edge = s.box(0, 0, 100, 100, 11)
    s.flat(edge, INK).flat(edge + 2, rim, tuple(value * 0.55 for value in rim))
    s.flat(edge + (7 if studs else 4.2), INK).flat(edge + (9 if studs else 5.5), top, bottom)
    for x, y in [(x, y) for x in (9, 91) for y in (9, 91) if studs]:
        s.flat(s.disc(x, y, 8), INK).flat(s.disc(x, y, 6), GOLD).flat(s.disc(x - 1.5, y - 1.5, 2.2), PALE_GOLD)
    return s


def arrow(s, start, end, colour, width=13):
    start, end = np.array(start, float), np.array(end, float)
    along = (end - start) / np.linalg.norm(end - start)
    neck, wing = end - along * width * 2.1, np.array([-along[1], along[0]]) * width * 1.5
    return s.solid(np.minimum(s.path(width, start, neck), s.polygon(end, neck + wing, neck - wing)), colour)


def sword(s, mirrored=False):
    def at(*points):
        return [(100 - x if mirrored else x, y) for x, y in points]

    s.solid(s.polygon(*at((91, 9), (87, 25), (40, 70), (30, 60), (75, 13))), (205, 214, 226))
    s.solid(s.path(8, *at((33, 67), (15, 85))), WOOD)
    return s.solid(np.minimum(s.path(7, *at((22, 54), (46, 78))), s.disc(*at((13, 87))[0], 6)), GOLD)


def shield(s, colour, rim=STEEL):
    shape = s.polygon((50, 12), (80, 20), (79, 50), (69, 72), (50, 87), (31, 72), (21, 50), (20, 20)) - 4
    return s.solid(shape, rim, 2.5).solid(shape + 6, colour, 1)


def person(s, x, y, size, colour):
    s.solid(np.maximum(s.disc(x, y + size * 3, size * 1.9), s.y - y - size * 3.1), colour)
    return s.solid(s.disc(x, y, size), (236, 196, 160))


def coins(s):
    for x, y in ((66, 38), (40, 58)):
        s.solid(s.disc(x, y, 29), GOLD).flat(np.abs(s.disc(x, y, 19)) - 2, BRONZE, opacity=0.7)
    return s


def crystal(s):
    s.solid(s.polygon((50, 6), (80, 36), (50, 94), (20, 36)), (70, 190, 236))
    return s.flat(s.polygon((50, 6), (60, 38), (50, 94), (20, 36)), WHITE, opacity=0.35).flat(s.polygon((50, 6), (80, 36), (20, 36)), WHITE, opacity=0.3)


def flag(s):
    s.solid(s.polygon((30, 14), (88, 32), (30, 54)), GOLD)
    return s.solid(s.path(7, (28, 10), (28, 91)), WOOD)


def cross(s, colour):
    return s.solid(np.minimum(s.box(38, 14, 62, 86, 4), s.box(14, 38, 86, 62, 4)), colour)


def fire_pot(s):
    s.solid(s.polygon((34, 50), (30, 28), (42, 34), (50, 8), (60, 30), (70, 22), (67, 50)) - 2, ORANGE)
    return s.solid(s.disc(50, 68, 24), (140, 84, 60)).solid(s.box(32, 44, 68, 52, 3), (170, 108, 76))


def horn(s):
    s.solid(s.polygon((10, 76), (34, 62), (48, 42), (54, 24), (76, 62), (52, 72), (14, 84)), (236, 216, 170))
    return s.solid(s.path(8, (54, 22), (78, 63)), GOLD).solid(np.minimum(s.path(5, (72, 26), (82, 14)), s.path(5, (81, 42), (93, 36))), WHITE)


def chevrons(s):
    return s.solid(np.minimum(*(s.path(14, (x, 22), (x + 26, 50), (x, 78)) for x in (22, 54))), ORANGE)


def cart(s):
    s.solid(s.path(6, (70, 44), (92, 28)), WOOD).solid(s.disc(42, 32, 17), GOLD)
    s.solid(s.polygon((10, 34), (76, 34), (68, 66), (18, 66)), WOOD)
    return s.solid(s.disc(43, 72, 17), STEEL).flat(s.disc(43, 72, 5), INK)


def bow(s):
    s.solid(s.path(2, (20, 14), (86, 80)), WHITE, 1.5)
    s.solid(s.path(8, (20, 14), (46, 14), (68, 24), (76, 32), (86, 54), (86, 80)), WOOD)
    return arrow(s, (14, 86), (92, 8), STEEL, 6)


def crest():
    s = sword(sword(Sheet(384)), mirrored=True)
    shape = s.polygon((50, 24), (71, 29), (71, 54), (63, 73), (50, 85), (37, 73), (29, 54), (29, 29)) - 3
    s.solid(shape, GOLD, 2).solid(shape + 3.5, (44, 92, 176), 0.8)
    tower = np.minimum(s.box(42, 44, 58, 68), s.box(38.5, 35, 61.5, 46))
    for gap in (s.box(43.5, 30, 47, 39.5), s.box(53, 30, 56.5, 39.5), s.box(46.5, 57, 53.5, 74, 3.5)):
        tower = np.maximum(tower, -gap)
    return s.solid(tower, PALE_GOLD, 1)


def sights(colour):
    s = Sheet(32)
    ticks = np.maximum(np.minimum(s.path(6, (50, 8), (50, 92)), s.path(6, (8, 50), (92, 50))), -s.disc(50, 50, 15))
    return s.solid(np.minimum(np.abs(s.disc(50, 50, 29)) - 3.2, ticks), colour, 3.5)


def pointer():
    s = Sheet(32)
    return s.solid(s.polygon((5, 6), (62, 52), (38, 55), (50, 80), (39, 85), (27, 60), (8, 76)), PALE_GOLD, 4)


ICONS = {
    "gold": coins,
    "crystal": crystal,
    "supply": lambda s: person(s, 50, 28, 20, BLUE),
    "command_move": lambda s: arrow(s, (20, 80), (88, 12), GREEN, 16),
    "command_stop": lambda s: s.solid(s.box(22, 22, 78, 78, 8), RED),
    "command_hold": lambda s: shield(s, BLUE),
    "command_patrol": lambda s: arrow(arrow(s, (20, 30), (92, 30), BLUE, 11), (80, 70), (8, 70), BLUE, 11),
    "command_attackmove": lambda s: sword(sword(s), mirrored=True),
    "command_rally": flag,
    "command_cancel": lambda s: s.solid(np.minimum(s.path(16, (22, 22), (78, 78)), s.path(16, (78, 22), (22, 78))), RED),
    "bind_wounds": lambda s: cross(s, GREEN),
    "call_militia": lambda s: person(person(person(s, 26, 26, 12, RED), 74, 26, 12, RED), 50, 44, 15, RED),
    "charge": chevrons,
    "fire_pot": fire_pot,
    "war_cry": horn,
    "handcarts": cart,
    "longbows": bow,
    "plate_armour": lambda s: shield(s, STEEL, GOLD),
    "steel_blades": sword,
}


def pictures():
    """By file name."""
    sheets = {
        "panel": frame((196, 152, 78), (54, 43, 35), (34, 27, 23), studs=True),
        "button": frame((150, 120, 78), (98, 76, 54), (64, 48, 35)),
        "button_hovered": frame((226, 190, 120), (128, 100, 68), (84, 63, 44)),
        "button_chosen": frame(PALE_GOLD, (38, 62, 104), (48, 84, 142)),
        "well": frame((110, 88, 58), (20, 16, 14), (26, 21, 18)),
        "cursor": pointer(),
        "cursor_target": sights(PALE_GOLD),
        "cursor_attack": sights(RED),
        "main_menu": crest(),
    } | {name: paint(Sheet(96)) for name, paint in ICONS.items()}
    return {name: sheet.pixels() for name, sheet in sheets.items()}
