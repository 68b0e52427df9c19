"""The decider's gRPC front end, and starting it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import grpc

from decider_service.decider import Decider, DeciderSettings
from jeva_client.errors import OverloadedError
from jeva_client.v1 import decider_pb2 as pb
from jeva_core.serving.handlers import Context, for_caller, readable
from jeva_core.serving.server import Address, listening

_STREAM_WINDOW = 64  # requests of one stream in progress at once, which is what fills batches
_OVERLOAD_PAUSE_SECONDS = 0.1


class DeciderService:
    def __init__(self, decider: Decider) -> None:
        self._decider = decider

    async def Decide(self, request: pb.DecideRequest, context: Context) -> pb.DecideResponse:
        return await self._decider.decide(request, context.time_remaining())

    async def GetInfo(self, request: pb.GetInfoRequest, context: Context) -> pb.GetInfoResponse:
        return await self._decider.info(context.time_remaining())

    async def DecideStream(
        self, requests: AsyncIterator[pb.DecideStreamRequest], context: Context
    ) -> AsyncIterator[pb.DecideStreamResponse]:
        window: asyncio.Queue[asyncio.Task[pb.DecideStreamResponse] | None] = asyncio.Queue()
        places = asyncio.Semaphore(_STREAM_WINDOW)

        async def admit() -> None:
            try:
                async for item in requests:
                    await places.acquire()
                    window.put_nowait(asyncio.create_task(self._result(item, context)))
            finally:
                window.put_nowait(None)

        reader = asyncio.create_task(admit())
        try:
            while task := await window.get():
                yield await task
                places.release()
            await reader
        finally:
            reader.cancel()
            while not window.empty():
                if task := window.get_nowait():
                    task.cancel()

    async def _result(
        self, item: pb.DecideStreamRequest, context: Context
    ) -> pb.DecideStreamResponse:
        while True:
            try:
                response = await self._decider.decide(
                    readable(item).request, context.time_remaining()
                )
                return pb.DecideStreamResponse(response=response)
            except OverloadedError:
                await asyncio.sleep(_OVERLOAD_PAUSE_SECONDS)
            except Exception as caught:
                error = for_caller(caught)
                code = grpc.StatusCode[error.grpc_status].value[0]
                return pb.DecideStreamResponse(
                    error=pb.Error(error_type=error.error_type, message=str(error), code=code)
                )


@asynccontextmanager
async def running_decider(
    encoder: str, settings: DeciderSettings, address: Address
) -> AsyncIterator[Address]:
    """Listens at once, and is entered and healthy when the encoder has handed over its stack."""
    decider = Decider(encoder, settings)
    service = pb.DESCRIPTOR.services_by_name["DeciderService"]
    try:
        async with listening(address, service, DeciderService(decider)) as listener:
            await decider.wait_for_encoder()
            await listener.report(serving=True)
            yield listener.address
    finally:
        await decider.close()
