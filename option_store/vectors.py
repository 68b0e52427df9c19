"""Option memory in the bucket, written once, so that every encoder serves the same numbers.

vectors/FINGERPRINT/packs/SHA256   the memory of some options, one after another
vectors/FINGERPRINT/chunks/SHA256  JSON: for each option of that chunk, [its key, pack, row]
"""

import json
from collections.abc import Iterable, Sequence

from jeva_client.errors import DamagedDataError
from option_store.backends import Backend
from option_store.content import digest

Places = dict[str, tuple[str, int]]  # by option key: its pack and row


class SharedVectors:
    """Calls block."""

    def __init__(self, backend: Backend, fingerprint: str, option_bytes: int) -> None:
        self._backend = backend
        self._prefix = f"vectors/{fingerprint}"
        self._size = option_bytes

    def places(self, chunks: Iterable[str]) -> Places:
        """Of the options of those chunks that have vectors."""
        found: Places = {}
        for chunk in chunks:
            index = self._backend.get(key := f"{self._prefix}/chunks/{chunk}")
            try:
                found |= {key: (pack, row) for key, pack, row in json.loads(index or "[]")}
            except (ValueError, TypeError):
                raise DamagedDataError(f"{key} is damaged") from None
        return found

    def read(self, keys: Sequence[str], places: Places) -> bytes:
        if not places.keys() >= set(keys):
            raise DamagedDataError(f"an index under {self._prefix} lacks an option")
        packs = {}
        for pack in {places[key][0] for key in keys}:
            packs[pack] = self._backend.get(name := f"{self._prefix}/packs/{pack}") or b""
            if digest(packs[pack]) != pack:
                raise DamagedDataError(f"{name} is missing or damaged")
        rows = (places[key] for key in keys)
        return b"".join(
            packs[pack][row * self._size : (row + 1) * self._size] for pack, row in rows
        )

    def write(
        self, chunk: str, keys: Sequence[str], known: Places, new: dict[str, bytes]
    ) -> Places:
        """Only `new` is written. If another encoder got there first, its places are returned."""
        places = {key: known[key] for key in keys if key not in new}
        if new:
            pack = digest(data := b"".join(new.values()))
            self._backend.create(f"{self._prefix}/packs/{pack}", data)
            places |= {key: (pack, row) for row, key in enumerate(new)}
        index = json.dumps([[key, *place] for key, place in places.items()]).encode()
        won = self._backend.create(f"{self._prefix}/chunks/{chunk}", index)
        return places if won else self.places([chunk])
