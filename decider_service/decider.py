"""The one path that every request takes, whichever front end it came through."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from importlib.metadata import version
from typing import TypeVar

import safetensors.torch
import torch

from decider_service.answers import answer
from decider_service.banks import BankMemory, BankNames
from decider_service.cache import Cache
from decider_service.encoder_link import EncoderLink
from decider_service.memory import OptionMemory, unpack
from decider_service.option_sets import OptionSet, OptionSets
from decider_service.scoring import Job, Scored, score
from jeva_client import _limits
from jeva_client.errors import (
    DeadlineExceededError,
    ModelMismatchError,
    OverloadedError,
    UnavailableError,
)
from jeva_client.v1 import decider_pb2 as pb
from jeva_client.v1.model_pb2 import ModelInfo
from jeva_core.model.spec import HeadSpec
from jeva_core.model.stack import DecisionStack
from jeva_core.questions import Question, read_questions
from jeva_core.serving.batcher import Batcher

DEFAULT_TIMEOUT_SECONDS = 600
_OVERLOAD_PAUSE_SECONDS = 0.1
_MAX_BATCH_OPTIONS = 1 << 17
_MAX_QUEUE_OPTIONS = 1 << 23

Result = TypeVar("Result")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class DeciderSettings:
    device: torch.device
    max_cache_bytes: int
    truncate: bool = False  # for every request, whatever it says
    head_digest: str | None = None  # the only model to accept; None follows the encoder


@dataclass(frozen=True)
class Model:
    """All that belongs to one fingerprint. A request uses one of these from start to end."""

    info: ModelInfo
    width: int
    stack: DecisionStack
    sets: OptionSets

    @property
    def gate_per_logit(self) -> float:
        """How far the gate moves when the best logit moves by one."""
        return float(self.stack.tau_dec() / self.stack.tau_cov())


@dataclass(frozen=True, slots=True)
class Scores:
    """What the model makes of a request, before any calibration."""

    model: Model
    questions: list[Question]
    sets: list[OptionSet]
    scored: list[Scored]
    usage: pb.Usage
    timings_ms: dict[str, float]


async def patiently(attempt: Callable[[], Awaitable[Result]]) -> Result:
    """For bulk work, which slows down under overload where a single call is refused."""
    while True:
        try:
            return await attempt()
        except OverloadedError:
            await asyncio.sleep(_OVERLOAD_PAUSE_SECONDS)


class Decider:
    def __init__(self, encoder: str, settings: DeciderSettings) -> None:
        self.encoder = EncoderLink(encoder)
        self.bank_names = BankNames(self.encoder)
        self._settings = settings
        self._model: Model | None = None
        self._loading = asyncio.Lock()
        self._batcher = Batcher("decider", score, _MAX_BATCH_OPTIONS, _MAX_QUEUE_OPTIONS)

    async def decide(self, request: pb.DecideRequest, timeout: float | None) -> pb.DecideResponse:
        started = time.monotonic()
        scores = await self.score(request, timeout)
        info = scores.model.info
        each = zip(scores.questions, scores.sets, scores.scored, strict=True)
        return pb.DecideResponse(
            answers=[answer(*one, info.fingerprint) for one in each],
            model=info.name,
            fingerprint=info.fingerprint,
            usage=scores.usage,
            timings_ms=scores.timings_ms | {"total": (time.monotonic() - started) * 1e3},
        )

    async def score(self, request: pb.DecideRequest, timeout: float | None) -> Scores:
        deadline = _deadline(timeout)
        questions = read_questions(request)
        try:
            model = self._model or await self._follow_encoder(deadline)
            return await self._score(model, request, questions, deadline)
        except (UnavailableError, ModelMismatchError):
            # The encoder restarted, perhaps with another model: nothing of the first try is kept.
            await self.encoder.reconnect()
            model = await self._follow_encoder(deadline)
            return await self._score(model, request, questions, deadline)

    async def model(self) -> Model:
        return self._model or await self._follow_encoder(_deadline(None))

    async def info(self, timeout: float | None) -> pb.GetInfoResponse:
        model = await self._follow_encoder(_deadline(timeout))
        return pb.GetInfoResponse(
            model=model.info,
            limits=pb.Limits(
                max_message_bytes=_limits.MAX_MESSAGE_BYTES,
                max_questions=_limits.MAX_QUESTIONS,
                max_options=_limits.MAX_OPTIONS,
                max_characters=_limits.MAX_CHARACTERS,
            ),
            device=str(self._settings.device),
            version=version("jeva-services"),
        )

    async def wait_for_encoder(self) -> None:
        told = False
        while self._model is None:
            try:
                await self._follow_encoder(_deadline(60))
            except (UnavailableError, DeadlineExceededError):
                if not told:
                    _log.warning("waiting for %s", self.encoder.name)
                    told = True
                await asyncio.sleep(0.2)

    async def close(self) -> None:
        await self._batcher.close()
        await self.encoder.close()

    async def _score(
        self, model: Model, request: pb.DecideRequest, questions: list[Question], deadline: float
    ) -> Scores:
        started = time.monotonic()
        # The state goes first: if it is too long, no option is encoded in vain.
        truncate = request.truncate or self._settings.truncate
        state = await self.encoder.state(
            model.info.fingerprint, request.state, questions, truncate, deadline
        )
        encoded_at = time.monotonic()
        sets, encoded = await model.sets.of(questions, deadline)
        fetched_at = time.monotonic()
        options = sum(len(one.labels) for one in sets)
        z = unpack(state.vectors, [model.width], self._settings.device)
        done = await self._batcher.submit(Job(model.stack, z, sets), options)
        return Scores(
            model,
            questions,
            sets,
            done.result,
            usage=pb.Usage(
                input_tokens=state.input_tokens,
                encoded_options=encoded,
                cached_options=options - encoded,
                truncated_tokens=state.truncated_tokens,
            ),
            timings_ms={
                **state.timings_ms,
                "encode_state": (encoded_at - started) * 1e3,
                "option_memory": (fetched_at - encoded_at) * 1e3,
                "decider_queue": done.queue_ms,
                "stack": done.run_ms,
            },
        )

    async def _follow_encoder(self, deadline: float) -> Model:
        """The encoder's model. A new one starts with its own stack and an empty cache."""
        served = await self.encoder.model(deadline)
        fingerprint, settings = served.model.fingerprint, self._settings
        if settings.head_digest not in (None, served.head_digest):
            raise ModelMismatchError(
                f"{self.encoder.name} serves {served.model.name} with the fingerprint "
                f"{fingerprint}, which is not the decider's --model"
            )
        async with self._loading:
            if self._model is None or self._model.info.fingerprint != fingerprint:
                spec = HeadSpec.model_validate_json(served.head_json)
                weights = await self.encoder.stack(fingerprint, deadline)
                stack = await asyncio.to_thread(_load_stack, spec, weights, settings.device)
                cache = Cache(settings.max_cache_bytes)
                parts = self.encoder, fingerprint, spec.memory_shape, settings.device, cache
                sets = OptionSets(OptionMemory(*parts), self.bank_names, BankMemory(*parts))
                if self._model:
                    _log.warning("the encoder's model changed; now serving %s", fingerprint)
                self._model = Model(served.model, spec.projection_dim, stack, sets)
            return self._model


def _deadline(timeout: float | None) -> float:
    return time.monotonic() + (DEFAULT_TIMEOUT_SECONDS if timeout is None else timeout)


def _load_stack(spec: HeadSpec, weights: bytes, device: torch.device) -> DecisionStack:
    stack = DecisionStack(spec)
    stack.load_state_dict(safetensors.torch.load(weights))
    return stack.to(device).requires_grad_(False)
