"""The Python client of jeva-services. Imports no torch.

The names here, `jeva_client.errors` and the gRPC stubs in `jeva_client.v1` are public.
"""

from jeva_client import errors
from jeva_client._async import AsyncBanks, AsyncClient
from jeva_client._bank_types import (
    Calibration,
    CalibrationCheck,
    Change,
    Option,
    Published,
    Revision,
)
from jeva_client._banks import Banks
from jeva_client._client import Client, Info
from jeva_client._local import LocalClient
from jeva_client._questions import (
    Choice,
    ChoiceAnswer,
    Decision,
    Noul,
    NoulAnswer,
    Score,
    ScoreAnswer,
    Usage,
)
from jeva_client._transport import TLS
from jeva_client.errors import JevaError

__all__ = [
    "TLS",
    "AsyncBanks",
    "AsyncClient",
    "Banks",
    "Calibration",
    "CalibrationCheck",
    "Change",
    "Choice",
    "ChoiceAnswer",
    "Client",
    "Decision",
    "Info",
    "JevaError",
    "LocalClient",
    "Noul",
    "NoulAnswer",
    "Option",
    "Published",
    "Revision",
    "Score",
    "ScoreAnswer",
    "Usage",
    "errors",
]
