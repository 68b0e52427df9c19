"""The one path that every request takes, whichever front end it came through."""

import asyncio
import logging
import time
from dataclasses import dataclass
from importlib.metadata import version

import safetensors.torch
import torch

from decider_service.answers import answer
from decider_service.encoder_link import EncoderLink
from decider_service.memory import OptionMemory, unpack
from decider_service.scoring import Job, score
from jeva_client import _limits
from jeva_client.errors import DeadlineExceededError, ModelMismatchError, UnavailableError
from jeva_client.v1 import decider_pb2 as pb
from jeva_client.v1.model_pb2 import ModelInfo
from jeva_core.model.spec import HeadSpec
from jeva_core.model.stack import DecisionStack
from jeva_core.questions import Question, read_questions
from jeva_core.serving.batcher import Batcher

DEFAULT_TIMEOUT_SECONDS = 600
_MAX_BATCH_OPTIONS = 1 << 17
_MAX_QUEUE_OPTIONS = 1 << 23

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class DeciderSettings:
    device: torch.device
    max_cache_bytes: int
    truncate: bool = False  # for every request, whatever it says
    head_digest: str | None = None  # the only model to accept; None follows the encoder


@dataclass(frozen=True)
class _Model:
    """All that belongs to one fingerprint. A request uses one of these from start to end."""

    info: ModelInfo
    width: int
    stack: DecisionStack
    memory: OptionMemory


class Decider:
    def __init__(self, encoder: str, settings: DeciderSettings) -> None:
        self._encoder = EncoderLink(encoder)
        self._settings = settings
        self._model: _Model | None = None
        self._loading = asyncio.Lock()
        self._batcher = Batcher("decider", score, _MAX_BATCH_OPTIONS, _MAX_QUEUE_OPTIONS)

    async def decide(self, request: pb.DecideRequest, timeout: float | None) -> pb.DecideResponse:
        started = time.monotonic()
        deadline = _deadline(timeout)
        questions = read_questions(request)
        try:
            model = self._model or await self._follow_encoder(deadline)
            response = await self._decide(model, request, questions, deadline)
        except (UnavailableError, ModelMismatchError):
            # The encoder restarted, perhaps with another model: nothing of the first try is kept.
            await self._encoder.reconnect()
            model = await self._follow_encoder(deadline)
            response = await self._decide(model, request, questions, deadline)
        response.timings_ms["total"] = (time.monotonic() - started) * 1e3
        return response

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
                    _log.warning("waiting for %s", self._encoder.name)
                    told = True
                await asyncio.sleep(0.2)

    async def close(self) -> None:
        await self._batcher.close()
        await self._encoder.close()

    async def _decide(
        self, model: _Model, request: pb.DecideRequest, questions: list[Question], deadline: float
    ) -> pb.DecideResponse:
        started = time.monotonic()
        # The state goes first: if it is too long, no option is encoded in vain.
        truncate = request.truncate or self._settings.truncate
        state = await self._encoder.state(
            model.info.fingerprint, request.state, questions, truncate, deadline
        )
        encoded_at = time.monotonic()
        sets, encoded = await model.memory.sets(questions, deadline)
        fetched_at = time.monotonic()
        options = sum(len(question.texts) for question in questions)
        z = unpack(state.vectors, [model.width], self._settings.device)
        done = await self._batcher.submit(Job(model.stack, z, sets), options)
        return pb.DecideResponse(
            answers=map(answer, questions, done.result),
            model=model.info.name,
            fingerprint=model.info.fingerprint,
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

    async def _follow_encoder(self, deadline: float) -> _Model:
        """The encoder's model. A new one starts with its own stack and an empty cache."""
        served = await self._encoder.model(deadline)
        fingerprint, settings = served.model.fingerprint, self._settings
        if settings.head_digest not in (None, served.head_digest):
            raise ModelMismatchError(
                f"{self._encoder.name} serves {served.model.name} with the fingerprint "
                f"{fingerprint}, which is not the decider's --model"
            )
        async with self._loading:
            if self._model is None or self._model.info.fingerprint != fingerprint:
                spec = HeadSpec.model_validate_json(served.head_json)
                weights = await self._encoder.stack(fingerprint, deadline)
                stack = await asyncio.to_thread(_load_stack, spec, weights, settings.device)
                memory = OptionMemory(
                    self._encoder,
                    fingerprint,
                    spec.memory_shape,
                    settings.device,
                    settings.max_cache_bytes,
                )
                if self._model:
                    _log.warning("the encoder's model changed; now serving %s", fingerprint)
                self._model = _Model(served.model, spec.projection_dim, stack, memory)
            return self._model


def _deadline(timeout: float | None) -> float:
    return time.monotonic() + (DEFAULT_TIMEOUT_SECONDS if timeout is None else timeout)


def _load_stack(spec: HeadSpec, weights: bytes, device: torch.device) -> DecisionStack:
    stack = DecisionStack(spec)
    stack.load_state_dict(safetensors.torch.load(weights))
    return stack.to(device).eval()
