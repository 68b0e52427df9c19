"""Checks a request, and reduces each question type to the same thing: a list of option texts."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from jeva_client._json import quoted
from jeva_client._limits import DEFAULT_BANK_TOP_K, MAX_CHARACTERS, MAX_OPTIONS, MAX_QUESTIONS
from jeva_client._names import BankName
from jeva_client.errors import InvalidRequestError, TokenLimitError, _SchemaError
from jeva_client.v1 import decider_pb2 as pb

DecisionType = Literal["choice", "noul", "score"]


@dataclass(frozen=True, slots=True)
class Question:
    """A valid question. `labels`, `texts` and `values` are in the caller's order."""

    name: str
    type: DecisionType
    instructions: str
    labels: Sequence[str]  # noul: "false", "true"; score: "0", "1", ...
    texts: Sequence[str]
    allow_null: bool = False
    top_k: int = 0
    values: Sequence[float] = ()
    bank: str = ""  # with one, `texts` is empty and `labels` is the subset, if any


def option_text(label: str, description: str) -> str:
    return f"{label}: {description}" if description else label


def read_questions(request: pb.DecideRequest) -> list[Question]:
    """Raises InvalidRequestError for anything that can be refused without a tokenizer."""
    asked = request.questions
    if not asked:
        raise _SchemaError("the request has no questions", ("questions",))
    _within(len(asked), MAX_QUESTIONS, "questions")
    _within(
        sum(len(q.choice.options) + len(q.choice.subset) + len(q.score.levels) for q in asked),
        MAX_OPTIONS,
        "options",
    )
    _distinct([question.name for question in asked], "question name")
    characters = len(request.state) * len(asked) + sum(len(q.instructions) for q in asked)
    if characters > MAX_CHARACTERS:
        raise TokenLimitError(
            f"the state and instructions have {characters:,} characters, summed over the "
            f"questions; the limit is {MAX_CHARACTERS:,}, with or without truncation"
        )
    questions = []
    for question in asked:
        try:
            questions.append(_read(question))
            _within(
                max(map(len, questions[-1].texts), default=0),
                MAX_CHARACTERS,
                "characters in an option",
            )
        except InvalidRequestError as error:
            cause = f"question {quoted(question.name)}: {error}"
            raise _SchemaError(cause, ("questions", question.name[:60])) from None
    return questions


def _read(question: pb.Question) -> Question:
    name, instructions = question.name, question.instructions
    match question.WhichOneof("kind"):
        case "choice" if question.choice.bank:
            choice = question.choice
            if choice.options:
                raise InvalidRequestError("give options or a bank, not both")
            BankName.parse(choice.bank)
            _distinct(subset := list(choice.subset), "label in the subset")
            top_k = choice.top_k or DEFAULT_BANK_TOP_K
            return Question(
                name, "choice", instructions, subset, (), choice.allow_null, top_k, bank=choice.bank
            )
        case "choice":
            choice = question.choice
            labels = [option.label for option in choice.options]
            if not labels:
                raise InvalidRequestError("no options; a choice needs at least one, or a bank")
            if choice.subset:
                raise InvalidRequestError("a subset needs a bank")
            if not all(map(str.strip, labels)):
                raise InvalidRequestError("an option has an empty label")
            _distinct(labels, "label")
            texts = [option_text(option.label, option.description) for option in choice.options]
            return Question(
                name, "choice", instructions, labels, texts, choice.allow_null, choice.top_k
            )
        case "noul":
            false, true = question.noul.false_description, question.noul.true_description
            if not (instructions or false or true):
                raise InvalidRequestError("a noul needs instructions or a criterion")
            texts = [false or "false", true or "true"]
            return Question(name, "noul", instructions, ("false", "true"), texts)
        case "score":
            levels, values = list(question.score.levels), list(question.score.values)
            if not levels:
                raise InvalidRequestError("no levels; a score needs at least one")
            if values and len(values) != len(levels):
                raise InvalidRequestError(f"{len(values)} values for {len(levels)} levels")
            if not all(map(math.isfinite, values)):
                raise InvalidRequestError("values must be finite numbers")
            labels = [str(level) for level in range(len(levels))]
            return Question(name, "score", instructions, labels, levels, values=values)
    raise InvalidRequestError("unknown type; set one of choice, noul or score")


def _within(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise InvalidRequestError(f"{count:,} {what}; the limit is {limit:,}")


def _distinct(names: list[str], what: str) -> None:
    if len(set(names)) < len(names):
        [(name, _)] = Counter(names).most_common(1)
        raise InvalidRequestError(f"duplicate {what} {quoted(name)}")
