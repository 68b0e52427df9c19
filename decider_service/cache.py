"""Tensors under a byte budget; the least recently used go first."""

from collections import OrderedDict

from torch import Tensor

_BOOKKEEPING_BYTES = 600  # a tensor's objects, its key and its place in the dictionary


class TensorCache:
    """For one thread. Each tensor must own its storage, or it would pin more than it shows."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._tensors: OrderedDict[bytes, Tensor] = OrderedDict()
        self.bytes = 0

    def get(self, key: bytes) -> Tensor | None:
        tensor = self._tensors.get(key)
        if tensor is not None:
            self._tensors.move_to_end(key)
        return tensor

    def put(self, key: bytes, tensor: Tensor) -> None:
        if key in self._tensors or _cost(tensor) > self._max_bytes:
            return
        self._tensors[key] = tensor
        self.bytes += _cost(tensor)
        while self.bytes > self._max_bytes:
            self.bytes -= _cost(self._tensors.popitem(last=False)[1])


def _cost(tensor: Tensor) -> int:
    return tensor.nbytes + _BOOKKEEPING_BYTES
