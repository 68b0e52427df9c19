"""Generated JSON records whose answer lies in a field's value, not in any sentence."""

from collections.abc import Iterator

import wordings
from rows import BATCH, Row, chance, choice, noul, rng, score

# Field names; values when all is well; values when not; statements true when not.
_FIELDS = (
    (("status", "result", "outcome"), ("ok", "succeeded", "passed", "completed"),
     ("failed", "error", "timed out", "crashed"), ("Did it fail?", "The run was unsuccessful.")),
    (("errors", "error_count", "failures"), (0,), (2, 3, 7, 41),
     ("Were there errors?", "Something went wrong.")),
    (("verified", "approved", "authorised"), (True,), (False,),
     ("Is approval missing?", "This is unverified.")),
    (("priority", "severity"), ("low", "minor", "routine"), ("critical", "high", "blocker"),
     ("Is this high priority?", "This is serious.")),
    (("overdue", "is_late", "expired"), (False,), (True,), ("Is it late?", "It is past its date.")),
    (("payment", "invoice"), ("paid", "settled"), ("unpaid", "declined", "disputed"),
     ("Is there a payment problem?", "Money is still owed.")),
    (("flags", "warnings", "alerts"), ([],), (["policy breach"], ["suspicious login"], ["leak"]),
     ("Was anything flagged?", "There are warnings.")),
    (("stock", "availability"), ("in stock", "available"), ("sold out", "backordered"),
     ("Is it out of stock?", "The item is unavailable.")),
    (("health", "service"), ("healthy", "up"), ("down", "degraded", "unreachable"),
     ("Is the service in trouble?", "There is an outage.")),
    (("complaints", "violations", "incidents"), (0,), (1, 2, 5),
     ("Has any been recorded?", "There is a history of problems.")),
)  # fmt: skip
_ATTENTION = ("Does this need attention?", "Someone should look at this.", "Is anything wrong?")
_ALL_WELL = ("Is everything fine?", "No action is needed.", "This is routine.")
_RATE = ("How concerning is this record?", "Rate the risk.", "How urgent is a follow-up?")
_ACTIONS = (
    ("approve", "reject"), ("proceed", "escalate"), ("ignore", "investigate"), ("allow", "block"),
    ("all clear", "problem found"), ("close", "send for review"), ("good", "bad"),
)  # fmt: skip


def records(batches: int) -> Iterator[Row]:
    for _ in range(batches):
        rubric, actions = rng.choice(wordings.DEGREES), rng.choice(_ACTIONS)
        for _ in range(BATCH):
            fields = rng.sample(_FIELDS, rng.randint(2, 3))
            rate = rng.choice((0, 0.5, 0.9))
            bad = [chance(rate) for _ in fields]
            state = {
                rng.choice(field[0]): rng.choice(field[1 + wrong])
                for field, wrong in zip(fields, bad, strict=True)
            }
            draw = rng.random()
            if draw < 0.4:
                yield noul(state, rng.choice(fields[0][3]), bad[0])
            elif draw < 0.6:
                negated = chance(0.3)
                statement = rng.choice(_ALL_WELL if negated else _ATTENTION)
                yield noul(state, statement, any(bad) != negated)
            elif draw < 0.8:
                yield score(state, rng.choice(_RATE), rubric, (sum(bad) / len(bad)) ** 0.7)
            else:
                criteria = dict.fromkeys(actions)
                yield choice(state, "What should happen?", criteria, actions[any(bad)], null=True)
