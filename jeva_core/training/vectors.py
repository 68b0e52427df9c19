"""Pooled backbone vectors by text, remembered for as long as the backbone cannot change."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import normalize

from jeva_core.model.jeva import JevaModel
from jeva_core.model.text import Tokens
from jeva_core.questions import DecisionType

# A request is (type, instructions, state); an option is (type, None, text).
Text = tuple[DecisionType, str | None, str]


class Vectors:
    def __init__(self, model: JevaModel, frozen: bool, truncate: bool) -> None:
        self.model = model
        self.frozen = frozen
        self._truncate = truncate
        self._tokens: dict[Text, Tokens] = {}
        self._pooled: dict[Text, Tensor] = {}

    def tokens(self, text: Text) -> Tokens:
        if text not in self._tokens:
            type, instructions, body = text
            reader = self.model.reader
            self._tokens[text] = (
                reader.option(type, body)
                if instructions is None
                else reader.request(type, instructions, body, self._truncate)
            )
        return self._tokens[text]

    def pooled(self, texts: Sequence[Text]) -> Tensor:
        if not self.frozen:
            return self.model.pooled([self.tokens(text) for text in texts])
        if new := [text for text in texts if text not in self._pooled]:
            with torch.no_grad():
                rows = self.model.pooled([self.tokens(text) for text in new])
            self._pooled.update(zip(new, rows, strict=True))
        return torch.stack([self._pooled[text] for text in texts])

    def nearest(self, labels: list[str]) -> dict[str, list[str]]:
        """For each label, the few that the model finds most like it."""
        with torch.no_grad():
            pooled = self.pooled([("choice", None, label) for label in labels])
            u = normalize(self.model.head.option_proj(pooled), dim=-1)
        ranks = torch.cat([(rows @ u.T).topk(min(7, len(u))).indices for rows in u.split(1024)])
        return {
            label: [labels[at] for at in near if labels[at] != label]
            for label, near in zip(labels, ranks.tolist(), strict=True)
        }
