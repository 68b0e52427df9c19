"""The decider's calls to the encoder. Every reply is checked against the expected fingerprint."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import grpc
from google.protobuf.descriptor import MethodDescriptor

from jeva_client._grpc import DIRECT_CHANNEL_OPTIONS, error_from_rpc
from jeva_client._limits import MAX_MESSAGE_BYTES
from jeva_client.errors import ModelMismatchError
from jeva_client.v1 import bank_pb2, bank_pb2_grpc, encoder_pb2_grpc
from jeva_client.v1 import encoder_pb2 as pb
from jeva_core.questions import DecisionType, Question

_TYPES = {
    "choice": pb.DECISION_TYPE_CHOICE,
    "noul": pb.DECISION_TYPE_NOUL,
    "score": pb.DECISION_TYPE_SCORE,
}
_COMMIT_SECONDS = 600
_RECONNECT_SECONDS = 2  # covers the channel's longest back-off


class EncoderLink:
    """A `deadline` is a time on the monotonic clock. Cancelling a caller cancels its call."""

    def __init__(self, target: str) -> None:
        self.name = f"the encoder at {target}"
        self._channel = grpc.aio.insecure_channel(target, DIRECT_CHANNEL_OPTIONS)
        self._stub = encoder_pb2_grpc.EncoderServiceStub(self._channel)
        self._banks = bank_pb2_grpc.BankServiceStub(self._channel)

    async def model(self, deadline: float) -> pb.GetModelResponse:
        with self._call(deadline) as timeout:
            return await self._stub.GetModel(pb.GetModelRequest(), timeout=timeout)

    async def stack(self, fingerprint: str, deadline: float) -> bytes:
        with self._call(deadline) as timeout:
            call = self._stub.GetStack(pb.GetStackRequest(fingerprint=fingerprint), timeout=timeout)
            pages = [page async for page in call]
        for page in pages:
            self._expect(fingerprint, page.fingerprint)
        return b"".join(page.weights for page in pages)

    async def state(
        self,
        fingerprint: str,
        state: str,
        questions: Sequence[Question],
        truncate: bool,
        deadline: float,
    ) -> pb.EncodeStateResponse:
        prompts = [pb.Prompt(type=_TYPES[q.type], instructions=q.instructions) for q in questions]
        request = pb.EncodeStateRequest(
            fingerprint=fingerprint, state=state, prompts=prompts, truncate=truncate
        )
        with self._call(deadline) as timeout:
            reply = await self._stub.EncodeState(request, timeout=timeout)
        self._expect(fingerprint, reply.fingerprint)
        return reply

    async def options(
        self, fingerprint: str, type: DecisionType, texts: Sequence[str], deadline: float
    ) -> AsyncIterator[pb.EncodeOptionsResponse]:
        request = pb.EncodeOptionsRequest(fingerprint=fingerprint, type=_TYPES[type], texts=texts)
        if request.ByteSize() > MAX_MESSAGE_BYTES:
            for half in (texts[: len(texts) // 2], texts[len(texts) // 2 :]):
                async for page in self.options(fingerprint, type, half, deadline):
                    yield page
            return
        with self._call(deadline) as timeout:
            async for page in self._stub.EncodeOptions(request, timeout=timeout):
                self._expect(fingerprint, page.fingerprint)
                yield page

    async def resolve(self, bank: str, deadline: float) -> pb.ResolveBankResponse:
        with self._call(deadline) as timeout:
            return await self._stub.ResolveBank(pb.ResolveBankRequest(bank=bank), timeout=timeout)

    async def chunks(
        self, fingerprint: str, chunks: Sequence[str], deadline: float
    ) -> AsyncIterator[pb.EncodeChunksResponse]:
        request = pb.EncodeChunksRequest(fingerprint=fingerprint, chunks=chunks)
        with self._call(deadline) as timeout:
            async for page in self._stub.EncodeChunks(request, timeout=timeout):
                self._expect(fingerprint, page.fingerprint)
                yield page

    async def set_calibration(
        self, commit: bank_pb2.Commit, number: int, calibration: bank_pb2.Calibration
    ) -> bank_pb2.Published:
        request = pb.SetCalibrationRequest(commit=commit, number=number, calibration=calibration)
        with self._call(time.monotonic() + _COMMIT_SECONDS) as timeout:
            return (await self._stub.SetCalibration(request, timeout=timeout)).result

    async def bank_call(
        self, method: MethodDescriptor, request: Any, timeout: float | None
    ) -> AsyncIterator[Any]:
        """Any method of the bank service. A single reply comes as a stream of one."""
        await self.reconnect()
        call = getattr(self._banks, method.name)(request, timeout=timeout)
        try:
            if method.server_streaming:
                async for reply in call:
                    yield reply
            else:
                yield await call
        except grpc.RpcError as error:
            raise error_from_rpc(error, self.name) from None
        finally:
            call.cancel()

    async def reconnect(self) -> None:
        """Give an encoder that is coming back a moment to be reached."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._channel.channel_ready(), _RECONNECT_SECONDS)

    async def close(self) -> None:
        await self._channel.close()

    @contextmanager
    def _call(self, deadline: float) -> Iterator[float]:
        try:
            yield deadline - time.monotonic()
        except grpc.RpcError as error:
            raise error_from_rpc(error, self.name) from None

    def _expect(self, fingerprint: str, answered: str) -> None:
        if answered != fingerprint:
            raise ModelMismatchError(
                f"{self.name} answered with the fingerprint {answered}, not {fingerprint}"
            )
