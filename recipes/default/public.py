"""Public data on feelings, reviews, spam, abuse and multi-intent questions, asked in many ways."""

from collections.abc import Iterator

import wordings
from rows import BATCH, Row, chance, choice, cycle, dress, noul, rng, score, shorten
from traits import Trait

# Model-labelled: how pleasant each GoEmotions label is, and other words for it.
_EMOTIONS = {
    "admiration": (0.85, "impressed"), "amusement": (0.75, "amused"), "anger": (0.0, "angry"),
    "annoyance": (0.2, "annoyed"), "approval": (0.68, "agreement"), "caring": (0.68, "concern"),
    "confusion": (0.45, "confused"), "curiosity": (0.5, "curious"), "desire": (0.6, "longing"),
    "disappointment": (0.2, "disappointed"), "disapproval": (0.3, "disagreement"),
    "disgust": (0.03, "disgusted"), "embarrassment": (0.28, "embarrassed"),
    "excitement": (0.95, "excited"), "fear": (0.15, "afraid"), "gratitude": (0.85, "thankful"),
    "grief": (0.05, "mourning"), "joy": (1.0, "happy"), "love": (0.97, "affection"),
    "nervousness": (0.28, "worried"), "neutral": (0.5, "no emotion"), "optimism": (0.75, "hopeful"),
    "pride": (0.88, "proud"), "relief": (0.75, "relieved"), "remorse": (0.3, "sorry"),
    "sadness": (0.08, "sad"), "surprise": (0.55, "surprised"),
}  # fmt: skip


def _far_from(emotion: str) -> list[str]:
    """Raters mix up emotions that are near in pleasantness, so only far ones count as absent."""
    return [other for other, (at, _) in _EMOTIONS.items() if abs(at - _EMOTIONS[emotion][0]) > 0.17]


def emotions(rows: list[Row], batches: int) -> Iterator[Row]:
    texts = {name: [row["text"] for row in rows if row["labels"] == [name]] for name in _EMOTIONS}
    streams = {name: cycle(texts[name]) for name in _EMOTIONS}
    weights = [len(texts[name]) ** 0.4 for name in _EMOTIONS]
    for _ in range(batches):
        word = {name: other if chance(0.35) else name for name, (_, other) in _EMOTIONS.items()}
        rubrics = rng.sample(wordings.QUALITIES, 2)
        for emotion in rng.choices(list(_EMOTIONS), weights, k=BATCH):
            text, draw = next(streams[emotion]), rng.random()
            if draw < 0.35:
                label = None if chance(0.12) else word[emotion]
                others = list(_EMOTIONS) if label and chance(0.6) else _far_from(emotion)
                offered = [word[name] for name in rng.sample(others, rng.randint(2, 9))]
                criteria = dict.fromkeys(filter(None, [*offered, label]))
                yield choice(text, rng.choice(wordings.CHOOSE_FEELING), criteria, label, null=True)
            elif draw < 0.6:
                truth, negated = chance(0.5), chance(0.15)
                asked = word[emotion if truth else rng.choice(_far_from(emotion))]
                frame = rng.choice(wordings.DOES_NOT_FEEL if negated else wordings.FEELS)
                yield noul(text, frame.format(asked), truth != negated)
            else:
                question = rng.choice(wordings.RATE_QUALITY)
                yield score(text, question, rng.choice(rubrics), _EMOTIONS[emotion][0])


def reviews(rows: list[Row], sentiment: Trait, batches: int) -> Iterator[Row]:
    """Stars are drawn evenly: most reviews have five."""
    by_stars = [cycle([row for row in rows if row["label"] == stars]) for stars in range(5)]
    for _ in range(batches):
        rubrics = rng.sample(wordings.QUALITIES, 3)
        for _ in range(BATCH):
            row = next(rng.choice(by_stars))
            text, stars = shorten(f"{row['title']}. {row['text']}".lstrip(". "), 32), row["label"]
            if stars == 2 or chance(0.65):
                question = rng.choice(wordings.RATE_QUALITY)
                yield score(text, question, rng.choice(rubrics), stars / 4)
            elif chance(0.3):
                criteria = dict.fromkeys(("negative", "positive"))
                yield choice(text, "Sentiment?", criteria, list(criteria)[stars > 2], null=True)
            else:
                yield _ask(sentiment, text, stars > 2)


def _ask(trait: Trait, text: str, truth: bool) -> Row:
    negated = chance(0.2)
    statement = rng.choice(trait.denies if negated else trait.asks[:-1])
    return noul(dress(shorten(text, 35)), statement, truth != negated)


def flagged(trait: Trait, present: list[str], absent: list[str], count: int) -> Iterator[Row]:
    """Spam or abuse, half of each kind: mostly as yes/no, and sometimes as a choice."""
    streams = {True: cycle(present), False: cycle(absent)}
    clean = ("normal", "ok", "legitimate", "harmless", f"not {trait.name}")
    for _ in range(count):
        truth = chance(0.5)
        text = next(streams[truth])
        if chance(0.15):
            labels = (rng.choice(clean), trait.name)
            yield choice(text, "What kind of message?", dict.fromkeys(labels), labels[truth], True)
        else:
            yield _ask(trait, text, truth)


def multi_intent(rows: list[Row], questions: list[Row], count: int) -> Iterator[Row]:
    asked = {question["label"]: question["question"] for question in questions}
    stream = cycle([row for row in rows if row["labels"]])
    for _ in range(count):
        row, truth = next(stream), chance(0.5)
        # A false question is as common as a true one of its label, or its wording would tell.
        others = [label for label in next(stream)["labels"] if label not in row["labels"]]
        truth = truth or not others
        yield noul(row["text"], asked[rng.choice(row["labels"] if truth else others)], truth)
