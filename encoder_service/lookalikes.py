"""Finds options that the model can barely tell apart."""

from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn.functional import normalize

_MIN_COSINE = 0.95
_BLOCK = 4096  # up to this many options, every pair is compared
_ROUNDS = 2


def lookalikes(u: Tensor, changed: Tensor) -> list[tuple[int, int]]:
    """Pairs of rows, at least one of them `changed`, the most alike first.

    A large bank is cut at random into blocks of near neighbours, so the work stays linear and a
    pair may be missed.
    """
    u = normalize(u, dim=-1)
    generator = torch.Generator().manual_seed(0)
    found: dict[tuple[int, int], float] = {}
    for _ in range(1 if len(u) <= _BLOCK else _ROUNDS):
        for block in _blocks(u, torch.arange(len(u)), generator):
            rows = block[changed[block]]
            cosines = (u[rows] @ u[block].T).masked_fill_(rows[:, None] == block, -1)
            best, nearest = cosines.max(-1)
            for a, b, cosine in zip(
                rows.tolist(), block[nearest].tolist(), best.tolist(), strict=True
            ):
                if cosine >= _MIN_COSINE:
                    found[min(a, b), max(a, b)] = cosine
    return sorted(found, key=lambda pair: -found[pair])


def _blocks(u: Tensor, rows: Tensor, generator: torch.Generator) -> Iterator[Tensor]:
    if len(rows) <= _BLOCK:
        yield rows
        return
    along = (u @ torch.randn(u.shape[1], generator=generator))[rows]
    for half in rows[along.argsort()].chunk(2):
        yield from _blocks(u, half, generator)
