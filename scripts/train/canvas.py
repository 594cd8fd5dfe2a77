"""A drawing of one cell and the edges of its neighbours. The cell runs from 0 to 1 both ways."""

import cv2
import numpy as np
from PIL import Image, ImageDraw

CELL = 120
MARGIN = 0.2


def mixed(a, b, share):
    return tuple(int(x + (y - x) * share) for x, y in zip(a, b))


def _pixel(value):
    return round((value + MARGIN) * CELL)


class Canvas:
    def __init__(self, ground):
        self.image = Image.new("RGB", (_pixel(1 + MARGIN),) * 2, ground)
        self.draw = ImageDraw.Draw(self.image)

    def box(self, left, top, right, bottom, fill=None, outline=None, width=0.0, radius=0.0):
        corners = [_pixel(left), _pixel(top)]
        corners += [max(_pixel(right) - 1, corners[0]), max(_pixel(bottom) - 1, corners[1])]
        self.draw.rounded_rectangle(corners, round(radius * CELL), fill, outline, max(1, round(width * CELL)))

    def line(self, points, colour, width):
        self.draw.line([(_pixel(x), _pixel(y)) for x, y in points], colour, max(1, round(width * CELL)))

    def stamp(self, mask, x, y, height, colour, stretch=1.0, opacity=1.0, widest=0.92):
        """Draws a glyph with its centre at x, y."""
        width = min(widest, height * stretch * mask.shape[1] / mask.shape[0])
        size = (max(1, round(width * CELL)), max(1, round(height * CELL)))
        mask = cv2.resize(mask, size, interpolation=cv2.INTER_AREA)
        if opacity < 1:
            mask = np.uint8(mask * opacity)
        self.image.paste(colour, (_pixel(x - width / 2), _pixel(y - height / 2)), Image.fromarray(mask))

    def pixels(self):
        return np.asarray(self.image)
