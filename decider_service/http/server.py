"""Runs the HTTP app on the decider's own event loop."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

import uvicorn
from starlette.applications import Starlette

from jeva_core.serving.server import DRAIN_SECONDS, Address

_IDLE_SECONDS = 75  # longer than clients keep a connection, so that they are the ones to close it


@asynccontextmanager
async def serving_http(app: Starlette, address: Address) -> AsyncIterator[str]:
    """Gives the base URL. On the way out, requests in flight get time to finish."""
    config = uvicorn.Config(
        app,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=_IDLE_SECONDS,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    server = uvicorn.Server(config)
    server.capture_signals = nullcontext  # type: ignore[assignment]  # the launcher owns them
    with address.bind() as socket:
        running = asyncio.create_task(server.serve([socket]))
        try:
            yield f"http://{Address(address.host, socket.getsockname()[1])}"
        finally:
            server.should_exit = True
            await running
