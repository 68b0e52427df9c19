"""Picks the device that a service runs on."""

import torch

from jeva_client.errors import SetupError


def pick_device(name: str) -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    if name == "cuda" and not torch.cuda.is_available():
        raise SetupError("--device cuda was asked for, but torch finds no CUDA device")
    return torch.device(name)
