"""The paper's loss, over a batch of decisions with different option counts."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from jeva_core.training.data import Decision

AUXILIARY_WEIGHT = 1.0  # the paper does not give its weights


@dataclass(frozen=True)
class Targets:
    """B decisions, padded to K options."""

    mask: Tensor  # [B, K]
    y: Tensor  # [B, K]; a row sums to 0 when no option fits
    values: Tensor  # [B, K]
    allow_null: Tensor  # [B]
    is_score: Tensor  # [B]
    is_noul: Tensor  # [B]

    @classmethod
    def of(cls, decisions: Sequence[Decision], device: torch.device) -> "Targets":
        counts = torch.tensor([len(decision.texts) for decision in decisions])
        levels = torch.arange(int(counts.max()))
        y, values = torch.zeros(len(counts), len(levels)), levels.float().repeat(len(counts), 1)
        cells, numbers = y.numpy(), values.numpy()  # views: numpy sets one cell far quicker
        for row, decision in enumerate(decisions):
            for column, p in decision.target.items():
                cells[row, column] = p
            if decision.values:
                numbers[row, : len(decision.values)] = decision.values
        flags = torch.tensor(
            [(d.allow_null, d.type == "score", d.type == "noul") for d in decisions]
        )
        parts = (levels < counts[:, None], y, values, *flags.T)
        return cls(*(part.to(device) for part in parts))


def main_loss(logits: Tensor, gate: Tensor, targets: Targets) -> Tensor:
    """[B]. y is not renormalised, so a row where nothing fits trains only the gate."""
    log_q = logits.log_softmax(-1).masked_fill(~targets.mask, 0)
    covered = binary_cross_entropy_with_logits(gate, targets.y.sum(-1), reduction="none")
    return -(targets.y * log_q).sum(-1) + covered * targets.allow_null


def auxiliary_loss(logits: Tensor, targets: Targets) -> Tensor:
    """[B]. Score: expected value and cumulative distribution. Noul: the Brier score."""
    mask, values = targets.mask, targets.values
    gap = logits.softmax(-1) - targets.y / targets.y.sum(-1, keepdim=True).clamp_min(1e-12)
    span = values.where(mask, -torch.inf).amax(-1) - values.where(mask, torch.inf).amin(-1)
    expected = ((gap * values).sum(-1) / span.where(span > 0, 1)).square()
    # Both cumulative sums are 1 from the last level on, so padding adds nothing.
    ranked = gap.cumsum(-1).square().sum(-1) / (mask.sum(-1) - 1).clamp_min(1)
    return (expected + ranked) * targets.is_score + gap[:, 0].square() * targets.is_noul


def decision_loss(logits: Tensor, gate: Tensor, targets: Targets) -> Tensor:
    auxiliary = AUXILIARY_WEIGHT * auxiliary_loss(logits, targets)
    return (main_loss(logits, gate, targets) + auxiliary).mean()
