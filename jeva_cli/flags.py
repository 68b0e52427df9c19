"""Flags that several commands share. Each is also a JEVA_* variable."""

import inspect
import os
import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from pydantic import ByteSize, TypeAdapter, ValidationError
from typer import BadParameter, Option


class DeviceName(StrEnum):
    auto = "auto"
    cpu = "cpu"
    cuda = "cuda"


DEFAULT_DATA_DIR = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share", "jeva")

Model = Annotated[
    str | None,
    Option(
        envvar="JEVA_MODEL",
        help="A checkpoint folder or hub name.",
        show_default="the built-in model",
    ),
]
DataDir = Annotated[
    Path, Option(envvar="JEVA_DATA_DIR", help="Where banks and encoded options are kept.")
]
Server = Annotated[
    str | None,
    Option(
        envvar="JEVA_SERVER",
        metavar="HOST:PORT",
        help="A running decider. Without it, both services run inside this command.",
    ),
]
Device = Annotated[DeviceName, Option(envvar="JEVA_DEVICE", help="Where the model runs.")]
Truncate = Annotated[
    bool,
    Option(
        "--truncate",
        envvar="JEVA_TRUNCATE",
        help="Cut the end off a text that is over the token limit, in place of refusing it.",
    ),
]
Catalog = Annotated[
    str | None,
    Option(
        envvar="JEVA_CATALOG",
        metavar="URL",
        help="Keep banks in a bucket, such as s3://bucket/prefix.",
        show_default="in --data-dir",
    ),
]
HttpPort = Annotated[
    int | None,
    Option(
        envvar="JEVA_HTTP_PORT",
        min=0,
        max=65535,
        help="The HTTP port; 0 picks a free one.",
        show_default="8080, or a free one if --port is changed",
    ),
]
MaxTeamBanks = Annotated[
    int, Option(envvar="JEVA_MAX_TEAM_BANKS", min=0, help="Banks that one team may hold.")
]
MaxTeamOptions = Annotated[
    int, Option(envvar="JEVA_MAX_TEAM_OPTIONS", min=0, help="Options over all of a team's banks.")
]
BankFormat = Annotated[
    str | None,
    Option(help="csv, tsv, json, jsonl, yaml or txt.", show_default="by the file's name"),
]
NoneLabel = Annotated[
    str | None, Option(help="The label of a table's rows that nothing fits; may be empty.")
]
Host = Annotated[str, Option(envvar="JEVA_HOST", help="The address to listen on.")]
Port = Annotated[
    int, Option(envvar="JEVA_PORT", min=0, max=65535, help="The gRPC port; 0 picks a free one.")
]
StoreSize = Annotated[
    str,
    Option(envvar="JEVA_STORE_SIZE", metavar="BYTES", help="The option store's budget on disk."),
]
CacheSize = Annotated[
    str,
    Option(
        envvar="JEVA_CACHE_SIZE", metavar="BYTES", help="Option memory on the decider's device."
    ),
]
MaxBatchTokens = Annotated[
    int, Option(envvar="JEVA_MAX_BATCH_TOKENS", min=1, help="Padded tokens in one backbone pass.")
]
MaxQueueTokens = Annotated[
    int, Option(envvar="JEVA_MAX_QUEUE_TOKENS", min=1, help="Waiting tokens before refusing more.")
]


def byte_size(text: str) -> int:
    """Also takes Kubernetes' spelling, such as `512Mi`."""
    spelt = re.sub(r"(?<=[kmgt])(i?)$", r"\1b", text.strip().lower())
    try:
        return TypeAdapter(ByteSize).validate_python(spelt)
    except ValidationError:
        raise BadParameter(f"{text!r} is not a size, such as 512MiB or 4GB") from None


def expand(command: Any) -> Callable[..., None]:
    """Turns each parameter whose type is a dataclass of flags into those flags."""
    signature = inspect.signature(command)
    own = []
    groups: dict[str, Any] = {}
    for name, parameter in signature.parameters.items():
        if is_dataclass(parameter.annotation):
            groups[name] = parameter.annotation
        else:
            own.append(parameter)
    shared = [
        flag.replace(kind=flag.KEYWORD_ONLY)
        for group in groups.values()
        for flag in inspect.signature(group).parameters.values()
    ]

    @wraps(command)
    def run(**given: Any) -> None:
        for name, group in groups.items():
            given[name] = group(**{flag.name: given.pop(flag.name) for flag in fields(group)})
        command(**given)

    run.__signature__ = signature.replace(parameters=own + shared)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in own + shared}
    return run
