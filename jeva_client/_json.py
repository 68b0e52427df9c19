"""The System One JSON format, to and from the decider's messages."""

import json
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
)

from jeva_client._limits import MAX_BANK_OPTIONS, MAX_NESTING
from jeva_client._plain_clients import translate_answer, translate_request
from jeva_client.errors import InvalidRequestError, JevaError, _SchemaError
from jeva_client.v1 import decider_pb2 as pb


def quoted(text: str) -> str:
    """A user's text, short and escaped enough to stand in an error message."""
    return repr(text if len(text) <= 60 else text[:60] + "...")


def content_text(content: object) -> str:
    """The text that the model reads for a string, JSON object or JSON array."""
    if isinstance(content, dict | list):
        level = [content]
        for _ in range(MAX_NESTING):
            inner = (v for one in level for v in (one.values() if isinstance(one, dict) else one))
            if not (level := [value for value in inner if isinstance(value, dict | list)]):
                break
        else:
            raise ValueError(f"is nested more than {MAX_NESTING} deep")
        try:
            content = json.dumps(content, sort_keys=True, ensure_ascii=False, allow_nan=False)
        except TypeError as error:
            raise ValueError(str(error)) from None
    if not isinstance(content, str):
        raise ValueError("must be a string, a JSON object or a JSON array")
    try:
        content.encode()
    except UnicodeEncodeError as error:
        raise ValueError(
            f"invalid Unicode at character {error.start + 1}: a lone surrogate, or not UTF-8"
        ) from None
    return content


def _labelled(criteria: object) -> list[tuple[object, object]]:
    if isinstance(criteria, dict):
        return list(criteria.items())
    if isinstance(criteria, list) and all(isinstance(label, str) for label in criteria):
        return [(label, None) for label in criteria]
    raise ValueError("must map each label to a description or null, or be a list of labels")


_Content = Annotated[str, PlainValidator(content_text)]
_Text = Annotated[str, AfterValidator(content_text)]


class _Strict(BaseModel):
    # A misspelt `allow_null` would silently change answers, so a question takes no strange keys.
    model_config = ConfigDict(strict=True, extra="forbid")


class _Choice(_Strict):
    type: Literal["choice"]
    instructions: _Content | None = None
    criteria: (
        Annotated[list[tuple[_Content, _Content | None]], BeforeValidator(_labelled)] | None
    ) = None
    bank: _Text | None = None
    subset: Annotated[list[_Text], Field(min_length=1)] | None = None
    allow_null: bool | None = None
    top_k: Annotated[int, Field(ge=1)] | None = None

    def kind(self) -> dict[str, Any]:
        options = [
            pb.Option(label=label, description=text or "") for label, text in self.criteria or ()
        ]
        top_k = min(self.top_k or 0, MAX_BANK_OPTIONS)
        return {
            "options": options,
            "allow_null": self.allow_null,
            "top_k": top_k,
            "bank": self.bank,
            "subset": self.subset,
        }


class _NoulCriteria(_Strict):
    true: _Content | None = None
    false: _Content | None = None


class _Noul(_Strict):
    type: Literal["noul"]
    instructions: _Content | None = None
    criteria: _NoulCriteria | None = None

    def kind(self) -> dict[str, Any]:
        criteria = self.criteria or _NoulCriteria()
        return {"true_description": criteria.true, "false_description": criteria.false}


class _Score(_Strict):
    type: Literal["score"]
    instructions: _Content | None = None
    criteria: list[_Content]
    values: list[float] | None = None

    def kind(self) -> dict[str, Any]:
        return {"levels": self.criteria, "values": self.values}


class _Request(BaseModel):
    model_config = ConfigDict(strict=True)

    state: _Content
    questions: dict[_Content, Annotated[_Choice | _Noul | _Score, Field(discriminator="type")]]
    truncate: bool = False
    model: _Text | None = None
    assets: Any = None


def _explain(error: ValidationError) -> _SchemaError:
    problem = error.errors(include_url=False)[0]
    path = [str(step)[:60] for step in problem["loc"]]
    del path[2:3]  # pydantic puts the question's type between its name and its fields
    if problem["type"] == "union_tag_invalid":
        cause = f"unknown type {quoted(problem['ctx']['tag'])}; use choice, noul or score"
    else:
        cause = {
            "union_tag_not_found": "needs a type: choice, noul or score",
            "missing": "is missing",
            "extra_forbidden": "is not a field of this question type",
            "model_type": "must be a JSON object",
            "model_attributes_type": "must be a JSON object",
            "dict_type": "must be a JSON object",
        }.get(problem["type"], problem["msg"].removeprefix("Value error, "))
    return _SchemaError(f"{'.'.join(path) or 'request'}: {cause}", tuple(path))


def request_from_json(body: object) -> pb.DecideRequest:
    """Check the shape of a decoded JSON request. The decider checks what it means."""
    try:
        parsed = _Request.model_validate(body)
    except ValidationError as error:
        raise _explain(error) from None
    if parsed.assets:
        raise InvalidRequestError("images (`assets`) are not supported: this model reads text")
    request = pb.DecideRequest(state=parsed.state, truncate=parsed.truncate)
    for name, question in parsed.questions.items():
        kind = {question.type: question.kind()}
        request.questions.add(name=name, instructions=question.instructions, **kind)
    translate_request(request, parsed.model)
    return request


def _answer_to_json(answer: pb.Answer, question: dict[str, Any]) -> dict[str, Any]:
    if answer.HasField("noul"):
        return {"type": "noul", "noul": answer.noul.noul}
    if answer.HasField("score"):
        score = answer.score
        return {
            "type": "score",
            "score": score.score,
            **({"value": score.value} if score.HasField("value") else {}),
            "confidence": score.confidence,
            "legend": {str(level): text for level, text in enumerate(question["criteria"])},
            "probabilities": {str(level): p for level, p in enumerate(score.probabilities)},
        }
    choice = answer.choice
    gate = {"null_probability": choice.null_probability, "abstained": choice.abstained}
    metadata = {label: json.loads(text) for label, text in sorted(choice.metadata_json.items())}
    of_bank = {"bank": choice.bank, "calibration": choice.calibration, "metadata": metadata}
    converted = {
        "type": "choice",
        "choice": choice.choice,
        **(gate if choice.HasField("abstained") else {}),
        "confidence": choice.confidence,
        "probabilities": dict(zip(choice.labels, choice.probabilities, strict=True)),
        **{field: value for field, value in of_bank.items() if value},
    }
    translate_answer(converted, question)
    return converted


def response_to_json(response: pb.DecideResponse, body: dict[str, Any]) -> dict[str, Any]:
    """`body` is the JSON request, whose rubrics the response echoes unchanged."""
    return {
        "model": response.model,
        "answers": {
            answer.name: _answer_to_json(answer, body["questions"][answer.name])
            for answer in response.answers
        },
        "usage": {
            "input_tokens": response.usage.input_tokens,
            "output_tokens": 0,
            "encoded_options": response.usage.encoded_options,
            "cached_options": response.usage.cached_options,
            "truncated_tokens": response.usage.truncated_tokens,
        },
        "fingerprint": response.fingerprint,
        "timings_ms": dict(sorted(response.timings_ms.items())),
    }


def error_to_json(error: JevaError) -> dict[str, Any]:
    return {"error_type": error.error_type, "message": str(error)}
