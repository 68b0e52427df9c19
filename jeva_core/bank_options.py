"""Checks a bank's options one at a time, so that too much is refused before it is all read."""

import json

from jeva_client._json import content_text, quoted
from jeva_client._limits import (
    MAX_BANK_BYTES,
    MAX_BANK_OPTION_BYTES,
    MAX_BANK_OPTIONS,
    MAX_EXAMPLES,
)
from jeva_client.errors import InvalidRequestError
from jeva_client.v1.bank_pb2 import BankOption


def check_bank_size(options: int, size: int) -> None:
    if options > MAX_BANK_OPTIONS:
        raise InvalidRequestError(f"a bank holds at most {MAX_BANK_OPTIONS:,} options")
    if size > MAX_BANK_BYTES:
        raise InvalidRequestError(f"a bank holds at most {MAX_BANK_BYTES:,} bytes of text")


class OptionChecker:
    def __init__(self) -> None:
        self._labels: set[str] = set()
        self._bytes = 0

    def clean(self, option: BankOption) -> BankOption:
        """In the one spelling that is stored, so that the same content is seen to be the same."""
        label, size = tidy(option.label), option.ByteSize()
        if not label:
            raise InvalidRequestError("an option has an empty label")
        if label in self._labels:
            raise InvalidRequestError(f"duplicate label {quoted(label)}")
        if size > MAX_BANK_OPTION_BYTES or len(option.examples) > MAX_EXAMPLES:
            raise InvalidRequestError(
                f"the option {quoted(label)} has {size:,} bytes and {len(option.examples):,} "
                f"examples; the limits are {MAX_BANK_OPTION_BYTES:,} and {MAX_EXAMPLES:,}"
            )
        self._labels.add(label)
        self._bytes += size
        check_bank_size(len(self._labels), self._bytes)
        return BankOption(
            label=label,
            description=tidy(option.description),
            examples=sorted({tidy(example) for example in option.examples} - {""}),
            metadata_json=_metadata(option.metadata_json, label),
        )


def tidy(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _metadata(text: str, label: str) -> str:
    try:
        metadata = json.loads(text or "{}")
        json.dumps(metadata, allow_nan=False)
        if isinstance(metadata, dict):
            return content_text(metadata) if metadata else ""
    except (ValueError, RecursionError):
        pass
    raise InvalidRequestError(f"the metadata of {quoted(label)} must be a JSON object")
