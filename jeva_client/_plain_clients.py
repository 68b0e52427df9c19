"""Banks and abstention for clients that can set only a model name and labels."""

from typing import Any

from jeva_client.v1 import decider_pb2 as pb

BANK_MODEL = "bank:"
NONE_LABEL = "__none__"


def translate_request(request: pb.DecideRequest, model: str | None) -> None:
    bank = model.removeprefix(BANK_MODEL) if model and model.startswith(BANK_MODEL) else ""
    for choice in (q.choice for q in request.questions if q.HasField("choice")):
        labels = [option.label for option in choice.options]
        if NONE_LABEL in labels:
            del choice.options[labels.index(NONE_LABEL)]
            labels.remove(NONE_LABEL)
            choice.allow_null = True
        if bank and not choice.bank:
            choice.ClearField("options")
            choice.bank, choice.top_k = bank, choice.top_k or len(labels)
            choice.subset.extend(labels)


def translate_answer(answer: dict[str, Any], question: dict[str, Any]) -> None:
    """Makes "none" an option like the others, so that the probabilities still sum to 1."""
    if NONE_LABEL not in (question.get("criteria") or ()):
        return
    null = answer["null_probability"]
    p = {label: (1 - null) * q for label, q in answer["probabilities"].items()} | {NONE_LABEL: null}
    if answer["abstained"]:
        answer["choice"] = NONE_LABEL
    answer["confidence"] = max(0, (p[answer["choice"]] * len(p) - 1) / (len(p) - 1))
    answer["probabilities"] = p
