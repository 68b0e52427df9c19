"""Starts the services for a command: in the foreground, or beside it on a thread."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jeva_cli import flags
from jeva_core.serving.server import Address, Endpoints

Service = AbstractAsyncContextManager[Endpoints]


@dataclass(frozen=True)
class EncoderFlags:
    store_size: flags.StoreSize = "4GiB"
    max_batch_tokens: flags.MaxBatchTokens = 4096
    max_queue_tokens: flags.MaxQueueTokens = 131_072
    max_team_banks: flags.MaxTeamBanks = 1000
    max_team_options: flags.MaxTeamOptions = 1_000_000


@dataclass(frozen=True)
class DeciderFlags:
    cache_size: flags.CacheSize = "1GiB"
    truncate: flags.Truncate = False


@dataclass(frozen=True)
class Launch:
    """Each method imports only its own service: a decider never loads transformers."""

    model: str | None = None
    device: str = "auto"
    data_dir: Path = flags.DEFAULT_DATA_DIR
    catalog: str | None = None
    encoding: EncoderFlags = EncoderFlags()
    deciding: DeciderFlags = DeciderFlags()

    def encoder(self, address: Address) -> Service:
        address.check_free()
        limits, store_bytes = self.encoding, flags.byte_size(self.encoding.store_size)
        from jeva_core.model.checkpoint import open_checkpoint
        from jeva_core.model.device import pick_device

        device, checkpoint = pick_device(self.device), open_checkpoint(self.model)
        from encoder_service.publishing import Quota
        from encoder_service.service import EncoderSettings, running_encoder
        from jeva_core.model.jeva import JevaModel

        if not checkpoint.trained:
            print(
                f"warning: {self.model} is a plain backbone. It ranks a choice by similarity, "
                "and answers noul and score at chance",
                file=sys.stderr,
            )
        model = JevaModel(checkpoint, limits.max_batch_tokens).to(device)
        quota = Quota(limits.max_team_banks, limits.max_team_options)
        settings = EncoderSettings(
            self.data_dir, store_bytes, limits.max_queue_tokens, quota, self.catalog
        )
        return running_encoder(model, settings, address)

    def decider(
        self, encoder: str, address: Address, http: Address | None = None, pin: str | None = None
    ) -> Service:
        _check_free(address, http)
        cache_bytes = flags.byte_size(self.deciding.cache_size)
        from decider_service.decider import DeciderSettings
        from decider_service.service import running_decider
        from jeva_core.model.checkpoint import open_checkpoint
        from jeva_core.model.device import pick_device

        device, digest = pick_device(self.device), pin and open_checkpoint(pin).head_digest()
        settings = DeciderSettings(device, cache_bytes, self.deciding.truncate, digest or None)
        return running_decider(encoder, settings, address, http)

    def both(self, address: Address, http: Address | None = None) -> Service:
        _check_free(address, http)
        encoder = self.encoder(Address())

        @asynccontextmanager
        async def running() -> AsyncIterator[Endpoints]:
            async with encoder as inner, self.decider(inner.grpc, address, http) as outer:
                yield outer

        return running()


def _check_free(*addresses: Address | None) -> None:
    for address in filter(None, addresses):
        address.check_free()


def run_until_signalled(name: str, service: Service, stop_with_stdin: bool = False) -> None:
    def stop_at_end_of_input() -> None:
        while os.read(0, 1024):
            pass
        os.kill(os.getpid(), signal.SIGTERM)

    async def run() -> None:
        task = asyncio.current_task()
        assert task
        for stop in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(stop, task.cancel)
        if stop_with_stdin:
            threading.Thread(target=stop_at_end_of_input, daemon=True).start()
        with suppress(asyncio.CancelledError):
            async with service as on:
                http = f", HTTP on {on.http}" if on.http else ""
                print(f"{name} ready on {on.grpc}{http}", file=sys.stderr, flush=True)
                await asyncio.Event().wait()

    asyncio.run(run())


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    """One for the process: grpc.aio's poller does not take to several."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="services", daemon=True).start()
    return loop


@contextmanager
def in_background(service: Service) -> Iterator[Endpoints]:
    loop = _background_loop()
    endpoints = asyncio.run_coroutine_threadsafe(service.__aenter__(), loop).result()
    try:
        yield endpoints
    finally:
        asyncio.run_coroutine_threadsafe(service.__aexit__(None, None, None), loop).result()
