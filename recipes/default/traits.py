"""Yes/no questions, scores and graded choices about qualities of a text, such as urgency."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import wordings
import yaml
from rows import BATCH, Row, chance, choice, cycle, dress, noul, rng, score

EVERYDAY = (
    "urgent", "angry", "spam", "abusive", "wants_a_refund", "needs_a_person", "positive_sentiment",
)  # fmt: skip
HELD_OUT = {"anxious": "dev", "about_scheduling": "dev", "excited": "test", "safety_hazard": "test"}
_UNSEEN_TEXTS = 8  # one text in this many is kept back from each everyday trait, to test on


@dataclass
class Trait:
    name: str
    asks: list[str]
    denies: list[str]
    criteria: list[dict[str, str]]
    rates: list[str]
    rubrics: list[list[str]]
    texts: dict[int, list[str]]  # by level, from 0 to 4
    neutral_is_absent: bool
    unseen: dict[int, list[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._streams = {level: cycle(texts) for level, texts in self.texts.items() if texts}

    def draw(self, levels: tuple[int, ...]) -> tuple[str, int]:
        level = rng.choice([level for level in levels if level in self._streams])
        return next(self._streams[level]), level


def written_traits() -> dict[str, Trait]:
    """The last wording of each everyday trait is never trained on either."""
    traits = {}
    for file in sorted((Path(__file__).parent / "written" / "traits").glob("*.yaml")):
        given = yaml.safe_load(file.read_bytes())
        if file.stem in EVERYDAY:
            given["unseen"] = {level: t[::_UNSEEN_TEXTS] for level, t in given["texts"].items()}
            given["texts"] = {
                level: [text for text in texts if text not in given["unseen"][level]]
                for level, texts in given["texts"].items()
            }
        traits[file.stem] = Trait(**given)
    return traits


def _neutral(trait: Trait, neutral: list[str], share: float) -> str | None:
    return rng.choice(neutral) if trait.neutral_is_absent and chance(share) else None


def trait_nouls(traits: list[Trait], neutral: list[str], count: int) -> Iterator[Row]:
    stream = cycle(traits)
    for _ in range(count // 4):
        trait = next(stream)
        pair = rng.choice(trait.criteria)  # shared by four rows, to save encoding it
        described = chance(0.25)
        for _ in range(4):
            truth = chance(0.5)
            text = trait.draw((3, 4) if truth else (0, 0, 1))[0]
            if not truth and (calm := _neutral(trait, neutral, 0.25)):
                text = calm
            elif not truth and trait.neutral_is_absent and chance(0.12):
                text = rng.choice([one for one in traits if one is not trait]).draw((0, 1))[0]
            elif truth and chance(0.12):  # the trait may be one sentence among others
                text = " ".join(rng.sample([text, rng.choice(neutral)], 2))
            criteria = (pair["present"], pair["absent"]) if described else ()
            statement = rng.choice(trait.asks[:-1] if trait.unseen else trait.asks)
            if statement.endswith(".") and chance(0.25):
                negated = chance(0.5)
                frame = rng.choice(wordings.DENY if negated else wordings.CONFIRM)
                statement = frame.format(statement[0].lower() + statement[1:])
            elif negated := chance(0.2):
                statement = rng.choice(trait.denies)
            if described and chance(0.15):
                statement = ""
            criteria = criteria[::-1] if negated else criteria
            if not described and chance(0.06):
                criteria = rng.choice(wordings.YES_NO)
            yield noul(dress(text), statement, truth != negated, criteria)


def trait_scores(traits: list[Trait], neutral: list[str], batches: int) -> Iterator[Row]:
    stream = cycle([trait for trait in traits if trait.rubrics])
    for _ in range(batches * BATCH // 8):
        trait = next(stream)
        rubric = rng.choice(wordings.DEGREES if chance(0.25) else trait.rubrics)
        as_choice = len(rubric) <= 4 and len(set(rubric)) == len(rubric) and chance(0.25)
        for _ in range(8):
            text, level = trait.draw((0, 1, 2, 3, 4))
            if level == 0:
                text = _neutral(trait, neutral, 0.3) or text
            question = "" if rubric in trait.rubrics and chance(0.06) else rng.choice(trait.rates)
            if as_choice:
                label = rubric[round(level / 4 * (len(rubric) - 1))]
                yield choice(dress(text), question, dict.fromkeys(rubric), label, null=True)
            else:
                yield score(dress(text), question, rubric, level / 4)


def plain_nouls(trait: Trait) -> Iterator[Row]:
    """Of texts and a wording that training never saw."""
    for level, texts in (trait.unseen or trait.texts).items():
        if level != 2:
            yield from (noul(text, trait.asks[-1], level > 2) for text in texts)


def plain_scores(trait: Trait) -> Iterator[Row]:
    for level, texts in (trait.unseen or trait.texts).items() if trait.rubrics else ():
        rubric = max(trait.rubrics, key=lambda rubric: len(rubric) == 5)
        yield from (score(text, trait.rates[0], rubric, level / 4) for text in texts)
