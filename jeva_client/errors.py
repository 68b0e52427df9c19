"""Every failure that has a cause worth telling. Each class knows its status on the wire."""

from typing import ClassVar


class JevaError(Exception):
    """The base of all errors, and a fault inside a service."""

    error_type: ClassVar[str] = "internal_error"
    grpc_status: ClassVar[str] = "INTERNAL"


class InvalidRequestError(JevaError):
    """The input is wrong; sending it again will not help."""

    error_type = "api_usage_error"
    grpc_status = "INVALID_ARGUMENT"


class TokenLimitError(InvalidRequestError):
    """A text is longer than the model takes."""

    error_type = "max_tokens_exceeded"


class OverloadedError(JevaError):
    """A queue is full; try again shortly."""

    error_type = "overloaded_error"
    grpc_status = "RESOURCE_EXHAUSTED"


class UnavailableError(JevaError):
    """A service cannot be reached; try again shortly."""

    error_type = "unavailable_error"
    grpc_status = "UNAVAILABLE"


class DeadlineExceededError(JevaError):
    """Time ran out. Options encoded so far are kept, so a second try gets further."""

    error_type = "deadline_exceeded"
    grpc_status = "DEADLINE_EXCEEDED"


class ModelMismatchError(JevaError):
    """Going on would mix the numbers of two models."""

    error_type = "model_mismatch"
    grpc_status = "FAILED_PRECONDITION"


class SetupError(JevaError):
    """A checkpoint, data folder, device or port cannot be used."""

    error_type = "setup_error"
    grpc_status = "FAILED_PRECONDITION"
