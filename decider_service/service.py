"""The decider's gRPC front end, and starting the decider."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import grpc

from decider_service.bank_service import BankService
from decider_service.decider import Decider, DeciderSettings, patiently
from decider_service.http.app import make_app
from decider_service.http.server import serving_http
from jeva_client.v1 import bank_pb2
from jeva_client.v1 import decider_pb2 as pb
from jeva_core.serving.handlers import Context, for_caller, readable
from jeva_core.serving.server import Address, Endpoints, listening

_STREAM_WINDOW = 64  # requests of one stream in progress at once, which is what fills batches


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
        try:
            request = readable(item).request
            response = await patiently(
                lambda: self._decider.decide(request, context.time_remaining())
            )
            return pb.DecideStreamResponse(response=response)
        except Exception as caught:
            error = for_caller(caught)
            code = grpc.StatusCode[error.grpc_status].value[0]
            return pb.DecideStreamResponse(
                error=pb.Error(error_type=error.error_type, message=str(error), code=code)
            )


@asynccontextmanager
async def running_decider(
    encoder: str, settings: DeciderSettings, address: Address, http: Address | None = None
) -> AsyncIterator[Endpoints]:
    """Listens at once, and is entered and healthy when the encoder has handed over its stack."""
    async with AsyncExitStack() as parts:
        decider = Decider(encoder, settings)
        parts.push_async_callback(decider.close)
        banks = BankService(decider)
        services = {pb.DESCRIPTOR: DeciderService(decider), bank_pb2.DESCRIPTOR: banks}
        listener = await parts.enter_async_context(listening(address, services))
        app = make_app(decider, banks, lambda: listener.serving)
        url = await parts.enter_async_context(serving_http(app, http)) if http else None
        await decider.wait_for_encoder()
        await listener.report(serving=True)
        parts.push_async_callback(listener.report, serving=False)
        yield Endpoints(str(listener.address), url)
