"""Everything above the backbone: pooling, the two projections and the decision stack."""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from jeva_core.model.spec import HeadSpec
from jeva_core.model.stack import DecisionStack, identity


class Head(nn.Module):
    """Runs in float32, whatever the backbone's precision."""

    def __init__(self, spec: HeadSpec) -> None:
        super().__init__()
        self.spec = spec
        self.context_proj = identity(spec.hidden_size, spec.projection_dim)
        self.option_proj = identity(spec.hidden_size, spec.projection_dim)
        self.core = DecisionStack(spec)
        if spec.pooling == "attention":
            self.pool_query = nn.Parameter(torch.zeros(spec.hidden_size))  # starts as the mean

    def pool(self, hidden: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """[B, T, hidden], padded on the right, to [B, hidden] and each row's log weight, [B].

        The weight says how much a row counts among the windows of one long text.
        """
        hidden = hidden.float().masked_fill(~mask[..., None], 0)  # padding may hold NaN
        lengths = mask.sum(-1)
        match self.spec.pooling:
            case "attention":
                logits = (hidden @ self.pool_query).masked_fill(~mask, -torch.inf)
                return torch.einsum("bt,bth->bh", logits.softmax(-1), hidden), logits.logsumexp(-1)
            case "mean":
                pooled = hidden.sum(1) / lengths[:, None]
            case "cls":
                pooled = hidden[:, 0]
            case "last":
                pooled = hidden[torch.arange(len(hidden), device=hidden.device), lengths - 1]
        return pooled, lengths.log()

    def request_vectors(self, pooled: Tensor) -> Tensor:
        """[..., hidden] to z, [..., d]."""
        z: Tensor = self.context_proj(pooled)
        return normalize(z, dim=-1) if self.spec.normalize_state else z

    def option_memory(self, pooled: Tensor) -> Tensor:
        """[..., hidden] to [..., 1 + 2L, d]."""
        return self.core.option_memory(normalize(self.option_proj(pooled), dim=-1))
