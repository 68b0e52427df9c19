"""Each question's options, inline or from a bank, in the one form that the stack takes."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from decider_service.banks import BankMemory, BankNames, LoadedBank
from decider_service.memory import OptionMemory
from jeva_client._limits import MAX_BANK_OPTIONS
from jeva_client.errors import InvalidRequestError
from jeva_client.v1.bank_pb2 import Revision
from jeva_core.questions import Question

_MAX_SCORED_OPTIONS = 10 * MAX_BANK_OPTIONS


@dataclass(frozen=True, slots=True)
class OptionSet:
    """Rows are sorted, so that the caller's order cannot reach any number."""

    memory: Tensor  # [N, 1 + 2L, d]
    labels: Sequence[str]  # in the order of the answer
    order: list[int] | None = None  # for each row, its place in `labels`; None: the same
    revision: Revision | None = None
    metadata_json: Sequence[str] = ()


def revision_name(revision: Revision) -> str:
    return f"{revision.bank}@{revision.number}"


@dataclass(frozen=True)
class OptionSets:
    inline: OptionMemory
    names: BankNames
    banks: BankMemory

    async def of(
        self, questions: Sequence[Question], deadline: float
    ) -> tuple[list[OptionSet], int]:
        """The sets, and how many options went through the backbone for them."""
        # Resolved once, so that two questions on one name see one revision.
        resolved = {
            name: await self.names.resolve(name) for name in {q.bank for q in questions} - {""}
        }
        scored = sum(len(q.labels) or resolved[q.bank].revision.option_count for q in questions)
        if scored > _MAX_SCORED_OPTIONS:
            raise InvalidRequestError(
                f"{scored:,} options, with those of banks; the limit is {_MAX_SCORED_OPTIONS:,}"
            )
        inline = [question for question in questions if not question.bank]
        memories, encoded = await self.inline.sets(inline, deadline)
        remaining, sets = iter(memories), []
        for q in questions:
            if q.bank:
                bank, count = await self.banks.load(resolved[q.bank])
                sets.append(_from_bank(bank, resolved[q.bank].revision, q.labels))
                encoded += min(count, len(sets[-1].labels))
            else:
                order = sorted(range(len(q.texts)), key=q.texts.__getitem__)
                sets.append(OptionSet(next(remaining), q.labels, order))
        return sets, encoded


def _from_bank(bank: LoadedBank, revision: Revision, subset: Sequence[str]) -> OptionSet:
    if not subset:
        return OptionSet(bank.memory, bank.labels, None, revision, bank.metadata_json)
    labels = sorted(subset)
    rows = bank.rows(labels, revision_name(revision))
    memory = bank.memory[torch.tensor(rows, device=bank.memory.device)]
    return OptionSet(memory, labels, None, revision, [bank.metadata_json[row] for row in rows])
