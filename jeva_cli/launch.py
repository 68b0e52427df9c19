"""Starts the services for a command: in the foreground, or beside it on a thread."""

import asyncio
import signal
import sys
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jeva_cli import flags
from jeva_core.serving.server import Address

Service = AbstractAsyncContextManager[Address]


@dataclass(frozen=True)
class Launch:
    """Each method imports only its own service: a decider never loads transformers."""

    model: str | None = None
    device: str = "auto"
    data_dir: Path = flags.DEFAULT_DATA_DIR
    store_size: int = flags.byte_size(flags.DEFAULT_STORE_SIZE)
    cache_size: int = flags.byte_size(flags.DEFAULT_CACHE_SIZE)
    max_batch_tokens: int = flags.DEFAULT_BATCH_TOKENS
    max_queue_tokens: int = flags.DEFAULT_QUEUE_TOKENS
    truncate: bool = False

    def encoder(self, address: Address) -> Service:
        address.check_free()
        from jeva_core.model.checkpoint import open_checkpoint
        from jeva_core.model.device import pick_device

        device, checkpoint = pick_device(self.device), open_checkpoint(self.model)
        from encoder_service.service import EncoderSettings, running_encoder
        from jeva_core.model.jeva import JevaModel

        if self.model and not checkpoint.trained:
            print(
                f"warning: {self.model} is a plain backbone. It ranks a choice by similarity, "
                "and answers noul and score at chance",
                file=sys.stderr,
            )
        model = JevaModel(checkpoint, self.max_batch_tokens).to(device)
        settings = EncoderSettings(self.data_dir, self.store_size, self.max_queue_tokens)
        return running_encoder(model, settings, address)

    def decider(self, encoder: str, address: Address, pinned: bool = True) -> Service:
        address.check_free()
        from decider_service.decider import DeciderSettings
        from decider_service.service import running_decider
        from jeva_core.model.checkpoint import open_checkpoint
        from jeva_core.model.device import pick_device

        digest = open_checkpoint(self.model).head_digest() if pinned and self.model else None
        settings = DeciderSettings(pick_device(self.device), self.cache_size, self.truncate, digest)
        return running_decider(encoder, settings, address)

    def both(self, address: Address) -> Service:
        address.check_free()
        encoder = self.encoder(Address())

        @asynccontextmanager
        async def running() -> AsyncIterator[Address]:
            async with encoder as inner, self.decider(str(inner), address, pinned=False) as outer:
                yield outer

        return running()


def run_until_signalled(name: str, service: Service) -> None:
    async def run() -> None:
        task = asyncio.current_task()
        assert task
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
        with suppress(asyncio.CancelledError):
            async with service as address:
                print(f"{name} ready on {address}", file=sys.stderr, flush=True)
                await asyncio.Event().wait()

    asyncio.run(run())


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    """One for the process: grpc.aio's poller does not take to several."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="services", daemon=True).start()
    return loop


@contextmanager
def in_background(service: Service) -> Iterator[str]:
    """Gives the HOST:PORT that the service listens on."""
    loop = _background_loop()
    address = asyncio.run_coroutine_threadsafe(service.__aenter__(), loop).result()
    try:
        yield str(address)
    finally:
        asyncio.run_coroutine_threadsafe(service.__aexit__(None, None, None), loop).result()
