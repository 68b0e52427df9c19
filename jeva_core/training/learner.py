"""The forward pass of training: decisions in, loss out."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity

from jeva_core.model.head import Head
from jeva_core.model.stack import Outcome
from jeva_core.training.data import Decision
from jeva_core.training.loss import Targets, decision_loss
from jeva_core.training.vectors import Text, Vectors


class Learner(nn.Module):
    """Each distinct text of a batch goes through the backbone once."""

    def __init__(self, vectors: Vectors, teacher: Vectors | None = None, anchor: float = 0) -> None:
        super().__init__()
        self.model = vectors.model
        self._vectors, self._teacher, self._anchor = vectors, teacher, anchor

    def forward(self, decisions: Sequence[Decision]) -> Tensor:
        outcome, targets, drift = self.decide(decisions)
        return decision_loss(outcome.logits, outcome.gate, targets) + self._anchor * drift

    def decide(self, decisions: Sequence[Decision]) -> tuple[Outcome, Targets, Tensor]:
        """The outcome in each decision's own option order, and the drift from the teacher."""
        head, device = self.model.head, self.model.device
        targets = Targets.of(decisions, device)
        requests: dict[Text, int] = {}
        options: dict[Text, int] = {}
        rows = [
            requests.setdefault((d.type, d.instructions, d.state), len(requests)) for d in decisions
        ]
        columns = [
            options.setdefault((d.type, None, text), len(options))
            for d in decisions
            for text in d.texts
        ]
        index = torch.zeros_like(targets.mask, dtype=torch.long)  # [B, K], into `options`
        index[targets.mask] = torch.tensor(columns, device=device)
        index = index.where(targets.mask, index[:, :1])
        member = torch.zeros(len(rows), len(options), dtype=torch.bool, device=device)

        texts = [*requests, *options]
        z, memory = _project(head, self._vectors.pooled(texts), len(requests))
        shared = head.core(z[rows], memory, member.scatter_(1, index, True))
        scores, logits = (
            part.gather(1, index).masked_fill(~targets.mask, -torch.inf) for part in shared[:2]
        )
        drift = self._drift(texts, len(requests), torch.cat([z, memory[:, 0]]))
        return Outcome(scores, logits, shared.gate), targets, drift

    def _drift(self, texts: list[Text], requests: int, vectors: Tensor) -> Tensor:
        """Only choices are held: they rest on the likeness of texts that the backbone came with."""
        held = [at for at, text in enumerate(texts) if text[0] == "choice"]
        if self._teacher is None or not held:
            return vectors.new_zeros(())
        with torch.no_grad():
            pooled = self._teacher.pooled([texts[at] for at in held])
            z, memory = _project(self._teacher.model.head, pooled, sum(a < requests for a in held))
        return 1 - cosine_similarity(vectors[held], torch.cat([z, memory[:, 0]])).mean()


def _project(head: Head, pooled: Tensor, requests: int) -> tuple[Tensor, Tensor]:
    return head.request_vectors(pooled[:requests]), head.option_memory(pooled[requests:])
