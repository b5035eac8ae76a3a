"""The compression in a share code: arithmetic coding (rANS) on one whole number.

zlib cannot see that a cell is usually like the one above it, and leaves a busy screen too
long for a chat. Released codes rely on every number here.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.int64]
Contexts = Sequence[Hashable]


class Model:
    """Learns which symbols follow which contexts. A context's `gain` is its weight in a guess."""

    def __init__(self, prior: Sequence[int], gains: Sequence[int] = ()) -> None:
        self.prior, self.gains = np.array(prior, np.int64), gains
        self.seen: defaultdict[Hashable, Weights] = defaultdict(lambda: self.prior * 0)
        self.visits: defaultdict[Hashable, int] = defaultdict(int)

    def weights(self, contexts: Contexts) -> Weights:
        weights = self.prior
        for key, gain in zip(enumerate(contexts), self.gains, strict=True):
            if visits := self.visits[key]:
                weights = weights + self.seen[key] * gain // (visits + 1)
        return weights

    def learn(self, symbol: int, contexts: Contexts) -> None:
        for key in enumerate(contexts):
            self.seen[key][symbol] += 1
            self.visits[key] += 1


class Packer:
    def __init__(self) -> None:
        self.shares: list[tuple[int, int, int]] = []
        """For each symbol: where its share begins, its size, and the size of all the shares."""

    def number(self, value: int, count: int) -> None:
        """One of `count` values that are all as likely."""
        self.shares.append((value, 1, count))

    def symbol(self, symbol: int, model: Model, *contexts: Hashable) -> None:
        weights = model.weights(contexts)
        ends = weights.cumsum()
        size = int(weights[symbol])
        self.shares.append((int(ends[symbol]) - size, size, int(ends[-1])))
        model.learn(symbol, contexts)

    def packed(self) -> bytes:
        state = 0
        for start, size, total in reversed(self.shares):
            state, offset = divmod(state, size)
            state = state * total + start + offset
        return state.to_bytes((state.bit_length() + 7) // 8)


class Unpacker:
    """Gives back what a Packer was given, if it is asked in the same order."""

    def __init__(self, packed: bytes) -> None:
        self.state = int.from_bytes(packed)

    def number(self, count: int) -> int:
        self.state, value = divmod(self.state, count)
        return value

    def symbol(self, model: Model, *contexts: Hashable) -> int:
        weights = model.weights(contexts)
        ends = weights.cumsum()
        slot = self.number(int(ends[-1]))
        symbol = int(ends.searchsorted(slot, "right"))
        size = int(weights[symbol])
        self.state = self.state * size + slot - (int(ends[symbol]) - size)
        model.learn(symbol, contexts)
        return symbol
