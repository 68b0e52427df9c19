"""Fits a few corrections, such as temperatures, to labelled data."""

from collections.abc import Callable

import torch
from torch import Tensor

_PULL = 2.0


def minimise(loss: Callable[[Tensor], Tensor], size: int, rows: int, like: Tensor) -> Tensor:
    """`loss` is a sum over `rows` of a vector of corrections, which start at zero.

    They are also pulled towards zero, or a few easy rows would send a temperature to nothing.
    """
    corrections = like.new_zeros(size).requires_grad_()
    optimizer = torch.optim.LBFGS([corrections], max_iter=50, line_search_fn="strong_wolfe")

    def objective() -> Tensor:
        optimizer.zero_grad()
        value = (loss(corrections) + _PULL * corrections.square().sum()) / rows
        value.backward()
        return value

    optimizer.step(objective)
    return corrections.detach()
