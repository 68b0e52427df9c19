"""Folds an option's examples into its one vector."""

from torch import Tensor


def fold_examples(u: Tensor) -> Tensor:
    """[1 + examples, d] to [d]: the mean, brought only halfway back to unit length.

    At unit length a mean is nearer to every text than a single vector is, so it would outbid
    options without examples and hold the gate open. Left short, it would close the gate too often.
    """
    mean = u.mean(0)
    folded: Tensor = mean / mean.norm().clamp_min(1e-12).sqrt()
    return folded
