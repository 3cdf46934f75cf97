"""Keeping and dropping among alike dice, without listing the throws."""

from collections.abc import Iterable, Sequence
from math import comb

from flint import fmpz_poly

from rules.dice.exact.spread import Poly, Weight
from rules.dice.tree import Select

Ranked = Sequence[tuple[int, Weight]]  # each face's score and weight, best face first


def window(selects: Iterable[Select], count: int) -> tuple[int, int]:
    """The places that are kept, counted from the highest die: `4d6kh3` keeps 0 up to 3."""
    start, stop = 0, count
    for keep, highest, many in selects:
        many = min(many, stop - start)
        if highest:
            start, stop = (start, start + many) if keep else (start + many, stop)
        else:
            start, stop = (stop - many, stop) if keep else (start, stop - many)
    return start, stop


def kept_sum(faces: Ranked, count: int, *, start: int, stop: int) -> Poly:
    """The weights of each sum of the scores in places `start` to `stop`, of `count` dice.

    It goes by the face of the last die kept. Some dice beat that face, and the other kept ones show it.
    """
    rest = sum(weight for _, weight in faces)
    if start >= stop:
        return fmpz_poly([rest**count])
    if start and stop == count:
        return kept_sum(faces[::-1], count, start=0, stop=stop - start)
    whole, better = fmpz_poly(), fmpz_poly()
    for place, (score, weight) in enumerate(faces):
        rest -= weight
        part = fmpz_poly()
        for beating, ways in _ways_to_be_last(count, stop, equal=weight, worse=rest):
            if start:
                above = kept_sum(faces[:place], beating, start=start, stop=beating)
                part += (above * ways).left_shift(score * (stop - max(beating, start)))
            else:
                part *= better  # Horner's rule
                part[score * (stop - beating)] += ways
        whole += part
        better[score] += weight
    return whole


def _ways_to_be_last(count: int, stop: int, *, equal: Weight, worse: Weight) -> Iterable[tuple[int, Weight]]:
    """For each number of dice that beat a face, most first: the ways for enough of the others to show it."""
    dropped = count - stop
    ways, too_many_worse = (equal + worse) ** dropped, worse ** (dropped + 1)
    for others in range(dropped + 1, count + 1):
        ways = ways * (equal + worse) - comb(others - 1, dropped) * too_many_worse
        too_many_worse *= equal
        yield count - others, comb(count, others) * ways
