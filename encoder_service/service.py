"""The encoder's gRPC front end, and starting it."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path

import safetensors.torch

from encoder_service.encoder import Encoder
from encoder_service.options import Options
from jeva_client.errors import InvalidRequestError, ModelMismatchError
from jeva_client.v1 import encoder_pb2 as pb
from jeva_client.v1 import model_pb2
from jeva_core.model.jeva import JevaModel
from jeva_core.questions import DecisionType
from jeva_core.serving.handlers import Context
from jeva_core.serving.server import Address, listening
from option_store.memory import OptionStore

_TYPES: dict[int, DecisionType] = {
    pb.DECISION_TYPE_CHOICE: "choice",
    pb.DECISION_TYPE_NOUL: "noul",
    pb.DECISION_TYPE_SCORE: "score",
}
_WEIGHTS_PAGE_BYTES = 1 << 20


@dataclass(frozen=True)
class EncoderSettings:
    data_dir: Path
    max_store_bytes: int
    max_queue_tokens: int


class EncoderService:
    def __init__(self, encoder: Encoder, options: Options) -> None:
        self._encoder, self._options = encoder, options
        self._model = encoder.model
        self._fingerprint = encoder.model.fingerprint

    async def GetModel(self, request: pb.GetModelRequest, context: Context) -> pb.GetModelResponse:
        spec = self._model.spec
        return pb.GetModelResponse(
            model=model_pb2.ModelInfo(
                name=spec.name,
                fingerprint=self._fingerprint,
                max_request_tokens=spec.text.max_request_tokens,
                max_option_tokens=spec.text.max_option_tokens,
            ),
            head_json=spec.head.model_dump_json(),
            head_digest=self._model.head_digest,
        )

    async def GetStack(
        self, request: pb.GetStackRequest, context: Context
    ) -> AsyncIterator[pb.GetStackResponse]:
        self._expect(request.fingerprint)
        weights = safetensors.torch.save(self._model.head.core.state_dict())
        for at in range(0, len(weights), _WEIGHTS_PAGE_BYTES):
            page = weights[at : at + _WEIGHTS_PAGE_BYTES]
            yield pb.GetStackResponse(fingerprint=self._fingerprint, weights=page)

    async def EncodeState(
        self, request: pb.EncodeStateRequest, context: Context
    ) -> pb.EncodeStateResponse:
        self._expect(request.fingerprint)
        prompts = [(_type(prompt.type), prompt.instructions) for prompt in request.prompts]
        if not prompts:
            raise InvalidRequestError("the request has no prompts")
        encoded = await self._encoder.state(request.state, prompts, request.truncate)
        return pb.EncodeStateResponse(
            fingerprint=self._fingerprint,
            vectors=encoded.vectors,
            input_tokens=encoded.input_tokens,
            truncated_tokens=encoded.truncated_tokens,
            timings_ms=encoded.timings_ms,
        )

    async def EncodeOptions(
        self, request: pb.EncodeOptionsRequest, context: Context
    ) -> AsyncIterator[pb.EncodeOptionsResponse]:
        self._expect(request.fingerprint)
        async for page in self._options.pages(_type(request.type), list(request.texts)):
            yield pb.EncodeOptionsResponse(
                fingerprint=self._fingerprint, memory=page.memory, encoded_options=page.encoded
            )

    def _expect(self, fingerprint: str) -> None:
        if fingerprint and fingerprint != self._fingerprint:
            raise ModelMismatchError(
                f"the encoder's model has the fingerprint {self._fingerprint}, "
                f"not {fingerprint[:64]}"
            )


def _type(number: int) -> DecisionType:
    if number not in _TYPES:
        raise InvalidRequestError("unknown type; set one of choice, noul or score")
    return _TYPES[number]


@asynccontextmanager
async def running_encoder(
    model: JevaModel, settings: EncoderSettings, address: Address
) -> AsyncIterator[Address]:
    async with AsyncExitStack() as parts:
        folder = settings.data_dir.expanduser() / "options"
        store = parts.enter_context(closing(OptionStore(folder, settings.max_store_bytes)))
        encoder = Encoder(model, settings.max_queue_tokens)
        parts.push_async_callback(encoder.close)
        options = Options(encoder, store)
        parts.push_async_callback(options.close)
        service = pb.DESCRIPTOR.services_by_name["EncoderService"]
        serving = listening(address, service, EncoderService(encoder, options))
        listener = await parts.enter_async_context(serving)
        await listener.report(serving=True)
        yield listener.address
