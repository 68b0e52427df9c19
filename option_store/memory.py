"""Encoded options in LMDB, by content, under a byte budget. All of it can be rebuilt."""

import hashlib
import logging
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

import lmdb

from jeva_client.errors import SetupError

FORMAT_VERSION = 1
_MAX_REMEMBERED_READS = 1 << 18
_CHECKSUM_BYTES = 4

_log = logging.getLogger(__name__)


def option_key(fingerprint: str, decision_type: str, text: str) -> bytes:
    return hashlib.sha256(f"{fingerprint}\0{decision_type}\0{text}".encode()).digest()


class OptionStore:
    """Safe across threads, and across processes on one machine. Open a folder once per process.

    Databases: `records` maps a key to a CRC-32 of key and memory, then the memory; `ages` maps a
    rising number to a key; `meta` holds `format_version`.
    """

    def __init__(self, folder: Path, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        # Reads are remembered here, so that they cost no write. Eviction spares these keys once.
        self._read: set[bytes] = set()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._env = lmdb.open(
                str(folder),
                # A full map cannot even delete, and growing one breaks readers.
                map_size=2 * max_bytes + (1 << 30),
                max_dbs=3,
                metasync=False,  # a crash may lose the last write, never the file
                readahead=False,
            )
            self._env.reader_check()  # a killed process's reader would pin pages for ever
            self._records, self._ages, meta = map(self._env.open_db, (b"records", b"ages", b"meta"))
            with self._env.begin(write=True, db=meta) as txn:
                txn.put(b"format_version", b"%d" % FORMAT_VERSION, overwrite=False)
                version = bytes(txn.get(b"format_version", b"")).decode()
            if version == str(FORMAT_VERSION):
                self.put({})  # the budget may have shrunk
                return
        except (OSError, lmdb.Error) as error:
            raise SetupError(
                f"cannot use the option store in {folder}: {error}. "
                "It is a cache: delete it, or choose another --data-dir"
            ) from None
        self.close()
        raise SetupError(
            f"the option store in {folder} has format version {version}, and this release reads "
            f"{FORMAT_VERSION}; upgrade jeva-services, or choose another --data-dir"
        )

    def get(self, keys: Sequence[bytes]) -> dict[bytes, bytes]:
        """Those of `keys` that are stored. A damaged record counts as absent."""
        found = {}
        with self._env.begin(db=self._records) as txn:
            for key in keys:
                record = bytes(txn.get(key, b""))
                memory = record[_CHECKSUM_BYTES:]
                if memory and record.startswith(_checksum(key, memory)):
                    found[key] = memory
        if len(self._read) > _MAX_REMEMBERED_READS:
            self._read.clear()
        self._read.update(found)
        return found

    def put(self, memories: Mapping[bytes, bytes]) -> None:
        """If the disk refuses, the store stays as it was and answers go on without it."""
        try:
            with self._env.begin(write=True) as txn:
                for key, memory in memories.items():
                    if txn.replace(key, _checksum(key, memory) + memory, db=self._records) is None:
                        self._make_youngest(txn, key)
                while self._size(txn) > self._max_bytes and self._evict_one(txn):
                    pass
        except lmdb.Error as error:
            _log.warning("the option store took no write: %s", error)

    def size(self) -> int:
        """Bytes of the pages in use."""
        with self._env.begin() as txn:
            return self._size(txn)

    def close(self) -> None:
        self._env.close()

    def _size(self, txn: lmdb.Transaction) -> int:
        return sum(
            stat["psize"] * (stat["branch_pages"] + stat["leaf_pages"] + stat["overflow_pages"])
            for stat in (txn.stat(self._records), txn.stat(self._ages))
        )

    def _make_youngest(self, txn: lmdb.Transaction, key: bytes) -> None:
        cursor = txn.cursor(self._ages)
        number = int.from_bytes(cursor.key()) + 1 if cursor.last() else 0
        txn.put(number.to_bytes(8), key, db=self._ages, append=True)

    def _evict_one(self, txn: lmdb.Transaction) -> bool:
        oldest = txn.cursor(self._ages)
        if not oldest.first():
            return False
        key = bytes(oldest.value())
        oldest.delete()
        if key in self._read:
            self._read.discard(key)
            self._make_youngest(txn, key)
        else:
            txn.delete(key, db=self._records)
        return True


def _checksum(key: bytes, memory: bytes) -> bytes:
    return zlib.crc32(memory, zlib.crc32(key)).to_bytes(_CHECKSUM_BYTES)
