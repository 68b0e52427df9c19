"""Fits a bank's temperature and gate, and picks a threshold with a bound on its error rate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import logsigmoid

from decider_service.scoring import Scored
from jeva_client.errors import InvalidRequestError
from jeva_client.v1.bank_pb2 import Calibration, CalibrationCheck
from jeva_core.model.fitting import minimise

MIN_TEXTS = 20
_RISK = 0.05  # the chance, over the draw of the labelled texts, that the bound is wrong
_KEPT_LOGITS = 256  # of each text; the rest are summarised
_HELD_OUT_SHARE = 0.2
_FIT_SHARE = 0.25  # when a threshold needs texts of its own
_SIMULATED_NULL_SHARE = 0.1


@dataclass(frozen=True, slots=True)
class Observation:
    """One text's uncalibrated output, in a size that does not grow with the bank."""

    logits: NDArray[np.float64]  # best first
    counts: NDArray[np.int32]  # how many options each one stands for
    gate: float
    right_logit: float | None  # None: no option fits
    best_is_right: bool
    gate_without_right: float

    @classmethod
    def of(cls, scored: Scored, right: int | None, gate_per_logit: float) -> "Observation":
        ranked = -np.sort(-scored.logits)
        rest = ranked[_KEPT_LOGITS:]
        groups = np.array_split(rest, min(len(rest), _KEPT_LOGITS)) if len(rest) else []
        best = bool(scored.logits.argmax() == right)
        drop = ranked[0] - ranked[1] if best and len(ranked) > 1 else 0
        return cls(
            np.append(ranked[:_KEPT_LOGITS], [group.mean() for group in groups]),
            np.array([1] * len(ranked[:_KEPT_LOGITS]) + [*map(len, groups)], np.int32),
            scored.gate,
            None if right is None else scored.logits[right],
            best,
            scored.gate - drop * gate_per_logit,
        )


class _Sample:
    """`fit` is the log temperature, the log of the gate's scale, and the gate's shift."""

    def __init__(self, observations: Sequence[Observation]) -> None:
        def column(values: list[object]) -> Tensor:
            return torch.tensor(np.array(values, dtype=float))

        self.logits = column([o.logits for o in observations])
        self.log_counts = column([observations[0].counts]).log()
        self.gate = column([o.gate for o in observations])
        self.gate_without_right = column([o.gate_without_right for o in observations])
        self.right_logit = column([o.right_logit or 0 for o in observations])
        self.fits = torch.tensor([o.right_logit is not None for o in observations])
        self.best_is_right = torch.tensor([o.best_is_right for o in observations])

    def _log_total(self, fit: Tensor) -> Tensor:
        return (self.logits / fit[0].exp() + self.log_counts).logsumexp(-1)

    def losses(self, fit: Tensor) -> Tensor:
        gate = self.gate * fit[1].exp() + fit[2]
        log_q = self.right_logit / fit[0].exp() - self._log_total(fit)
        return -torch.where(self.fits, log_q + logsigmoid(gate), logsigmoid(-gate))

    def simulated_null_losses(self, fit: Tensor) -> Tensor:
        return -logsigmoid(-(self.gate_without_right * fit[1].exp() + fit[2]))

    def confidence(self, fit: Tensor) -> Tensor:
        """p of the best option, or -1 where the gate abstains by itself."""
        covered = (self.gate * fit[1].exp() + fit[2]).sigmoid()
        best = covered * (self.logits[:, 0] / fit[0].exp() - self._log_total(fit)).exp()
        return best.where(best > 1 - covered, -1)

    def tally(self, fit: Tensor, threshold: float) -> tuple[int, int]:
        """Texts answered, and errors among them."""
        answered = self.confidence(fit) >= threshold
        return int(answered.sum()), int((answered & ~self.best_is_right).sum())


def calibrate(
    observations: Sequence[Observation], max_error: float | None, simulate_nulls: bool
) -> tuple[Calibration, CalibrationCheck]:
    """Fitting, choosing the threshold and checking each get texts of their own."""
    order = np.random.default_rng(0).permutation(len(observations))
    shuffled = [observations[at] for at in order]
    held = round(_HELD_OUT_SHARE * len(order))
    split = held + round(_FIT_SHARE * len(order)) if max_error else len(order)
    held_out, fitting = _Sample(shuffled[:held]), _Sample(shuffled[held:split])

    fit, threshold, bound = _fit(fitting, simulate_nulls), 0.0, None
    if max_error:
        threshold, bound = _threshold(fit, fitting, _Sample(shuffled[split:]), max_error)
    answered, errors = held_out.tally(fit, threshold)
    return Calibration(
        temperature=fit[0].exp().item(),
        gate_scale=fit[1].exp().item(),
        gate_shift=fit[2].item(),
        threshold=threshold,
        max_error=max_error or 0,
    ), CalibrationCheck(
        texts=held,
        answered=answered,
        errors=errors,
        loss_before=held_out.losses(torch.zeros_like(fit)).mean().item(),
        loss_after=held_out.losses(fit).mean().item(),
        error_bound=bound,
    )


def _fit(sample: _Sample, simulate_nulls: bool) -> Tensor:
    def loss(fit: Tensor) -> Tensor:
        total = sample.losses(fit).sum()
        if simulate_nulls:  # with no null at all, the best gate would be one that never closes
            total = total + _SIMULATED_NULL_SHARE * sample.simulated_null_losses(fit).sum()
        return total

    return minimise(loss, size=3, rows=len(sample.gate), like=sample.gate)


def _threshold(fit: Tensor, fitting: _Sample, testing: _Sample, rate: float) -> tuple[float, float]:
    """Fixed-sequence testing: ever lower thresholds, until one fails an exact binomial test.

    The sequence comes from `fitting` alone, which is why no correction for many tests is due.
    """
    confidence = fitting.confidence(fit)
    order = confidence.argsort(descending=True)[: int((confidence >= 0).sum())]
    steps = [*confidence[order].tolist(), 0.0]
    # Start where a pass is likeliest: early tests have few texts, and late ones many errors.
    expected = ((1 - confidence[order]) + ~fitting.best_is_right[order]).cumsum(0) / 2
    answered = torch.arange(1, len(order) + 1)
    start = int(((rate * answered - expected) / answered.sqrt()).argmax()) if len(order) else 0

    passed = None
    for threshold in [*steps[start : -1 : max(1, len(steps) // 100)], 0.0]:
        count, errors = testing.tally(fit, threshold)
        if (bound := upper_bound(errors, count)) > rate:
            break
        passed = threshold, bound
    if passed is None:
        raise InvalidRequestError(
            f"no threshold can be shown to keep errors under {rate:.1%}: at the most promising, "
            f"{errors:,} of {count:,} answers were wrong, which proves only {bound:.1%}. Give more "
            "labelled texts, add examples to the bank, or allow more errors"
        )
    return passed


def upper_bound(errors: int, count: int) -> float:
    """Clopper and Pearson's one-sided limit on an error rate."""
    if errors == count:
        return 1.0
    k = np.arange(errors + 1)
    log_ways = np.append(0, np.log((count - k[:-1]) / k[1:]).cumsum())
    low, high = errors / count, 1.0
    for _ in range(40):
        rate = (low + high) / 2
        chance = np.exp(log_ways + k * math.log(rate) + (count - k) * math.log1p(-rate)).sum()
        low, high = (rate, high) if chance > _RISK else (low, rate)
    return high
