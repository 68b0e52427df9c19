"""The two places where a catalog can live. Each offers one way to write: create if absent."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import urlsplit

import lmdb
from obstore.exceptions import AlreadyExistsError, BaseError, GenericError
from obstore.store import from_url

from jeva_client.errors import SetupError, UnavailableError

_CREATE_RETRIES = 3


class Backend(Protocol):
    """Calls block, and raise UnavailableError when the storage fails."""

    def get(self, key: str) -> bytes | None: ...

    def create(self, key: str, value: bytes) -> bool:
        """False if the key exists. Once this returns, the value is durable."""

    def keys(self, prefix: str) -> list[str]:
        """Sorted. `prefix` ends in a slash."""

    def close(self) -> None: ...


@contextmanager
def _failing_as(place: str) -> Iterator[None]:
    try:
        yield
    except (lmdb.Error, BaseError, OSError) as error:
        cause = str(error).split("\n")[0][:400]
        raise UnavailableError(f"the bank catalog in {place} is unavailable: {cause}") from error


class LmdbBackend:
    def __init__(self, folder: Path) -> None:
        self._place = str(folder)
        with _failing_as(self._place):
            folder.mkdir(parents=True, exist_ok=True)
            self._env = lmdb.open(self._place, map_size=1 << 36)
            self._env.reader_check()

    def get(self, key: str) -> bytes | None:
        with _failing_as(self._place), self._env.begin() as txn:
            return txn.get(key.encode())

    def create(self, key: str, value: bytes) -> bool:
        with _failing_as(self._place), self._env.begin(write=True) as txn:
            return txn.put(key.encode(), value, overwrite=False)

    def keys(self, prefix: str) -> list[str]:
        found = []
        with _failing_as(self._place), self._env.begin() as txn:
            cursor = txn.cursor()
            more = cursor.set_range(prefix.encode())
            while more and (key := cursor.key().decode()).startswith(prefix):
                found.append(key)
                more = cursor.next()
        return found

    def close(self) -> None:
        self._env.close()


class BucketBackend:
    """Credentials, region and endpoint come from the provider's usual environment variables."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self._place = f"{parts.scheme}://{parts.hostname or ''}{parts.path}"
        if parts.scheme in ("", "memory"):
            raise SetupError("--catalog must be a URL such as s3://bucket/prefix, gs://… or az://…")
        # The default retries for three minutes, and a publisher should hear of an outage sooner.
        backoff = {"init_backoff": timedelta(seconds=0.1), "max_backoff": timedelta(seconds=1)}
        retry = {
            "max_retries": 4,
            "retry_timeout": timedelta(seconds=5),
            "backoff": backoff | {"base": 2},
        }
        settings: Any = {"mkdir": True} if parts.scheme == "file" else {"retry_config": retry}
        try:
            self._store = from_url(url, **settings)
        except (BaseError, ValueError, OSError) as error:
            cause = str(error).split("\n")[0]
            raise SetupError(f"cannot use the catalog {self._place}: {cause}") from None
        self._check_create_only()

    def get(self, key: str) -> bytes | None:
        with _failing_as(self._place):
            try:
                return bytes(self._store.get(key).bytes())
            except FileNotFoundError:
                return None

    def create(self, key: str, value: bytes) -> bool:
        with _failing_as(self._place):
            try:
                # obstore does not repeat a create whose connection dropped, as MinIO's does after
                # each refusal. Repeating is safe: callers allow for meeting their own write.
                for _ in range(_CREATE_RETRIES):
                    with suppress(GenericError):
                        self._store.put(key, value, mode="create")
                        return True
                self._store.put(key, value, mode="create")
                return True
            except AlreadyExistsError:
                return False

    def keys(self, prefix: str) -> list[str]:
        with _failing_as(self._place):
            return sorted(entry["path"] for entry in self._store.list(prefix).collect())

    def close(self) -> None:
        """Connections close with the store object."""

    def _check_create_only(self) -> None:
        key = f"probes/{uuid.uuid4().hex}"
        self.create(key, b"first")
        overwrote = self.create(key, b"second") or self.get(key) != b"first"
        with suppress(BaseError):  # nothing else needs the right to delete
            self._store.delete(key)
        if overwrote:
            raise SetupError(
                f"the bucket {self._place} accepted a second create of one object, so racing "
                "publishers would overwrite each other; use a store with conditional writes"
            )
