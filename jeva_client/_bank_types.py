"""What bank operations take and give. protos/jeva/v1/bank.proto explains each field."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from datetime import UTC, datetime
from typing import Any, TypeVar

from jeva_client._json import content_text, quoted
from jeva_client._questions import Content
from jeva_client.errors import InvalidRequestError
from jeva_client.v1 import bank_pb2 as pb

Typed = TypeVar("Typed")


@dataclass(frozen=True)
class Option:
    label: str
    description: Content = ""
    _: KW_ONLY
    examples: Sequence[Content] = ()
    metadata: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Calibration:
    fingerprint: str
    stale: bool
    temperature: float
    gate_scale: float
    gate_shift: float
    threshold: float
    max_error: float
    instructions: str


@dataclass(frozen=True, kw_only=True)
class Revision:
    bank: str
    number: int
    author: str
    create_time: datetime
    message: str
    option_count: int
    calibration: Calibration | None

    @property
    def name(self) -> str:
        """Such as `team/name@7`."""
        return f"{self.bank}@{self.number}"


@dataclass(frozen=True, kw_only=True)
class CalibrationCheck:
    texts: int
    answered: int
    errors: int
    loss_before: float
    loss_after: float
    error_bound: float | None


@dataclass(frozen=True, kw_only=True)
class Published:
    revision: Revision
    created: bool
    added: int
    changed: int
    removed: int
    encoded_texts: int
    warnings: list[str]
    check: CalibrationCheck | None = None  # of a calibration


@dataclass(frozen=True, kw_only=True)
class Change:
    before: Option | None  # None: it was added
    after: Option | None  # None: it was removed


def _copy(kind: type[Typed], message: Any, **given: Any) -> Typed:
    names = (one.name for one in fields(kind) if one.name not in given)  # type: ignore[arg-type]
    return kind(**{name: getattr(message, name) for name in names}, **given)


def from_option(option: Option | str) -> pb.BankOption:
    option = Option(option) if isinstance(option, str) else option
    examples = [option.examples] if isinstance(option.examples, str) else option.examples
    try:
        return pb.BankOption(
            label=content_text(option.label),
            description=content_text(option.description or ""),
            examples=map(content_text, examples),
            metadata_json=content_text(dict(option.metadata)) if option.metadata else "",
        )
    except ValueError as error:
        raise InvalidRequestError(f"the option {quoted(str(option.label))}: {error}") from None


def to_option(option: pb.BankOption) -> Option:
    metadata = json.loads(option.metadata_json or "{}")
    return Option(option.label, option.description, examples=(*option.examples,), metadata=metadata)


def to_revision(revision: pb.Revision) -> Revision:
    calibrated = revision.HasField("calibration")
    return _copy(
        Revision,
        revision,
        create_time=revision.create_time.ToDatetime(UTC),
        calibration=_copy(Calibration, revision.calibration) if calibrated else None,
    )


def to_published(result: pb.Published, check: pb.CalibrationCheck | None = None) -> Published:
    bound = check.error_bound if check and check.HasField("error_bound") else None
    return _copy(
        Published,
        result,
        revision=to_revision(result.revision),
        warnings=list(result.warnings),
        check=check and _copy(CalibrationCheck, check, error_bound=bound),
    )


def revision_to_json(revision: Revision) -> dict[str, Any]:
    calibration = revision.calibration and vars(revision.calibration)
    time = revision.create_time.isoformat()
    return vars(revision) | {"create_time": time, "calibration": calibration}


def option_to_json(option: Option) -> dict[str, Any]:
    return vars(option) | {"examples": list(option.examples)}
