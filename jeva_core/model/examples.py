"""Folds an option's examples into its one vector."""

from torch import Tensor


def fold_examples(u: Tensor) -> Tensor:
    """[1 + examples, d], the option's own text first, to [d]."""
    return u.mean(0)
