"""The bank catalog: the truth about banks, as objects that are written once.

format                          the format version
banks/TEAM/NAME                 empty; lets banks be listed
revisions/TEAM/NAME/0000000007  a Revision as JSON. Numbers have no gaps; a deletion takes one
chunks/SHA256                   a run of options as JSON
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime

from pydantic import BaseModel, ConfigDict, ValidationError

from jeva_client._names import BankName
from jeva_client.errors import DamagedDataError, NotFoundError, SetupError, UnavailableError
from option_store.backends import Backend
from option_store.content import StoredOption, digest, unpack_chunk
from option_store.memory import OptionStore

FORMAT_VERSION = 1


class Calibration(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    fingerprint: str
    temperature: float
    gate_scale: float
    gate_shift: float
    threshold: float
    max_error: float
    instructions: str


class Revision(BaseModel):
    model_config = ConfigDict(frozen=True)

    bank: str
    number: int
    first_live: int  # earlier revisions were deleted
    author: str
    time: datetime
    message: str
    option_count: int
    chunks: tuple[str, ...]
    calibration: Calibration | None
    requests: dict[str, int]  # recent request ids, each with the revision that it made

    @property
    def deleted(self) -> bool:
        return self.first_live > self.number


def revision_key(bank: str, number: int) -> str:
    return f"revisions/{bank}/{number:010d}"


def parse_revision(key: str, data: bytes) -> Revision:
    with suppress(ValidationError):
        revision = Revision.model_validate_json(data)
        if revision_key(revision.bank, revision.number) == key:
            return revision
    raise DamagedDataError(f"{key} is damaged; restore it from a backup")


def check_format(stored: bytes | None, of: str) -> None:
    if stored != b"%d" % FORMAT_VERSION:
        raise SetupError(
            f"{of} has format version {(stored or b'')[:20].decode(errors='replace')}, and this "
            f"release reads {FORMAT_VERSION}; upgrade jeva-services"
        )


class Catalog:
    """Calls block. Any number of threads and processes may share the backend."""

    def __init__(self, backend: Backend, chunk_cache: OptionStore | None = None) -> None:
        self.backend = backend
        self._chunk_cache = chunk_cache
        self._newest: dict[str, Revision] = {}  # where to start looking, and a last resort
        backend.create("format", b"%d" % FORMAT_VERSION)
        check_format(backend.get("format"), "the bank catalog")

    def newest(self, bank: str) -> Revision | None:
        """The last revision, which may be a deletion. Costs one read when nothing is new."""
        found = self._newest.get(bank)
        step = 1
        while step:  # gallop forward, and fall back to single steps after overshooting
            later = self.read(bank, (found.number if found else 0) + step)
            found, step = later or found, step * 2 if later else min(step - 1, 1)
        if found:
            self._newest[bank] = found
        return found

    def resolve(self, name: BankName, or_last_seen: bool = False) -> Revision:
        try:
            newest = self.newest(name.bank)
        except UnavailableError:
            if not (or_last_seen and (newest := self._newest.get(name.bank))):
                raise
            if name.number not in (None, newest.number):
                raise
        if newest is None or newest.deleted:
            raise NotFoundError(f"there is no bank {name.bank}")
        if name.number is None or name.number == newest.number:
            return newest
        if not newest.first_live <= name.number <= newest.number:
            raise NotFoundError(
                f"{name.bank} has no revision {name.number}; "
                f"it has {newest.first_live} to {newest.number}"
            )
        return self.earlier(name.bank, name.number)

    def read(self, bank: str, number: int) -> Revision | None:
        data = self.backend.get(key := revision_key(bank, number))
        return None if data is None else parse_revision(key, data)

    def earlier(self, bank: str, number: int) -> Revision:
        """One that a later revision proves to have been written."""
        if revision := self.read(bank, number):
            return revision
        raise DamagedDataError(f"{revision_key(bank, number)} is missing; restore it from a backup")

    def create(self, revision: Revision) -> bool:
        """False if another writer took its number. Its chunks must be stored already."""
        if revision.number == 1:
            self.backend.create(f"banks/{revision.bank}", b"")
        key = revision_key(revision.bank, revision.number)
        # A retried create can meet its own lost success.
        return (
            self.backend.create(key, revision.model_dump_json().encode())
            or self.read(revision.bank, revision.number) == revision
        )

    def banks(self, team: str = "") -> list[str]:
        """Sorted, with the deleted ones."""
        keys = self.backend.keys(f"banks/{team}/" if team else "banks/")
        return [key.removeprefix("banks/") for key in keys]

    def put_chunk(self, data: bytes) -> None:
        self.backend.create(f"chunks/{digest(data)}", data)

    def chunk_bytes(self, chunk: str) -> bytes:
        key, cache = bytes.fromhex(chunk), self._chunk_cache
        if cache and (cached := cache.get([key])):
            return cached[key]
        data = self.backend.get(f"chunks/{chunk}")
        if data is None or digest(data) != chunk:
            raise DamagedDataError(f"chunks/{chunk} is missing or damaged; restore from a backup")
        if cache:
            cache.put({key: data})
        return data

    def chunk(self, chunk: str) -> list[StoredOption]:
        return unpack_chunk(self.chunk_bytes(chunk))

    def options(self, chunks: Iterable[str]) -> dict[str, StoredOption]:
        return {option.label: option for chunk in chunks for option in self.chunk(chunk)}

    def differences(
        self, before: Sequence[str], after: Sequence[str]
    ) -> list[tuple[StoredOption | None, StoredOption | None]]:
        """Between two lists of chunks, by label. Reads only the chunks that are not in both."""
        old, new = self.options({*before} - {*after}), self.options({*after} - {*before})
        pairs = ((old.get(label), new.get(label)) for label in sorted(old | new))
        return [pair for pair in pairs if pair[0] != pair[1]]
