"""The paper's measures, and calibration, over a list of outcomes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from jeva_core.evaluation import statistics
from jeva_core.evaluation.outcomes import Outcome
from jeva_core.evaluation.statistics import Estimate, bootstrap, proportion

_MAX_EXACT_SIZES = 8  # more option counts than this are grouped, up to powers of two


@dataclass(frozen=True)
class Measure:
    key: str
    title: str
    estimate: Estimate
    percent: bool

    def cells(self) -> tuple[str, str, str, str]:
        """The title, value, interval and count, as a table shows them."""
        form, e = ".2%" if self.percent else ".4g", self.estimate
        return self.title, f"{e.value:{form}}", f"{e.low:{form}} to {e.high:{form}}", f"{e.count:,}"


HEADINGS = ("measure", "value", "95% interval", "decisions")
_Found = Iterator[tuple[str, str, Estimate | None, bool]]


def measure(outcomes: Sequence[Outcome]) -> list[Measure]:
    """Those that the data defines: no null AUROC without null cases, and so on."""
    parts = (_accuracy, _null, _noul, _score, _order, _by_size)
    found = (row for part in parts for row in part(outcomes))
    return [Measure(key, title, value, percent) for key, title, value, percent in found if value]


def null_columns(outcomes: Sequence[Outcome]) -> tuple[list[float], list[bool]]:
    """p_null, and whether nothing fitted, for the decisions that could abstain."""
    gated = [o for o in outcomes if o.first.null_probability is not None]
    return [o.first.null_probability or 0 for o in gated], [o.gold.label is None for o in gated]


def confidence_columns(outcomes: Sequence[Outcome]) -> tuple[list[float], list[bool]]:
    return [o.first.confidence for o in outcomes], [o.right for o in outcomes]


def _of_type(outcomes: Sequence[Outcome], type: str) -> list[Outcome]:
    return [outcome for outcome in outcomes if outcome.gold.question.type == type]


def _accuracy(outcomes: Sequence[Outcome]) -> _Found:
    yield "accuracy", "Accuracy, null included", proportion([o.right for o in outcomes]), True
    for type in ("choice", "noul", "score"):
        hits = [o.right for o in _of_type(outcomes, type)]
        yield f"{type}_accuracy", f"{type.title()} accuracy", proportion(hits), True
    error = bootstrap(statistics.calibration_error, *confidence_columns(outcomes))
    yield "calibration_error", "Calibration error", error, True


def _null(outcomes: Sequence[Outcome]) -> _Found:
    columns = null_columns(outcomes)
    yield "null_auroc", "Null AUROC", bootstrap(statistics.auroc, *columns), True
    detection = bootstrap(statistics.detection_at_5, *columns)
    yield "null_detection_at_5", "Nulls found at 5% false alarms", detection, True


def _noul(outcomes: Sequence[Outcome]) -> _Found:
    gaps = [o.first.p[1] - o.gold.target.get("true", 0) for o in _of_type(outcomes, "noul")]
    yield "noul_brier", "Noul Brier score", bootstrap(lambda e: np.mean(e**2), gaps), False


def _score(outcomes: Sequence[Outcome]) -> _Found:
    said, was = [], []
    for outcome in _of_type(outcomes, "score"):
        question = outcome.gold.question
        values = np.array(question.values or range(len(question.labels)), dtype=float)
        said.append(outcome.first.p[:-1] @ values)
        was.append(sum(p * values[int(level)] for level, p in outcome.gold.target.items()))
    yield "score_mae", "Score MAE", bootstrap(lambda x, y: np.mean(abs(x - y)), said, was), False
    rmse = bootstrap(lambda x, y: np.sqrt(np.mean((x - y) ** 2)), said, was)
    yield "score_rmse", "Score RMSE", rmse, False
    correlation = bootstrap(statistics.correlation, said, was)
    yield "score_correlation", "Score correlation", correlation, False


def _order(outcomes: Sequence[Outcome]) -> _Found:
    tried = [outcome for outcome in outcomes if outcome.reordered]
    flips = [any(other.label != o.first.label for other in o.reordered) for o in tried]
    yield "flip_rate", "Choices that flip when reordered", proportion(flips), True
    always = [o.right and not flipped for o, flipped in zip(tried, flips, strict=True)]
    yield "all_order_accuracy", "Choices right in every order", proportion(always), True
    moved = [np.mean([abs(r.p - o.first.p).sum() / 2 for r in o.reordered]) for o in tried]
    yield "total_variation", "Total variation when reordered", bootstrap(np.mean, moved), False


def _by_size(outcomes: Sequence[Outcome]) -> _Found:
    choices = [(len(o.first.p) - 1, o.right) for o in _of_type(outcomes, "choice")]
    exact = len({size for size, _ in choices}) <= _MAX_EXACT_SIZES
    groups: dict[int, list[tuple[int, bool]]] = {}
    for size, right in sorted(choices):
        groups.setdefault(size if exact else (size - 1).bit_length(), []).append((size, right))
    for group in groups.values():
        sizes = "-".join(dict.fromkeys((str(group[0][0]), str(group[-1][0]))))
        hits = proportion([right for _, right in group])
        yield f"accuracy_k{sizes}", f"Choice accuracy at K={sizes}", hits, True
