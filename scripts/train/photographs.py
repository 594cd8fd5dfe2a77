"""The cells of the labelled photographs that may be trained on."""

import cv2
import numpy as np

from canvas import MARGIN
from capture import ink_of
from scenes import UNKNOWN, Shown

CELL = 70


def photographed_cells(photographs):
    """Each cell's pixels, what it shows, and the peak of its grid's ink."""
    margin = round(CELL * MARGIN)
    side, span = 9 * CELL + 2 * margin, CELL + 2 * margin
    square = np.float32([[0, 0], [1, 0], [1, 1], [0, 1]]) * 9 * CELL + margin
    cells = []
    for photograph in photographs:
        image = cv2.imread(photograph["path"], cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION)
        corners = np.float32(photograph["corners"]).reshape(4, 2)
        scale = min(1, 9 * CELL * 1.3 / np.linalg.norm(corners[1] - corners[0]))
        image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        warp = cv2.getPerspectiveTransform(np.float32(corners * scale), square)
        grid = cv2.warpPerspective(image, warp, (side, side), borderMode=cv2.BORDER_REPLICATE)
        crops = [grid[cell // 9 * CELL :, cell % 9 * CELL :][:span, :span] for cell in range(81)]
        peak = np.quantile([ink_of(crop)[1] for crop in crops], 0.85)
        givens = photograph.get("givens")
        for cell, (crop, digit) in enumerate(zip(crops, photograph["grid"])):
            handwritten = int(not givens[cell]) if givens and digit else UNKNOWN
            marks = None if cell in photograph["marked"] else {}
            cells.append((crop, Shown(digit, handwritten, marks), peak))
    return cells
