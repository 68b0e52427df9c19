"""Bank names. They become storage keys, so nothing but this shape gets through."""

import re
from dataclasses import dataclass

from jeva_client._json import quoted
from jeva_client.errors import InvalidRequestError

TEAM = r"[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?"  # a Kubernetes namespace
NAME = r"[a-z0-9](?:[a-z0-9._-]{0,61}[a-z0-9])?"
_REFERENCE = re.compile(rf"({TEAM}/{NAME})(?:@(?:latest|([1-9][0-9]{{0,8}})))?")


@dataclass(frozen=True, slots=True)
class BankName:
    bank: str  # team/name
    number: int | None = None  # None: the latest

    @classmethod
    def parse(cls, text: str) -> "BankName":
        if not (match := _REFERENCE.fullmatch(text)):
            raise InvalidRequestError(
                f"{quoted(text)} is not a bank: write team/name or team/name@7, each part up to 63 "
                "lower-case letters, digits and inner hyphens (in the name, also . and _)"
            )
        return cls(match[1], int(match[2]) if match[2] else None)

    @classmethod
    def to_change(cls, text: str) -> str:
        if (name := cls.parse(text)).number:
            raise InvalidRequestError(f"a revision never changes; name the bank {name.bank}")
        return name.bank
