"""The shapes of digits, as masks cut to their ink: typeset, and written by hand."""

import gzip
import re
import subprocess
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from strokes import pen_digit

UNUSUAL = re.compile(r"Ital|It\.|Ita\.|Obli|Hairline|Thin|Black|ExtraLight")


def font_families(use):
    families = []
    for line in Path(__file__).with_name("fonts.txt").read_text().splitlines()[1:]:
        package, its_use, pattern = line.split()
        if its_use != use:
            continue
        paths = subprocess.check_output(["dpkg", "-L", package], text=True).splitlines()
        fonts = [p for p in paths if p.endswith((".ttf", ".otf")) and re.search(pattern, Path(p).name)]
        families.append(sorted(p for p in fonts if not UNUSUAL.search(p)))
    return families


def cut_to_ink(mask):
    x, y, width, height = cv2.boundingRect(mask)
    return mask[y : y + height, x : x + width]


@cache
def _font(path):
    return ImageFont.truetype(path, 96)


@cache
def typeset(path, text):
    image = Image.new("L", (100 * len(text) + 60, 170))
    ImageDraw.Draw(image).text((30, 15), text, 255, _font(path))
    return cut_to_ink(np.array(image))


class Glyphs:
    def __init__(self, mnist, rng):
        self.rng = rng
        self.printed = font_families("print")
        self.handlike = font_families("hand")
        self.mnist = {
            digit: np.frombuffer(gzip.decompress((mnist / f"{digit}.gz").read_bytes()), np.uint8).reshape(-1, 28, 28)
            for digit in range(1, 10)
        }

    def font(self, handlike=False):
        return self.rng.choice(self.rng.choice(self.handlike if handlike else self.printed))

    def written(self, digit):
        rng = self.rng
        source = rng.random()
        if source < 0.4:
            return cut_to_ink(pen_digit(digit, rng))
        if source < 0.48:
            mask = typeset(self.font(handlike=True), str(digit))
        else:
            mask = cv2.resize(rng.choice(self.mnist[digit]), (112, 112), interpolation=cv2.INTER_CUBIC)
        if rng.random() < 0.55:
            # A pencil's line is far thinner than MNIST's.
            _, solid = cv2.threshold(np.pad(mask, 6), 100, 255, cv2.THRESH_BINARY)
            width = rng.randint(4, 9)
            pen = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))
            mask = cv2.dilate(cv2.ximgproc.thinning(solid), pen)
        return cut_to_ink(mask)
