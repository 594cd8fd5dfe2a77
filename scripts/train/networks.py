"""Two small convolutional networks. Each takes a cell's ink, and gives logits."""

import torch
from torch import nn
from torch.nn import functional as F

from capture import CROP, CROP_CELL
from scenes import SYMBOLS, UNKNOWN


def convolutions(channels, *layers):
    modules = []
    for width, kernel, stride in layers:
        modules += [nn.Conv2d(channels, width, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(width), nn.ReLU()]
        channels = width
    return nn.Sequential(*modules)


def known_loss(logits, labels, smoothing=0.0):
    losses = F.cross_entropy(logits, labels, ignore_index=UNKNOWN, reduction="none", label_smoothing=smoothing)
    return losses.mean()


class Symbols(nn.Module):
    """Which full-size symbol a cell holds, whether a hand wrote it, and which way up it is."""

    side = 48
    outputs = ["symbol", "handwritten", "turn"]
    # How often a cell is on paper or a real photograph, has what `Scene` lists, and is turned.
    on_paper, photographed, shares, turned = 0.55, 0.12, (0.72, 0.19, 0.13, 0.35), 0.1

    def __init__(self):
        super().__init__()
        self.features = convolutions(1, (32, 5, 2), (32, 3, 1), (48, 3, 2), (64, 3, 1), (96, 3, 2), (96, 3, 2))
        self.head = nn.Sequential(nn.Flatten(), nn.Linear(96 * 9, 128), nn.ReLU(), nn.Linear(128, len(SYMBOLS) + 6))

    def forward(self, ink):
        return self.head(self.features(ink)).split([len(SYMBOLS), 2, 4], 1)

    @staticmethod
    def labels(shown, turn):
        if turn:
            return [UNKNOWN, UNKNOWN, turn]
        return [shown.symbol, shown.handwritten, 0]

    def loss(self, ink, labels):
        symbol, handwritten, turn = (logits.float() for logits in self(ink))
        return known_loss(symbol, labels[:, 0], 0.002) + 0.5 * known_loss(handwritten, labels[:, 1]) + 0.5 * known_loss(turn, labels[:, 2])


class Notes(nn.Module):
    """A cell's small print: its pencil marks, its cage's walls, and the two figures of a sum."""

    side = CROP
    outputs = ["marks", "walls", "tens", "units"]
    on_paper, photographed, shares, turned = 0.13, 0.02, (0.14, 0.58, 0.48, 0), 0
    MAP = 9
    ABSENT = MAP * MAP

    def __init__(self):
        super().__init__()
        self.features = convolutions(1, (32, 5, 2), (48, 3, 2), (64, 3, 1), (80, 3, 2))
        # Most apps keep each mark to one spot, so where a shape lies says much about what it is.
        self.position = nn.Parameter(torch.zeros(1, 80, self.MAP, self.MAP))
        self.context = convolutions(80, (80, 3, 1))
        self.marks = nn.Conv2d(80, 9, 1)
        nn.init.constant_(self.marks.bias, -3)
        self.walls = nn.Sequential(convolutions(80, (8, 1, 1)), nn.Flatten(), nn.Linear(8 * self.MAP**2, 4))
        self.sum = nn.Sequential(convolutions(80, (40, 1, 1)), nn.Flatten(), nn.Linear(40 * 20, 96), nn.ReLU(), nn.Linear(96, 21))

    def maps(self, ink):
        features = self.context(self.features(ink) + self.position)
        tens, units = self.sum(features[:, :, 1:5, 1:6]).split([10, 11], 1)
        return self.marks(features).flatten(2), self.walls(features), tens, units

    def forward(self, ink):
        marks, *rest = self.maps(ink)
        return marks.amax(2), *rest

    @classmethod
    def labels(cls, shown, _turn):
        def spot(x, y):
            column, row = (min(cls.MAP - 1, round(((at - 0.5) * CROP_CELL + CROP / 2) / 8)) for at in (x, y))
            return row * cls.MAP + column

        marks = [UNKNOWN] * 9
        if shown.marks is not None:
            marks = [spot(*shown.marks[digit]) if digit in shown.marks else cls.ABSENT for digit in range(1, 10)]
        # The units' class 10 means that there is no sum.
        figures = [UNKNOWN] * 2 if shown.sum == UNKNOWN else divmod(shown.sum, 10) if shown.sum else (0, 10)
        return [*marks, *shown.walls, *figures]

    def loss(self, ink, labels):
        maps, walls, tens, units = (logits.float() for logits in self.maps(ink))
        spots = labels[:, :9]
        is_marked = (spots != UNKNOWN) & (spots != self.ABSENT)
        anywhere = F.binary_cross_entropy_with_logits(maps.amax(2), is_marked.float(), (spots != UNKNOWN).float())
        # Told where each mark is, it learns much sooner.
        where = known_loss(maps.flatten(0, 1), torch.where(is_marked, spots, UNKNOWN).flatten())
        sides = F.binary_cross_entropy_with_logits(walls, labels[:, 9:13].float())
        return 6 * anywhere + 0.3 * where + 2 * sides + known_loss(tens, labels[:, 13]) + known_loss(units, labels[:, 14])
