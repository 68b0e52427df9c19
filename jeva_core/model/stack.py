"""The decision stack and coverage gate of Qi Li and Xinchao Wang, arXiv 2610.18773.

Shapes: B decisions, N options, d = projection_dim, H heads of width w, L blocks.
Parameter names follow the authors' checkpoints.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, silu, softplus

from jeva_core.model.spec import HeadSpec


class Outcome(NamedTuple):
    scores: Tensor  # [B, N] s; -inf where masked
    logits: Tensor  # [B, N] s / tau_dec, so q = softmax(logits)
    gate: Tensor  # [B] g, so p_null = sigmoid(-g)


class Temperature(nn.Module):
    def __init__(self, start: float, minimum: float) -> None:
        super().__init__()
        self.minimum = minimum
        self.raw = nn.Parameter(torch.zeros(()))
        self.set(start)

    def forward(self) -> Tensor:
        return self.minimum + softplus(self.raw)

    def set(self, value: float) -> None:
        nn.init.constant_(self.raw, math.log(math.expm1(max(value - self.minimum, 1e-6))))


def identity(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, outputs, bias=False)
    nn.init.eye_(layer.weight)
    return layer


class FeedForward(nn.Module):
    def __init__(self, d: int, width: int) -> None:
        super().__init__()
        self.gate_proj = nn.Linear(d, width, bias=False)
        self.up_proj = nn.Linear(d, width, bias=False)
        self.down_proj = nn.Linear(width, d, bias=False)
        nn.init.zeros_(self.down_proj.weight)

    def forward(self, n: Tensor) -> Tensor:
        out: Tensor = self.down_proj(silu(self.gate_proj(n)) * self.up_proj(n))
        return out


class Block(nn.Module):
    def __init__(self, spec: HeadSpec) -> None:
        super().__init__()
        d = spec.projection_dim
        self.heads = (spec.decision_num_heads, -1)
        self.scale = 1 / math.sqrt(spec.decision_depth)
        self.q_proj, self.k_proj, self.v_proj, self.o_proj = (identity(d, d) for _ in range(4))
        self.ffn = FeedForward(d, round(d * spec.decision_ffn_ratio))
        self.ffn_norm = nn.RMSNorm(d, eps=1e-6)
        self.tau_set = Temperature(0.15, spec.min_temperature)
        self.gamma = nn.Parameter(torch.tensor(0.6).logit())

    def keys_and_values(self, u: Tensor) -> tuple[Tensor, Tensor]:
        k = normalize(self.k_proj(u).unflatten(-1, self.heads), dim=-1)
        return k.flatten(-2), self.v_proj(u)  # [..., d] each

    def forward(self, z: Tensor, k: Tensor, v: Tensor, bias: Tensor) -> Tensor:
        each = "b" if k.dim() == 3 else ""  # a set for each decision, or one for all
        k, v = k.unflatten(-1, self.heads), v.unflatten(-1, self.heads)  # [(B,) N, H, w]
        tau = self.tau_set()
        q = normalize(self.q_proj(z).unflatten(-1, self.heads), dim=-1)  # [B, H, w]
        a = (torch.einsum(f"bhw,{each}nhw->bhn", q / tau, k) + bias[:, None]).softmax(-1)
        read = torch.einsum(f"bhn,{each}nhw->bhw", a, v).flatten(-2)  # [B, d]
        z = z + tau * self.gamma.sigmoid() * self.scale * self.o_proj(read)
        out: Tensor = z + self.scale * self.ffn(self.ffn_norm(z))
        return out


class DecisionStack(nn.Module):
    def __init__(self, spec: HeadSpec) -> None:
        super().__init__()
        self.blocks = nn.ModuleList(Block(spec) for _ in range(spec.decision_depth))
        self.final_norm = (
            nn.RMSNorm(spec.projection_dim, eps=1e-6) if spec.decision_final_norm else nn.Identity()
        )
        self.tau_dec = Temperature(0.1, spec.min_temperature)
        self.tau_cov = Temperature(0.1, spec.min_temperature)
        self.coverage_bias = nn.Parameter(torch.zeros(()))

    def option_memory(self, u: Tensor) -> Tensor:
        """[..., d] to [..., 1 + 2L, d]: u, then K and V of each block. Free of any request."""
        rows = [u]
        for block in self.blocks:
            assert isinstance(block, Block)
            rows += block.keys_and_values(u)
        return torch.stack(rows, dim=-2)

    def forward(self, z: Tensor, memory: Tensor, mask: Tensor | None = None) -> Outcome:
        """z is [B, d]. memory is [B, N, 1 + 2L, d], or [N, 1 + 2L, d] when all share one set.

        mask is [B, N], and true for the options that each decision really has.
        """
        bias = z.new_zeros(1, 1) if mask is None else torch.where(mask, 0.0, -math.inf)
        u, *rows = memory.unbind(-2)
        for block, k, v in zip(self.blocks, rows[::2], rows[1::2], strict=True):
            z = block(z, k, v, bias)
        z = self.final_norm(z)
        s = z @ u.T if u.dim() == 2 else torch.einsum("bd,bnd->bn", z, u)  # [B, N]
        # The mask goes on after the division: -inf / tau has no finite gradient.
        scores, logits = s + bias, s / self.tau_dec() + bias
        return Outcome(scores, logits, (scores.amax(-1) - self.coverage_bias) / self.tau_cov())
