"""The three types of question, and their answers."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

from jeva_client._json import request_from_json
from jeva_client.errors import InvalidRequestError
from jeva_client.v1 import decider_pb2 as pb

Content = str | dict[str, Any] | list[Any]


@dataclass(frozen=True)
class Choice:
    """One of several options: `criteria` (labels, or labels with descriptions) or a `bank`."""

    criteria: Sequence[str] | Mapping[str, Content | None] | None = None
    _: KW_ONLY
    instructions: Content | None = None
    allow_null: bool = False
    bank: str | None = None
    subset: Sequence[str] | None = None
    top_k: int | None = None


@dataclass(frozen=True)
class Noul:
    """Whether `instructions` are true. `criteria` may describe "true" and "false"."""

    instructions: Content | None = None
    _: KW_ONLY
    criteria: Mapping[str, Content | None] | None = None


@dataclass(frozen=True)
class Score:
    """A place on the rubric `criteria`, whose levels may have numeric `values`."""

    criteria: Sequence[Content]
    _: KW_ONLY
    instructions: Content | None = None
    values: Sequence[float] | None = None


Questions = Mapping[str, Choice | Noul | Score]


@dataclass(frozen=True, kw_only=True)
class ChoiceAnswer:
    choice: str | None  # None: the model abstained
    best: str  # the best option, even then
    confidence: float
    probabilities: dict[str, float]  # given that some option fits
    null_probability: float | None
    bank: str | None  # the revision that answered
    metadata: dict[str, dict[str, Any]]  # by label
    calibration: str | None  # "applied" or "stale"


@dataclass(frozen=True, kw_only=True)
class NoulAnswer:
    noul: float


@dataclass(frozen=True, kw_only=True)
class ScoreAnswer:
    score: float  # the expected level index
    value: float | None
    confidence: float
    probabilities: list[float]


@dataclass(frozen=True, kw_only=True)
class Usage:
    input_tokens: int
    encoded_options: int
    cached_options: int
    truncated_tokens: int


@dataclass(frozen=True, kw_only=True)
class Decision:
    """The answers to one request, by type and then by the question's name."""

    choices: dict[str, ChoiceAnswer]
    nouls: dict[str, NoulAnswer]
    scores: dict[str, ScoreAnswer]
    model: str
    fingerprint: str
    usage: Usage
    timings_ms: dict[str, float]


def to_request(state: Content, questions: Questions, truncate: bool) -> pb.DecideRequest:
    """Through the JSON format, so that every front end checks and renders content alike."""

    def plain(value: object) -> object:
        if isinstance(value, Mapping):
            return dict(value)
        return list(value) if isinstance(value, Sequence) and not isinstance(value, str) else value

    asked = {}
    for name, question in questions.items():
        kinds = (kind for kind in (Choice, Noul, Score) if isinstance(question, kind))
        if not (kind := next(kinds, None)):
            raise InvalidRequestError(f"the question {name!r} is not a Choice, Noul or Score")
        fields = {field: plain(value) for field, value in vars(question).items()}
        asked[name] = {"type": kind.__name__.lower(), **fields}
    return request_from_json({"state": state, "questions": asked, "truncate": truncate})


def to_decision(response: pb.DecideResponse) -> Decision:
    answers, usage = response.answers, response.usage
    return Decision(
        choices={a.name: _choice(a.choice) for a in answers if a.HasField("choice")},
        nouls={a.name: NoulAnswer(noul=a.noul.noul) for a in answers if a.HasField("noul")},
        scores={a.name: _score(a.score) for a in answers if a.HasField("score")},
        model=response.model,
        fingerprint=response.fingerprint,
        usage=Usage(**{field: getattr(usage, field) for field in Usage.__annotations__}),
        timings_ms=dict(response.timings_ms),
    )


def _choice(answer: pb.ChoiceAnswer) -> ChoiceAnswer:
    return ChoiceAnswer(
        choice=None if answer.abstained else answer.choice,
        best=answer.choice,
        confidence=answer.confidence,
        probabilities=dict(zip(answer.labels, answer.probabilities, strict=True)),
        null_probability=answer.null_probability if answer.HasField("null_probability") else None,
        bank=answer.bank or None,
        metadata={label: json.loads(text) for label, text in answer.metadata_json.items()},
        calibration=answer.calibration or None,
    )


def _score(answer: pb.ScoreAnswer) -> ScoreAnswer:
    return ScoreAnswer(
        score=answer.score,
        value=answer.value if answer.HasField("value") else None,
        confidence=answer.confidence,
        probabilities=list(answer.probabilities),
    )
