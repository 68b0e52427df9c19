"""Line plots as inline SVG."""

from html import escape

import numpy as np

from jeva_core.evaluation.statistics import Array

_LEFT, _TOP, _SIDE = 52, 10, 240
_MAX_POINTS = 400


def plot(
    title: str, x: Array, y: Array, axes: tuple[str, str], top: float = 1, ideal: bool = False
) -> str:
    """x runs from 0 to 1 and y from 0 to `top`. `ideal` adds the diagonal and marks each point."""
    kept = np.unique(np.linspace(0, len(x) - 1, _MAX_POINTS).round().astype(int))
    points = list(zip(_LEFT + x[kept] * _SIDE, _TOP + (1 - y[kept] / top) * _SIDE, strict=True))
    right, bottom = _LEFT + _SIDE, _TOP + _SIDE
    parts = []
    for share in np.linspace(0, 1, 6):
        across, down = _LEFT + share * _SIDE, bottom - share * _SIDE
        parts += [
            f'<path class="grid" d="M{_LEFT} {down}H{right}M{across} {_TOP}V{bottom}"/>',
            f'<text x="{across}" y="{bottom + 16}">{share:.0%}</text>',
            f'<text x="{_LEFT - 20}" y="{down + 4}">{share * top:.0%}</text>',
        ]
    if ideal:
        parts.append(f'<path class="ideal" d="M{_LEFT} {bottom}L{right} {_TOP}"/>')
        parts += [f'<circle cx="{a:.1f}" cy="{b:.1f}" r="3.5"/>' for a, b in points]
    line = " ".join(f"{a:.1f},{b:.1f}" for a, b in points)
    middle = _SIDE / 2
    return (
        f"<figure><figcaption>{escape(title)}</figcaption>"
        f'<svg viewBox="0 0 312 290" role="img" aria-label="{escape(title)}">{"".join(parts)}'
        f'<polyline points="{line}"/>'
        f'<text x="{_LEFT + middle}" y="{bottom + 34}">{escape(axes[0])}</text>'
        f'<text transform="translate(10 {_TOP + middle}) rotate(-90)">{escape(axes[1])}</text>'
        "</svg></figure>"
    )
