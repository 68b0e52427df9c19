"""Runs tokenized text through the model, in batches shared by all callers."""

import asyncio
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass

import torch

from jeva_client.errors import JevaError
from jeva_core.model.jeva import JevaModel
from jeva_core.model.text import Tokens
from jeva_core.questions import DecisionType
from jeva_core.serving.batcher import Batcher

_LIVE_SECONDS = 2
_INLINE_CHARACTERS = 2000  # tokenizing less than this takes no longer than a hop to a thread


@dataclass(frozen=True, slots=True)
class _Job:
    texts: Sequence[Tokens]
    as_options: bool


@dataclass(frozen=True, slots=True)
class EncodedState:
    vectors: bytes
    input_tokens: int
    truncated_tokens: int
    timings_ms: dict[str, float]


def non_finite(what: str) -> JevaError:
    return JevaError(f"the model gave a non-finite vector for {what}")


class Encoder:
    def __init__(self, model: JevaModel, max_queue_tokens: int) -> None:
        self.model = model
        self._batcher = Batcher("encoder", self._run, model.max_batch_tokens, max_queue_tokens)
        self._last_state = -math.inf

    @property
    def is_live(self) -> bool:
        """Whether requests have been coming in, which option work should make way for."""
        return time.perf_counter() - self._last_state < _LIVE_SECONDS

    async def state(
        self, state: str, prompts: Sequence[tuple[DecisionType, str]], truncate: bool
    ) -> EncodedState:
        def tokenize() -> list[Tokens]:
            return [self.model.reader.request(*prompt, state, truncate) for prompt in prompts]

        started = self._last_state = time.perf_counter()
        short = sum(len(state) + len(question) for _, question in prompts) <= _INLINE_CHARACTERS
        texts = tokenize() if short else await asyncio.to_thread(tokenize)
        tokenize_ms = (time.perf_counter() - started) * 1e3
        done = await self._batcher.submit(_Job(texts, False), sum(text.cost for text in texts))
        if None in done.result:
            raise non_finite("the state")
        return EncodedState(
            b"".join(filter(None, done.result)),
            sum(text.count for text in texts),
            sum(text.truncated for text in texts),
            {"tokenize": tokenize_ms, "encoder_queue": done.queue_ms, "backbone": done.run_ms},
        )

    async def options(self, texts: Sequence[Tokens]) -> list[bytes | None]:
        """The memory of each option; None where it is not finite."""
        done = await self._batcher.submit(_Job(texts, True), sum(text.cost for text in texts))
        return done.result

    async def close(self) -> None:
        await self._batcher.close()

    @torch.inference_mode()
    def _run(self, jobs: list[_Job]) -> list[list[bytes | None]]:
        head = self.model.head
        pooled = self.model.pooled([text for job in jobs for text in job.texts])
        results = []
        for job, rows in zip(jobs, pooled.split([len(job.texts) for job in jobs]), strict=True):
            vectors = head.option_memory(rows) if job.as_options else head.request_vectors(rows)
            vectors = vectors.flatten(1).cpu()
            each = zip(vectors.numpy(), vectors.isfinite().all(1).tolist(), strict=True)
            results.append([row.tobytes() if finite else None for row, finite in each])
        return results
