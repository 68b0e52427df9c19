"""Inline options on the decider's device: whole sets, single options, and fetching the rest."""

import asyncio
import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor

from decider_service.cache import Cache
from decider_service.encoder_link import EncoderLink
from jeva_core.questions import DecisionType, Question

_INLINE_OPTIONS = 512  # assembling more would hold up the event loop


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
        cache: Cache,
    ) -> None:
        self._encoder, self._fingerprint = encoder, fingerprint
        self._shape, self._device = shape, device
        self._cache = cache

    async def sets(
        self, questions: Sequence[Question], deadline: float
    ) -> tuple[list[Tensor], int]:
        """Each question's memory by sorted text, and how many options the backbone read."""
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
            self._cache.put(key, sets[key], sets[key].nbytes)
        return [sets[key] for key in keys], encoded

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
                    self._cache.put(_key(type, text), held[text], row.nbytes)
        return held, encoded


def _key(type: DecisionType, content: str | list[str]) -> bytes:
    return hashlib.sha256((type + json.dumps(content)).encode()).digest()
