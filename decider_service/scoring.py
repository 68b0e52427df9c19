"""Runs the decision stack over the questions of several requests at once."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from decider_service.option_sets import OptionSet
from jeva_client.errors import JevaError
from jeva_core.model.stack import DecisionStack

_MAX_PADDED_OPTIONS = 64  # a larger set gains less from company than it costs to copy


@dataclass(frozen=True, slots=True)
class Job:
    """One request."""

    stack: DecisionStack
    z: Tensor  # [questions, d]
    sets: list[OptionSet]


@dataclass(frozen=True, slots=True)
class Scored:
    logits: NDArray[np.float64]  # in the order of the set's labels
    gate: float


@torch.inference_mode()
def score(jobs: list[Job]) -> list[list[Scored]]:
    """Questions on one set share its memory; small sets that differ are padded into one batch."""
    asked = [(job.stack, *pair) for job in jobs for pair in zip(job.z, job.sets, strict=True)]
    groups: defaultdict[tuple[DecisionStack, int], list[int]] = defaultdict(list)
    for at, (stack, _, options) in enumerate(asked):
        large = len(options.labels) > _MAX_PADDED_OPTIONS
        groups[stack, id(options.memory) if large else 0].append(at)

    scored: dict[int, Scored] = {}
    for (stack, _), members in groups.items():
        z = torch.stack([asked[at][1] for at in members])
        results = _decide(stack, z, [asked[at][2] for at in members])
        scored.update(zip(members, results, strict=True))
    in_order = (scored[at] for at in range(len(asked)))
    return [[next(in_order) for _ in job.sets] for job in jobs]


def _decide(stack: DecisionStack, z: Tensor, sets: list[OptionSet]) -> list[Scored]:
    if all(options.memory is sets[0].memory for options in sets):
        outcome = stack(z, sets[0].memory)
    else:
        memory = pad_sequence([options.memory for options in sets], batch_first=True)
        counts = torch.tensor([len(options.labels) for options in sets], device=z.device)
        outcome = stack(z, memory, torch.arange(memory.shape[1], device=z.device) < counts[:, None])
    # In float64, so that thousands of probabilities still sum to 1 for a strict client.
    logits, scored = outcome.logits.cpu().double().numpy(), []
    for padded, gate, options in zip(logits, outcome.gate.tolist(), sets, strict=True):
        row = padded[: len(options.labels)]
        if not (np.isfinite(row).all() and np.isfinite(gate)):
            raise JevaError("the decision stack gave a non-finite score")
        if options.order:
            row[options.order] = row.copy()
        scored.append(Scored(row, gate))
    return scored
