"""Banks on the decider: which revision a name stands for, and that revision's memory."""

import asyncio
import bisect
import hashlib
import time
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import torch
from torch import Tensor

from decider_service.cache import Cache
from decider_service.encoder_link import EncoderLink
from decider_service.memory import unpack
from jeva_client._json import quoted
from jeva_client.errors import (
    DeadlineExceededError,
    InvalidRequestError,
    SetupError,
    UnavailableError,
)
from jeva_client.v1.encoder_pb2 import ResolveBankResponse

Result = TypeVar("Result")

_FRESH_SECONDS = 1.0
_PATIENCE_SECONDS = 1.0  # for a slow catalog, while the last answer is at hand
_RESOLVE_SECONDS = 60
_LOAD_SECONDS = 6 * 3600  # a new model may have to encode a whole bank
_MAX_NAMES = 10_000


def _shared(work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
    """Outlives the caller that starts it, so that a retry finds the work done."""
    task = asyncio.create_task(work)
    task.add_done_callback(lambda task: task.cancelled() or task.exception())
    return task


@dataclass(frozen=True, slots=True)
class _Lookup:
    started: float
    task: asyncio.Task[ResolveBankResponse]
    last: ResolveBankResponse | None


class BankNames:
    """Asks an encoder at most once a second for each name."""

    def __init__(self, encoder: EncoderLink) -> None:
        self._encoder = encoder
        self._lookups: dict[str, _Lookup] = {}

    async def resolve(self, name: str) -> ResolveBankResponse:
        lookup, now = self._lookups.get(name), time.monotonic()
        if lookup is None or (lookup.task.done() and now - lookup.started > _FRESH_SECONDS):
            if len(self._lookups) > _MAX_NAMES:
                del self._lookups[next(iter(self._lookups))]
            task = _shared(self._encoder.resolve(name, now + _RESOLVE_SECONDS))
            lookup = self._lookups[name] = _Lookup(now, task, _outcome(lookup) if lookup else None)
        if not lookup.task.done():
            patience = lookup.started + _PATIENCE_SECONDS - now if lookup.last else None
            await asyncio.wait([lookup.task], timeout=patience)
        if found := _outcome(lookup):
            return found
        self._lookups.pop(name, None)  # so that a bank is seen as soon as it exists
        return lookup.task.result()

    def forget(self, bank: str, deleted: bool = False) -> None:
        """After a change through this decider, so that its publisher sees it at once."""
        pinned = [name for name in self._lookups if name.startswith(f"{bank}@")] if deleted else []
        for name in (bank, f"{bank}@latest", *pinned):
            self._lookups.pop(name, None)


def _outcome(lookup: _Lookup) -> ResolveBankResponse | None:
    """While the catalog is down or slow, the answer from before."""
    task = lookup.task
    if not task.done() or isinstance(task.exception(), UnavailableError | DeadlineExceededError):
        return lookup.last
    return None if task.exception() else task.result()


@dataclass(frozen=True, slots=True)
class LoadedBank:
    """Rows are in label order."""

    memory: Tensor  # [N, 1 + 2L, d]
    labels: list[str]
    metadata_json: list[str]
    chunks: dict[str, slice]

    def rows(self, labels: Sequence[str], revision: str) -> list[int]:
        rows = [bisect.bisect_left(self.labels, label) for label in labels]
        for row, label in zip(rows, labels, strict=True):
            if self.labels[row : row + 1] != [label]:
                raise InvalidRequestError(f"{revision} has no option {quoted(label)}")
        return rows


class BankMemory:
    """Of one fingerprint. A new revision fetches only the chunks that the last one lacked."""

    def __init__(
        self,
        encoder: EncoderLink,
        fingerprint: str,
        shape: tuple[int, int],
        device: torch.device,
        cache: Cache,
    ) -> None:
        self._encoder, self._fingerprint = encoder, fingerprint
        self._shape, self._device, self._cache = shape, device, cache
        self._loading: dict[bytes, asyncio.Task[tuple[LoadedBank, int]]] = {}
        self._last_loaded: dict[str, bytes] = {}

    async def load(self, resolved: ResolveBankResponse) -> tuple[LoadedBank, int]:
        """The bank, and how many of its options went through the backbone for this caller."""
        key = hashlib.sha256("".join(resolved.chunks).encode()).digest()
        if bank := self._cache.get(key):
            return bank, 0
        if task := self._loading.get(key):
            return (await asyncio.shield(task))[0], 0
        task = self._loading[key] = _shared(self._fetch(key, resolved))
        task.add_done_callback(lambda _: self._loading.pop(key))
        return await asyncio.shield(task)

    async def _fetch(self, key: bytes, resolved: ResolveBankResponse) -> tuple[LoadedBank, int]:
        name, count = resolved.revision.bank, resolved.revision.option_count
        self._check_room(name, 4 * count * self._shape[0] * self._shape[1])
        last: LoadedBank | None = self._cache.get(self._last_loaded.get(name, b""))
        lacking = [chunk for chunk in resolved.chunks if not (last and chunk in last.chunks)]
        pages = self._encoder.chunks(self._fingerprint, lacking, time.monotonic() + _LOAD_SECONDS)
        bank = LoadedBank(torch.empty(count, *self._shape, device=self._device), [], [], {})
        encoded = 0
        for chunk in resolved.chunks:
            start = len(bank.labels)
            if last and (rows := last.chunks.get(chunk)):
                memory = last.memory[rows]
                bank.labels.extend(last.labels[rows])
                bank.metadata_json.extend(last.metadata_json[rows])
                await asyncio.sleep(0)  # a large copy must not hold up other requests
            else:
                page = await anext(pages)
                memory = unpack(page.memory, self._shape, self._device)
                bank.labels.extend(page.labels)
                bank.metadata_json.extend(page.metadata_json)
                encoded += page.encoded_options
            bank.chunks[chunk] = slice(start, len(bank.labels))
            bank.memory[bank.chunks[chunk]] = memory
        size = bank.memory.nbytes + sum(map(len, bank.labels + bank.metadata_json)) + 80 * count
        self._check_room(name, size)
        self._cache.put(key, bank, size)
        self._last_loaded[name] = key
        return bank, encoded

    def _check_room(self, name: str, size: int) -> None:
        if not self._cache.could_hold(size):  # it would be fetched again for every request
            raise SetupError(f"{name} needs {size:,} bytes, more than the decider's --cache-size")
