"""Labelled data as requests to send, and answers as outcomes to measure."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from jeva_client._limits import MAX_BANK_OPTIONS
from jeva_client.v1 import decider_pb2 as pb
from jeva_core.files.labelled import Gold, LabelledRequest, LabelledText
from jeva_core.questions import read_questions


@dataclass(frozen=True, slots=True)
class Reading:
    """One answer, free of the order in which its options were sent."""

    label: str | None  # None: it abstained
    p: NDArray[np.float64]  # by level or sorted label, then "none"; sums to 1
    null_probability: float | None

    @property
    def confidence(self) -> float:
        return float(self.p[-1] if self.label is None else self.p.max())


@dataclass(frozen=True)
class Outcome:
    line: int
    state: str
    gold: Gold
    first: Reading
    reordered: list[Reading] = field(default_factory=list)

    @property
    def right(self) -> bool:
        return self.first.label == self.gold.label


def as_requests(
    rows: Sequence[LabelledRequest | LabelledText], question: str, bank: str | None
) -> Iterator[LabelledRequest]:
    """A table's row is a choice among the bank's labels, or else all the table's.

    The gate may abstain on a bank, and otherwise if some row has no label.
    """
    found = {row.label for row in rows if isinstance(row, LabelledText)}
    options = [pb.Option(label=label) for label in sorted(filter(None, found))]
    choice = pb.ChoiceQuestion(options=options, allow_null=None in found)
    if bank:
        choice = pb.ChoiceQuestion(bank=bank, allow_null=True)
    asked = [pb.Question(name="label", instructions=question, choice=choice)]
    shared = read_questions(pb.DecideRequest(questions=asked)) if found else []
    for row in rows:
        if isinstance(row, LabelledRequest):
            yield row
        else:
            gold = Gold(shared[0], row.label, {row.label: 1.0} if row.label else {})
            yield LabelledRequest(
                row.line, pb.DecideRequest(state=row.text, questions=asked), [gold]
            )


def to_send(
    row: LabelledRequest, truncate: bool, shuffle: random.Random | None
) -> pb.DecideRequest:
    request = pb.DecideRequest()
    request.CopyFrom(row.request)
    request.truncate |= truncate
    for question in request.questions:
        if question.HasField("choice"):
            question.choice.top_k = MAX_BANK_OPTIONS if question.choice.bank else 0
            if shuffle:
                question.choice.options.sort(key=lambda _: shuffle.random())
    return request


def read_answer(gold: Gold, response: pb.DecideResponse) -> Reading:
    answer = next(answer for answer in response.answers if answer.name == gold.question.name)
    labels = gold.question.labels
    if answer.HasField("choice"):
        choice = answer.choice
        q, null = (
            dict(zip(choice.labels, choice.probabilities, strict=True)),
            choice.null_probability,
        )
        p = np.append((1 - null) * np.array([q[label] for label in sorted(q)]), null)
        label = None if choice.abstained else choice.choice
        return Reading(label, p, null if gold.question.allow_null else None)
    true = answer.noul.noul
    p = np.array(
        [*(answer.score.probabilities if answer.HasField("score") else (1 - true, true)), 0]
    )
    return Reading(labels[int(p.argmax())], p, None)
