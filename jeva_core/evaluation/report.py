"""An evaluation as one self-contained HTML page. Every text from the data is escaped."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape

import numpy as np

from jeva_core.evaluation import statistics
from jeva_core.evaluation.measures import HEADINGS, Measure, confidence_columns, null_columns
from jeva_core.evaluation.outcomes import Outcome
from jeva_core.evaluation.plots import plot

_ROWS = 15
_STYLE = """
:root { color-scheme: light dark; --line: #8884; --accent: #2b7bd6 }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { text-align: left; vertical-align: top; padding: .3rem 1.4rem .3rem 0 }
tr { border-bottom: 1px solid var(--line) }
td { overflow-wrap: break-word; max-width: 26rem }
.plots { display: flex; flex-wrap: wrap; gap: 1rem; margin-top: 2rem }
figure { margin: 0; flex: 0 1 20rem } figcaption { font-weight: 600 }
text { fill: currentColor; font-size: 11px; text-anchor: middle }
.grid { stroke: var(--line) } .ideal { stroke: gray; stroke-dasharray: 4 }
polyline { fill: none; stroke: var(--accent); stroke-width: 2 } circle { fill: var(--accent) }
"""


def render(title: str, model: str, measures: Sequence[Measure], outcomes: Sequence[Outcome]) -> str:
    wrong = [outcome for outcome in outcomes if not outcome.right]
    pairs = Counter((_name(o, o.gold.label), _name(o, o.first.label)) for o in wrong)
    confusions = [(*pair, f"{count:,}") for pair, count in pairs.most_common(_ROWS)]
    worst = [
        (
            str(o.line),
            o.state,
            o.gold.question.instructions or o.gold.question.name,
            _name(o, o.gold.label),
            _name(o, o.first.label),
            f"{o.first.confidence:.1%}",
        )
        for o in sorted(wrong, key=lambda o: -o.first.confidence)[:_ROWS]
    ]
    return f"""<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Evaluation on {escape(title)}</title><style>{_STYLE}</style>
<h1>Evaluation on {escape(title)}</h1>
<p>{escape(model)}: {len(wrong):,} of {len(outcomes):,} decisions wrong.</p>
{_table(HEADINGS, (measure.cells() for measure in measures))}
<div class="plots">{"".join(_plots(outcomes))}</div>
<h2>Commonest confusions</h2>
{_table(("right answer", "answer given", "times"), confusions)}
<h2>Worst mistakes</h2>
<p>The wrong answers that the model was surest of. Some may be wrong labels.</p>
{_table(("line", "text", "question", "right answer", "answer given", "probability"), worst)}
</html>
"""


def _plots(outcomes: Sequence[Outcome]) -> Iterator[str]:
    p_null, is_null = map(np.array, null_columns(outcomes))
    if is_null.any() and not is_null.all():
        curve = statistics.roc(p_null, is_null)
        yield plot("ROC of the coverage gate", *curve, ("false alarms", "nulls found"))
    confidence, right = map(np.array, confidence_columns(outcomes))
    said, was, _ = statistics.reliability(confidence, right)
    yield plot("Reliability", said, was, ("probability given", "accuracy"), ideal=True)
    coverage, risk = statistics.risk_coverage(confidence, right)
    steady = slice(len(risk) // 50, None)  # the first few answers swing between 0 and 1
    top = max(1, math.ceil(risk[steady].max() * 20)) / 20
    axes = ("share answered, surest first", "errors among them")
    yield plot("Risk and coverage", coverage[steady], risk[steady], axes, top)


def _name(outcome: Outcome, label: str | None) -> str:
    question = outcome.gold.question
    if label is None:
        return "(none of these)"
    return f"{label}: {question.texts[int(label)]}" if question.type == "score" else label


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(tag: str, cells: Sequence[str]) -> str:
        short = (cell if len(cell) <= 300 else cell[:300] + "…" for cell in cells)
        return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in short) + "</tr>\n"

    body = "".join(line("td", row) for row in rows)
    return f"<table>{line('th', headings)}{body}</table>" if body else "<p>None.</p>"
