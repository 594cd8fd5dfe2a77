"""Trains one network from a seed, and writes it as ONNX. `npm run train` calls this."""

import argparse
import json
import random
from pathlib import Path

import cv2
import numpy as np
import torch

from capture import cropped, degraded, network_input
from glyphs import Glyphs
from networks import Notes, Symbols
from photographs import photographed_cells
from scenes import Scene

NETWORKS = {"symbols": Symbols, "notes": Notes}
BATCH = 128
# Half precision is much the faster where the processor has it, and much the slower where not.
HAS_BFLOAT16 = torch.ops.mkldnn._is_mkldnn_bf16_supported()


def sample(network, glyphs, photographed, rng):
    if rng.random() < network.photographed:
        pixels, shown, peak = rng.choice(photographed)
        if rng.random() < 0.4:
            pixels, _ = degraded(pixels, rng, by_camera=False)
        slack = 0.03
    else:
        on_paper = rng.random() < network.on_paper
        scene = Scene(glyphs, rng, on_paper, network.shares)
        by_camera = rng.random() < (0.92 if on_paper else 0.06)
        pixels, contrast = degraded(scene.canvas.pixels(), rng, by_camera)
        shown, peak = scene.shown, contrast * np.linalg.norm(np.subtract(scene.ink, scene.page))
        slack = 0.035 if by_camera else 0.016
    turn = rng.randint(1, 3) if shown.symbol and rng.random() < network.turned else 0
    ink = network_input(cropped(pixels, rng, slack), network.side, peak * rng.uniform(0.7, 1.2))
    return np.rot90(ink, -turn), network.labels(shown, turn)


def samples(network, count, sources, seed):
    rng = random.Random(seed)
    cv2.setRNGSeed(seed)
    glyphs = Glyphs(Path(sources["mnist"]), rng)
    photographed = photographed_cells(sources["photographs"])
    inks, labels = zip(*(sample(network, glyphs, photographed, rng) for _ in range(count)))
    return torch.from_numpy(np.stack(inks))[:, None], torch.tensor(labels)


def train(network, inks, labels, epochs):
    steps = len(inks) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=epochs * steps, pct_start=0.12)
    network.to(memory_format=torch.channels_last).train()
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(inks))[: steps * BATCH].view(steps, BATCH):
            ink = (inks[batch] / 255) ** torch.empty(BATCH, 1, 1, 1).uniform_(0.85, 1.2)
            with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
                loss = network.loss(ink.contiguous(memory_format=torch.channels_last), labels[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"{type(network).__name__}, epoch {epoch + 1} of {epochs}: loss {total / steps:.4f}", flush=True)
    network.to(memory_format=torch.contiguous_format).eval()


def export(network, path):
    batched = {name: {0: "cells"} for name in ["ink", *network.outputs]}
    example = torch.zeros(1, 1, network.side, network.side)
    torch.onnx.export(network, (example,), path, input_names=["ink"], output_names=network.outputs, dynamic_axes=batched, opset_version=17, dynamo=False)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("network", choices=NETWORKS)
    parser.add_argument("sources", type=Path, help="JSON that lists the photographs and names MNIST's folder")
    parser.add_argument("output")
    for name in ("seed", "samples", "epochs"):
        parser.add_argument(f"--{name}", type=int, required=True)
    options = parser.parse_args()
    # One thread, so that sums are taken in one order and a seed gives the same weights again.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(options.seed)
    network = NETWORKS[options.network]()
    sources = json.loads(options.sources.read_text())
    train(network, *samples(network, options.samples, sources, options.seed), options.epochs)
    export(network, options.output)


if __name__ == "__main__":
    main()
