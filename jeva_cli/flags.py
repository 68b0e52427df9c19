"""Flags that several commands share. Each is also a JEVA_* variable."""

import os
import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from pydantic import ByteSize, TypeAdapter, ValidationError
from typer import BadParameter, Option


class DeviceName(StrEnum):
    auto = "auto"
    cpu = "cpu"
    cuda = "cuda"


DEFAULT_DATA_DIR = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share", "jeva")
DEFAULT_STORE_SIZE = "4GiB"
DEFAULT_CACHE_SIZE = "1GiB"
DEFAULT_BATCH_TOKENS = 4096
DEFAULT_QUEUE_TOKENS = 131_072

Model = Annotated[
    str | None,
    Option(
        envvar="JEVA_MODEL",
        help="A checkpoint folder or hub name.",
        show_default="the built-in model",
    ),
]
DataDir = Annotated[Path, Option(envvar="JEVA_DATA_DIR", help="Where encoded options are kept.")]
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
