"""Opens what an encoder stores, and keeps slow storage away from live decisions."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from option_store.backends import BucketBackend, LmdbBackend
from option_store.catalog import Catalog
from option_store.memory import OptionStore

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Storage:
    options: OptionStore
    catalog: Catalog
    in_bucket: bool
    _threads: ThreadPoolExecutor

    async def call(self, function: Callable[[*Arguments], Result], *given: *Arguments) -> Result:
        """On threads of their own: a bucket that hangs must not take those that decisions use."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, function, *given)


@contextmanager
def open_storage(folder: Path, max_store_bytes: int, catalog_url: str | None) -> Iterator[Storage]:
    with ExitStack() as parts:
        options = parts.enter_context(closing(OptionStore(folder / "options", max_store_bytes)))
        backend = BucketBackend(catalog_url) if catalog_url else LmdbBackend(folder / "catalog")
        parts.callback(backend.close)
        catalog = Catalog(backend, chunk_cache=options if catalog_url else None)
        threads = parts.enter_context(ThreadPoolExecutor(16, "catalog"))
        yield Storage(options, catalog, bool(catalog_url), threads)
