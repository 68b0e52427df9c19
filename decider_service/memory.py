"""Option memory on the decider's device: whole sets, single options, and fetching the rest."""

import asyncio
import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from decider_service.cache import TensorCache
from decider_service.encoder_link import EncoderLink
from jeva_core.questions import DecisionType, Question

_INLINE_OPTIONS = 512  # assembling more would hold up the event loop


@dataclass(frozen=True, slots=True)
class OptionSet:
    """In the order of the sorted texts, so that the caller's order cannot reach any number."""

    memory: Tensor  # [N, 1 + 2L, d]
    order: list[int]  # for each row, its position in the question


def unpack(packed: bytes, shape: Sequence[int], device: torch.device) -> Tensor:
    return torch.frombuffer(bytearray(packed), dtype=torch.float32).view(-1, *shape).to(device)


class OptionMemory:
    """Of one fingerprint."""

    def __init__(
        self,
        encoder: EncoderLink,
        fingerprint: str,
        shape: tuple[int, int],
        device: torch.device,
        max_bytes: int,
    ) -> None:
        self._encoder, self._fingerprint = encoder, fingerprint
        self._shape, self._device = shape, device
        self._cache = TensorCache(max_bytes)

    async def sets(
        self, questions: Sequence[Question], deadline: float
    ) -> tuple[list[OptionSet], int]:
        """Each question's set, and how many options went through the backbone for them."""
        orders = [sorted(range(len(q.texts)), key=q.texts.__getitem__) for q in questions]
        keys = [_key(q.type, sorted(q.texts)) for q in questions]
        sets = {key: memory for key in keys if (memory := self._cache.get(key)) is not None}
        lacking = {key: q for key, q in zip(keys, questions, strict=True) if key not in sets}

        wanted: defaultdict[DecisionType, set[str]] = defaultdict(set)
        for question in lacking.values():
            wanted[question.type].update(question.texts)
        options: dict[DecisionType, dict[str, Tensor]] = {}
        encoded = 0
        for type, texts in wanted.items():
            options[type], count = await self._options(type, sorted(texts), deadline)
            encoded += count

        for key, question in lacking.items():
            rows = [options[question.type][text] for text in sorted(question.texts)]
            small = len(rows) <= _INLINE_OPTIONS
            sets[key] = torch.stack(rows) if small else await asyncio.to_thread(torch.stack, rows)
            self._cache.put(key, sets[key])
        return [OptionSet(sets[key], at) for key, at in zip(keys, orders, strict=True)], encoded

    async def _options(
        self, type: DecisionType, texts: list[str], deadline: float
    ) -> tuple[dict[str, Tensor], int]:
        held = {
            text: row for text in texts if (row := self._cache.get(_key(type, text))) is not None
        }
        encoded = 0
        if missing := [text for text in texts if text not in held]:
            arriving = iter(missing)
            async for page in self._encoder.options(self._fingerprint, type, missing, deadline):
                encoded += page.encoded_options
                rows = unpack(page.memory, self._shape, self._device)
                for row, text in zip(rows, arriving, strict=False):
                    held[text] = row.clone()
                    self._cache.put(_key(type, text), held[text])
        return held, encoded


def _key(type: DecisionType, content: str | list[str]) -> bytes:
    return hashlib.sha256((type + json.dumps(content)).encode()).digest()
