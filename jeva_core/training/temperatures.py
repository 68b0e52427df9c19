"""Fits the two temperatures and the coverage bias on held-out decisions."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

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
    shift = torch.zeros_like(start, requires_grad=True)
    count = sum(len(scores) for scores, _ in scored)

    def outcome(scores: Tensor, targets: Targets) -> tuple[Tensor, Tensor]:
        log_dec, log_cov, bias = start + shift * unit
        logits = (scores.where(targets.mask, 0) / log_dec.exp()).where(targets.mask, -torch.inf)
        return logits, (scores.amax(-1) - bias) / log_cov.exp()

    def loss() -> Tensor:
        return torch.stack([main_loss(*outcome(s, t), t).sum() for s, t in scored]).sum() / count

    def objective() -> Tensor:
        optimizer.zero_grad()
        # Without the pull to the trained values, a few easy rows would send a temperature to 0.
        value = loss() + 2 * shift.square().sum() / count
        value.backward()
        return value

    optimizer = torch.optim.LBFGS([shift], max_iter=50, line_search_fn="strong_wolfe")
    optimizer.step(objective)
    with torch.no_grad():
        log_dec, log_cov, bias = start + shift * unit
        stack.tau_dec.set(float(log_dec.exp()))
        stack.tau_cov.set(float(log_cov.exp()))
        stack.coverage_bias.copy_(bias)
        right = sum(int(_is_right(*outcome(s, t), t).sum()) for s, t in scored)
        return Validation(count, right / count, float(loss()))


def _is_right(logits: Tensor, gate: Tensor, targets: Targets) -> Tensor:
    best, pick = logits.softmax(-1).max(-1)
    abstains = targets.allow_null & ((-gate).sigmoid() >= gate.sigmoid() * best)
    likeliest, label = targets.y.max(-1)
    return torch.where(1 - targets.y.sum(-1) > likeliest, abstains, ~abstains & (pick == label))
