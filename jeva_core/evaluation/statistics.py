"""Estimates with 95% confidence intervals, and the curves behind them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_Z = 1.959964
_RESAMPLES = 1000
_CONFIDENCE_BINS = 10


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    count: int


def proportion(hits: Sequence[bool]) -> Estimate | None:
    """With Wilson's interval, which stays honest at 0% and 100%."""
    if not (n := len(hits)):
        return None
    p, pull = sum(hits) / n, _Z**2 / n
    centre = (p + pull / 2) / (1 + pull)
    reach = _Z * math.sqrt(p * (1 - p) / n + pull / (4 * n)) / (1 + pull)
    return Estimate(p, max(0, min(p, centre - reach)), min(1, max(p, centre + reach)), n)


def bootstrap(statistic: Callable[..., Any], *columns: Sequence[Any]) -> Estimate | None:
    """With a seeded percentile interval. None where the statistic is undefined, which is NaN."""
    arrays, n = [np.array(column) for column in columns], len(columns[0])
    if not n or math.isnan(value := float(statistic(*arrays))):
        return None
    rng = np.random.default_rng(0)
    draws = (rng.integers(n, size=n) for _ in range(_RESAMPLES))
    values = [statistic(*(array[rows] for array in arrays)) for rows in draws]
    low, high = np.nanpercentile(values, [2.5, 97.5]).tolist()
    return Estimate(value, low, high, n)


def roc(scores: Array, positive: Array) -> tuple[Array, Array]:
    """False alarm and detection rates at every threshold. Tied scores move together."""
    order = np.argsort(-scores)
    last_of_tie = np.append(np.diff(scores[order]) != 0, True)
    found, alarms = (
        np.append(0, kind[order].cumsum()[last_of_tie]) for kind in (positive, ~positive)
    )
    return alarms / alarms[-1], found / found[-1]


def auroc(scores: Array, positive: Array) -> float:
    if positive.all() or not positive.any():
        return math.nan
    alarms, found = roc(scores, positive)
    return float(np.trapezoid(found, alarms))


def detection_at_5(scores: Array, positive: Array) -> float:
    """The most positives that a threshold finds with at most 5% false alarms."""
    if positive.all() or not positive.any():
        return math.nan
    alarms, found = roc(scores, positive)
    return float(found[alarms <= 0.05].max())


def reliability(confidence: Array, right: Array) -> tuple[Array, Array, Array]:
    """Mean confidence, accuracy and count, for each tenth of confidence that is not empty."""
    bins = np.minimum((confidence * _CONFIDENCE_BINS).astype(int), _CONFIDENCE_BINS - 1)
    counts = np.bincount(bins)
    used = counts > 0
    said, was = (np.bincount(bins, column)[used] / counts[used] for column in (confidence, right))
    return said, was, counts[used]


def calibration_error(confidence: Array, right: Array) -> float:
    said, was, counts = reliability(confidence, right)
    return float(np.average(abs(said - was), weights=counts))


def risk_coverage(confidence: Array, right: Array) -> tuple[Array, Array]:
    """The share answered, most confident first, and the error rate among those."""
    answered = np.arange(1, len(right) + 1)
    return answered / len(right), (
        ~right[np.argsort(-confidence, kind="stable")]
    ).cumsum() / answered


def correlation(x: Array, y: Array) -> float:
    return float(np.corrcoef(x, y)[0, 1]) if np.ptp(x) > 0 and np.ptp(y) > 0 else math.nan
