"""Cells as apps draw them and as papers print them, each with what it shows."""

import colorsys
from dataclasses import dataclass, field

import cv2
import numpy as np

from canvas import Canvas, mixed
from glyphs import cut_to_ink, typeset
from strokes import catmull_rom

# The classes of the symbols network, as `cells/networks.ts` reads them.
SYMBOLS = ["", *map(str, range(1, 26)), "0", *"ABCDEFGHIJKLMNOPQRSTUVWXY"]
UNKNOWN = -1

# Where an app puts corner marks, in the order in which it fills them.
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]


@dataclass
class Shown:
    symbol: int = 0
    handwritten: int = UNKNOWN
    # The centre of each pencil mark, by its digit. None where marks cannot be told from a sum.
    marks: dict | None = field(default_factory=dict)
    # Top, right, bottom, left.
    walls: tuple = (0, 0, 0, 0)
    sum: int = 0


def brightness(colour):
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


class Scene:
    """One cell in a random theme. `shares` is how often it has a symbol, marks and a cage, and is in light pencil."""

    def __init__(self, glyphs, rng, on_paper, shares):
        self.glyphs, self.rng, self.on_paper = glyphs, rng, on_paper
        self.between = rng.uniform
        self.shown = Shown()
        self.font = glyphs.font(handlike=not on_paper and self.chance(0.04))
        self.stretch = self.between(0.8, 1.2) if self.chance(0.3) else 1.0
        self.is_dark = not on_paper and self.chance(0.3)
        self.page = self.colour(0.4, 0, 0.25) if self.is_dark else self.colour(0.18, 0.85, 1.1)
        self.ink = self.ink_on(self.page)
        self.canvas = Canvas(self.page)
        symbol_share, marks_share, cage_share, pencil_share = shares
        self.is_caged = self.chance(cage_share)
        self.is_pencilled = pencil_share > 0 and on_paper and self.chance(pencil_share)
        content = rng.random()

        self.draw_grounds()
        if on_paper:
            self.draw_blemishes()
        self.draw_lines()
        if self.is_caged:
            self.draw_cage()
        if not on_paper:
            self.draw_highlight(has_symbol=content < symbol_share)
        if content < symbol_share:
            self.draw_symbol()
        elif content < symbol_share + marks_share:
            self.write_marks() if on_paper and self.chance(0.85) else self.draw_marks()
        if self.chance(0.04):
            self.draw_scrawl()

    def chance(self, share):
        return self.rng.random() < share

    def colour(self, saturation, darkest, lightest):
        hsv = self.rng.random(), self.between(0, saturation), min(1, self.between(darkest, lightest))
        return tuple(int(255 * part) for part in colorsys.hsv_to_rgb(*hsv))

    def ink_on(self, ground, least=90):
        while True:
            colour = self.colour(1, 0, 1) if self.chance(0.45) else self.colour(0.2, *self.rng.choice([(0, 0.25), (0.8, 1.1)]))
            if abs(brightness(colour) - brightness(ground)) > least:
                return colour

    def tint(self):
        strong = not self.on_paper and self.chance(0.25)
        return mixed(self.page, self.colour(1, 0.3, 1), self.between(0.5, 1) if strong else self.between(0.05, 0.35))

    def draw_grounds(self):
        share = 0.08 if self.on_paper else self.rng.choice([0, 0.2, 0.5])
        tint = self.tint()
        self.ground = self.page
        for row in (-1, 0, 1):
            for column in (-1, 0, 1):
                if self.chance(share):
                    fill = tint if self.chance(0.7) else self.tint()
                    self.canvas.box(column, row, column + 1, row + 1, fill)
                    if row == column == 0:
                        self.ground = fill
        if abs(brightness(self.ink) - brightness(self.ground)) < 50:
            self.ink = self.ink_on(self.ground, 50)

    def draw_lines(self):
        ink = self.ink_on(self.page)
        thin = mixed(self.page, ink, self.between(0.3 if self.on_paper else 0.08, 1))
        thin_width, thick_width = self.between(0.008, 0.03), self.between(0.02, 0.09)
        if not self.on_paper and not self.is_caged and self.chance(0.1):
            gap = self.between(0.01, 0.05)
            self.canvas.box(-0.1, -0.1, 1.1, 1.1, None, thin, 0.1 + gap, self.between(0.1, 0.3))
            return
        sides = sorted((self.chance(0.33), axis, at) for axis in (0, 1) for at in (0, 1))
        for is_thick, axis, at in sides:
            half = (thick_width if is_thick else thin_width) / 2
            start, end, fill = at - half, at + half, ink if is_thick else thin
            self.canvas.box(*((start, -1, end, 2) if axis else (-1, start, 2, end)), fill)
            if is_thick and self.chance(0.3):
                start, end = (end, 2) if at else (-1, start)
                outside = self.page if self.chance(0.6) else self.colour(0.7, 0, 1)
                self.canvas.box(*((start, -1, end, 2) if axis else (-1, start, 2, end)), outside)

    def draw_highlight(self, has_symbol):
        kind = self.rng.random()
        if kind < 0.06:
            out = self.between(-0.03, 0.02)
            self.canvas.box(out, out, 1 - out, 1 - out, None, self.colour(1, 0.4, 1), self.between(0.03, 0.11))
        elif kind < 0.15 and not self.is_caged and (has_symbol or self.chance(0.3)):
            inset, radius = self.between(0.03, 0.14), self.rng.choice([0.1, 0.5, 0.5])
            fill = self.tint() if self.chance(0.8) else self.ground
            outline = self.ink if fill == self.ground else None
            self.canvas.box(inset, inset, 1 - inset, 1 - inset, fill, outline, 0.025, radius)
            self.ground, self.ink = fill, self.ink_on(fill, 60)
        elif kind < 0.17:
            x, y = self.rng.choice([0.15, 0.85]), self.rng.choice([0.15, 0.85])
            self.canvas.box(x - 0.08, y - 0.08, x + 0.08, y + 0.08, self.colour(1, 0.5, 1), radius=0.08)

    def draw_blemishes(self):
        """Print that shows through the page, and what was rubbed out."""
        for _ in range(self.rng.choice([0, 0, 1, 1, 2])):
            text = self.rng.choice(SYMBOLS[1:10] * 4 + SYMBOLS[10:])
            mask = cv2.blur(np.pad(typeset(self.font, text), 8), (self.rng.randint(2, 9),) * 2)
            mask = mask[:, ::-1] if self.chance(0.4) else mask
            x, y = (self.rng.gauss(0.5, self.rng.choice([0.05, 0.15])) for _ in "xy")
            self.canvas.stamp(mask, x, y, self.between(0.35, 0.8), self.ink, opacity=self.between(0.02, 0.14))
        if self.is_pencilled and self.chance(0.25):
            x, y = self.rng.gauss(0.5, 0.1), self.rng.gauss(0.5, 0.1)
            self.write(self.rng.randint(1, 9), x, y, self.between(0.3, 0.8), self.ink, self.between(0.01, 0.06))
        if self.chance(0.1):
            x, y, size = self.rng.random(), self.rng.random(), self.between(0.01, 0.06)
            self.canvas.box(x, y, x + size, y + size, mixed(self.ground, self.ink, self.rng.random()))

    def draw_scrawl(self):
        points = np.array([[at, self.between(-0.1, 1.1)] for at in (-0.2, 0.5, 1.2)])
        points[1, 1] = points[::2, 1].mean() + self.rng.gauss(0, 0.1)
        colour = mixed(self.ground, self.colour(1, 0.2, 1), self.between(0.2, 0.5 if self.on_paper else 1))
        self.canvas.line(catmull_rom(points[:, :: self.rng.choice([1, -1])]), colour, self.between(0.015, 0.05))

    def draw_symbol(self):
        is_written = self.on_paper and self.chance(0.55)
        is_rare = not is_written and self.chance(0.04 if self.on_paper else 0.35)
        symbol = self.rng.randrange(10, len(SYMBOLS)) if is_rare else self.rng.randint(1, 9)
        self.shown.symbol = symbol
        self.shown.handwritten = int(is_written)
        if is_written:
            if self.chance(0.15):
                self.write_marks(opacity=self.between(0.1, 0.3 if self.is_pencilled else 1))
                self.shown.marks = None
            x, y = self.rng.gauss(0.5, 0.06), self.rng.gauss(0.52, 0.05)
            if self.is_pencilled:
                self.write(symbol, x, y, self.between(0.45, 0.95), self.ink, self.rng.triangular(0.12, 0.6, 0.2))
            else:
                self.write(symbol, x, y, self.rng.triangular(0.38, 0.92, 0.58), self.pen(), self.between(0.5, 1))
            return
        mask = typeset(self.font, SYMBOLS[symbol])
        height = self.rng.triangular(0.33, 0.8, 0.52) * (0.8 if len(SYMBOLS[symbol]) > 1 else 1)
        x, y = self.rng.gauss(0.5, 0.02), self.rng.gauss(0.52 if self.is_caged else 0.5, 0.03)
        if self.chance(0.04):
            self.canvas.stamp(mask, x + 0.02, y + 0.02, height * 1.04, self.colour(1, 0, 1), self.stretch)
        ink = mixed(self.ground, self.ink, self.between(0.55, 1)) if self.chance(0.25) else self.ink
        self.canvas.stamp(mask, x, y, height, ink, self.stretch, widest=0.85)

    def pen(self):
        return self.rng.choice([self.colour(0.2, 0.05, 0.45), self.colour(0.2, 0.05, 0.45), (30, 45, 150), (190, 35, 35)])

    def write(self, digit, x, y, height, colour, opacity):
        mask = np.pad(self.glyphs.written(digit), 30)
        turn = cv2.getRotationMatrix2D((mask.shape[1] / 2, mask.shape[0] / 2), self.rng.gauss(0, 5), 1)
        slant = self.rng.gauss(-0.08, 0.15)
        turn[0] += [0, slant, -slant * mask.shape[0] / 2]
        mask = cut_to_ink(cv2.warpAffine(mask, turn, mask.shape[::-1]))
        if self.is_pencilled:
            # The pressure changes along a stroke, and graphite glints.
            pressure = np.float32([[self.between(0.45, 1) for _ in range(4)] for _ in range(4)])
            mask = np.uint8(mask * cv2.resize(pressure / pressure.max(), mask.shape[::-1]))
        self.canvas.stamp(mask, x, y, height, colour, self.between(0.75, 1.2), opacity)

    def write_marks(self, opacity=None):
        digits = sorted(self.rng.sample(range(1, 10), self.rng.choice([1, 1, 2, 2, 2, 3, 3, 4])))
        height, pen = self.between(0.18, 0.39), self.pen()
        step = min(height * self.between(0.65, 0.9), 0.85 / len(digits))
        start = self.between(0.06, 0.94 - step * len(digits)) if self.chance(0.5) else 0.08
        row = 0.08 + height / 2 + self.between(0, 0.08)
        row = row if self.chance(0.8) else 1 - row
        spots = [(start + step * (i + 0.5), row) for i in range(len(digits))]
        if self.chance(0.3):
            spots = [(0.5 + 0.29 * x, 0.5 + 0.27 * y) for x, y in self.rng.sample(CORNERS[:6], len(digits))]
        for digit, (x, y) in zip(digits, spots):
            self.write(digit, x, y, height * self.between(0.9, 1.1), pen, opacity or self.between(0.2 if self.is_pencilled else 0.5, 1))
            self.shown.marks = {**(self.shown.marks or {}), digit: (x, y)}

    def mark_layout(self, digits):
        """The marks' height, and where each goes."""
        layout, count = self.rng.random(), len(digits)
        across, down, middle = self.between(0.23, 0.34), self.between(0.26, 0.335), self.rng.gauss(0.5, 0.015)
        if self.is_caged:
            across, down, middle = self.between(0.18, 0.27), self.between(0.18, 0.24), self.between(0.54, 0.6)
        height = down * self.between(0.52, 0.88)
        if layout < 0.14:
            height = self.between(0.15, 0.27)
            step = height * self.between(0.72, 0.9)
            fit = min(1, 0.88 / (step * count))
            return height * fit, [(0.5 + (i - (count - 1) / 2) * step * fit, middle) for i in range(count)]
        if layout < 0.22:
            spots = sorted(CORNERS[:count], key=lambda spot: spot[::-1])
        else:
            order = range(count) if layout < 0.3 else [digit - 1 for digit in digits]
            spots = [(i % 3 - 1, (i // 3 - 1) * (-1 if layout > 0.98 else 1)) for i in order]
        return height, [(0.5 + x * across, middle + y * down) for x, y in spots]

    def draw_marks(self):
        digits = sorted(self.rng.sample(range(1, 10), self.rng.choice([1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 9])))
        height, spots = self.mark_layout(digits)
        ink = mixed(self.ground, self.ink, self.between(0.35, 1) if self.chance(0.6) else 1)
        lit_share = self.rng.choice([0, 0, 0, 0.3, 0.5])
        for digit, (x, y) in zip(digits, spots):
            colour = ink
            if self.chance(lit_share):
                fill, half = self.tint() if self.chance(0.5) else self.colour(1, 0.3, 1), height * self.between(0.6, 0.8)
                outline = self.ink if self.chance(0.25) else None
                if self.chance(0.8):
                    self.canvas.box(x - half, y - half, x + half, y + half, fill, outline, 0.015, self.rng.choice([0, 0.03, half]))
                else:
                    fill = self.ground
                if fill == self.ground or abs(brightness(fill) - brightness(ink)) < 50:
                    colour = self.ink_on(fill, 70)
            self.canvas.stamp(typeset(self.font, str(digit)), x, y, height, colour, self.stretch)
        if self.shown.marks is not None:
            self.shown.marks = dict(zip(digits, spots))
        if not self.is_caged:
            self.shown.sum = UNKNOWN

    def draw_cage(self):
        has_sum = self.chance(0.6)
        if self.chance(0.08):
            # Colours alone show these cages.
            self.shown.marks = None
            return self.draw_sum(0.04) if has_sum else None
        # A corner with no sum is drawn often, as its dashes look much like a 1.
        has_corner = has_sum or self.chance(0.35)
        walls = [int(self.chance(0.55) or (has_corner and side in (0, 3))) for side in range(4)]
        self.shown.walls = tuple(walls)
        inset, width = self.rng.triangular(0.035, 0.15, 0.07), self.between(0.01, 0.032)
        colour = mixed(self.ground, self.ink, self.between(0.35, 1) if self.chance(0.5) else 1)
        dash, gap = self.rng.choice([(1, 0), *[(self.between(0.04, 0.16), self.between(0.025, 0.08))] * 6, *[(width, width * self.between(0.8, 2))] * 3])
        # Some apps stop each wall short of the next cell.
        reach = -inset if self.chance(0.15) else 0.2

        def wall(side, depth, start, end):
            at = 1 - depth if side in (1, 2) else depth
            along = start - self.between(0, gap)
            while along < end:
                first, last = max(along, start), min(along + dash, end)
                across = (at - width / 2, at + width / 2)
                box = (across[0], first, across[1], last) if side % 2 else (first, across[0], last, across[1])
                self.canvas.box(*box, colour)
                along += dash + gap

        for side in range(4):
            before, after = (walls[0], walls[2]) if side % 2 else (walls[3], walls[1])
            if walls[side]:
                depth = inset + self.rng.gauss(0, 0.006)
                wall(side, depth, inset if before else -reach, 1 - inset if after else 1 + reach)
            else:
                # The inner corner of a cage that bends here.
                if not before and self.chance(0.6):
                    wall(side, inset, -0.2, inset)
                if not after and self.chance(0.6):
                    wall(side, inset, 1 - inset, 1.2)
            if self.chance(0.85 if walls[side] else 0.02):
                wall(side, -inset, self.rng.choice([inset, -0.2]), self.rng.choice([1 - inset, 1.2]))
        if has_sum:
            self.draw_sum(inset)

    def draw_sum(self, inset):
        total = self.rng.choices([self.rng.randint(1, 9), self.rng.randint(10, 45), self.rng.randint(46, 99)], [6, 17, 1])[0]
        self.shown.sum = total
        mask, height = typeset(self.font, str(total)), self.rng.triangular(0.1, 0.26, 0.16)
        width = height * self.stretch * mask.shape[1] / mask.shape[0]
        is_inside = self.chance(0.3)
        left, top = (inset + self.between(0.02, 0.08) if is_inside else self.between(0.01, inset + 0.04) for _ in "xy")
        if not is_inside and self.chance(0.85):
            pad = self.between(0.005, 0.05)
            self.canvas.box(max(0.025, left - 0.06), max(0.025, top - 0.06), left + width + pad, top + height + pad, self.ground)
        ink = mixed(self.ground, self.ink, self.between(0.6, 1.0) if self.chance(0.3) else 1)
        self.canvas.stamp(mask, left + width / 2, top + height / 2, height, ink, self.stretch)
        if self.chance(0.3):
            self.canvas.stamp(typeset(self.font, "12"), 1 + left + width / 2, top + height / 2, height, ink)
