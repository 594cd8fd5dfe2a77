"""What happens to a cell on its way to a network: a camera or a screen, and then the reader."""

import cv2
import numpy as np

from canvas import MARGIN

# As in `cells/ink.ts`: a crop has a tenth of a cell around it, and its ink is scaled to its darkest.
CROP = 72
CROP_CELL = 60
LEAST_SCALE = 0.4
GAMMA = 0.7


def degraded(pixels, rng, by_camera):
    side = round((1 + 2 * MARGIN) * rng.triangular(20, 95, 55))
    pixels = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)
    contrast = 1.0
    if by_camera:
        contrast = rng.uniform(0.2, 1)
        light = np.float32([[rng.gauss(1, 0.03) for _ in range(3)] for _ in range(3)])
        light = cv2.resize(light, (side, side), interpolation=cv2.INTER_CUBIC)
        if rng.random() < 0.1:
            shadow = np.ones_like(light)
            edge = [[rng.randrange(side), 0], [rng.randrange(side), side], [0, side], [0, 0]]
            cv2.fillPoly(shadow, [np.int32(edge)], rng.uniform(0.55, 0.9))
            light *= np.rot90(cv2.blur(shadow, (rng.randint(3, side // 2),) * 2), rng.randrange(4))
        pixels = np.float32(pixels) * (light * contrast)[..., None]
        pixels = cv2.GaussianBlur(pixels, (0, 0), *(0.3 + side * 0.03 * rng.random() ** 2.5 for _ in "xy"))
    if by_camera or rng.random() < 0.1:
        noise = np.empty((side, side), np.float32)
        cv2.randn(noise, 0, rng.uniform(0.3, 2 + 4 * contrast))
        pixels = np.uint8(np.clip(pixels + noise[..., None], 0, 255))
    if rng.random() < (0.7 if by_camera else 0.35):
        _, packed = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(40, 95)])
        pixels = cv2.imdecode(packed, cv2.IMREAD_COLOR)
    return pixels, contrast


def cropped(pixels, rng, slack):
    """The cell as the reader would cut it out, were its lines found some way off."""
    side = pixels.shape[0]
    scale = CROP_CELL * (1 + 2 * MARGIN) / side * rng.gauss(1, slack)
    move = cv2.getRotationMatrix2D(((side - 1) / 2,) * 2, rng.gauss(0, 120 * max(0, slack - 0.018)), scale)
    move[:, 2] += [(CROP - side) / 2 + rng.gauss(0, slack * CROP_CELL) for _ in "xy"]
    return cv2.warpAffine(pixels, move, (CROP, CROP), borderMode=cv2.BORDER_REPLICATE)


def ink_of(crop):
    """Each pixel's distance from the cell's ground, and the peak of those."""
    side = crop.shape[0]
    inner = crop[side // 6 : side - side // 6 : 2, side // 6 : side - side // 6 : 2]
    ground = np.median(inner.reshape(-1, 3), axis=0).astype(np.float32)
    ink = np.sqrt(np.square(crop - ground) @ np.ones(3, np.float32))
    return ink, ink.max()


def network_input(crop, side, grid_peak):
    ink, peak = ink_of(crop if side == CROP else cv2.resize(crop, (side, side), interpolation=cv2.INTER_AREA))
    return np.uint8(255 * (ink / max(peak, LEAST_SCALE * grid_peak, 1)) ** GAMMA)
