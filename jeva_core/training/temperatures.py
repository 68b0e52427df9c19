"""Fits the two temperatures and the coverage bias on held-out decisions."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from jeva_core.model.fitting import minimise
from jeva_core.model.stack import DecisionStack
from jeva_core.training.loss import Targets, main_loss

Scored = Sequence[tuple[Tensor, Targets]]  # batches of final scores s, with their targets


@dataclass(frozen=True)
class Validation:
    decisions: int
    accuracy: float
    loss: float


def fit_temperatures(stack: DecisionStack, scored: Scored) -> Validation:
    """Changes `stack`. No option's rank changes; only probabilities and abstention do."""
    with torch.no_grad():
        start = torch.stack([stack.tau_dec().log(), stack.tau_cov().log(), stack.coverage_bias])
    unit = torch.stack([start.new_ones(()), start.new_ones(()), stack.tau_cov().detach()])
    count = sum(len(scores) for scores, _ in scored)

    def outcome(shift: Tensor, scores: Tensor, targets: Targets) -> tuple[Tensor, Tensor]:
        log_dec, log_cov, bias = start + shift * unit
        logits = (scores.where(targets.mask, 0) / log_dec.exp()).where(targets.mask, -torch.inf)
        return logits, (scores.amax(-1) - bias) / log_cov.exp()

    def loss(shift: Tensor) -> Tensor:
        return torch.stack([main_loss(*outcome(shift, s, t), t).sum() for s, t in scored]).sum()

    shift = minimise(loss, size=3, rows=count, like=start)
    log_dec, log_cov, bias = start + shift * unit
    stack.tau_dec.set(float(log_dec.exp()))
    stack.tau_cov.set(float(log_cov.exp()))
    torch.nn.init.constant_(stack.coverage_bias, float(bias))
    right = sum(int(_is_right(*outcome(shift, s, t), t).sum()) for s, t in scored)
    return Validation(count, right / count, float(loss(shift)) / count)


def _is_right(logits: Tensor, gate: Tensor, targets: Targets) -> Tensor:
    best, pick = logits.softmax(-1).max(-1)
    abstains = targets.allow_null & ((-gate).sigmoid() >= gate.sigmoid() * best)
    likeliest, label = targets.y.max(-1)
    return torch.where(1 - targets.y.sum(-1) > likeliest, abstains, ~abstains & (pick == label))
