"""Probabilities to typed answers."""

import numpy as np

from decider_service.scoring import Scored
from jeva_client.v1 import decider_pb2 as pb
from jeva_core.questions import Question


def answer(question: Question, scored: Scored) -> pb.Answer:
    match question.type:
        case "choice":
            return pb.Answer(name=question.name, choice=_choice(question, scored))
        case "noul":
            return pb.Answer(name=question.name, noul=pb.NoulAnswer(noul=scored.q[1]))
        case "score":
            return pb.Answer(name=question.name, score=_score(question, scored))


def _choice(question: Question, scored: Scored) -> pb.ChoiceAnswer:
    q, labels, count = scored.q, question.labels, len(scored.q)
    top = min(question.top_k or 1, count)
    # All that tie with the last place compete for it by label, never by position.
    contenders = np.flatnonzero(q >= np.partition(q, -top)[-top]).tolist()
    best = sorted(contenders, key=lambda at: (-q[at], labels[at]))[:top]
    highest = float(q[best[0]])
    choice = pb.ChoiceAnswer(
        choice=labels[best[0]],
        confidence=max(0, (highest * count - 1) / (count - 1)) if count > 1 else 1,
        labels=[labels[at] for at in best] if question.top_k else labels,
        probabilities=(q[best] if question.top_k else q).tolist(),
    )
    if question.allow_null:
        choice.null_probability = scored.p_null
        choice.abstained = scored.p_null >= (1 - scored.p_null) * highest
    return choice


def _score(question: Question, scored: Scored) -> pb.ScoreAnswer:
    q, levels = scored.q, np.arange(len(scored.q))
    spread = q @ abs(levels - q.argmax())
    uniform_spread = abs(levels - levels.mean()).mean()
    return pb.ScoreAnswer(
        score=min(float(q @ levels), len(q) - 1),
        confidence=max(0, 1 - spread / uniform_spread) if len(q) > 1 else 1,
        probabilities=q.tolist(),
        value=float(q @ np.array(question.values)) if question.values else None,
    )
