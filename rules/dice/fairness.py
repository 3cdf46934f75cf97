"""Whether luck explains the faces that a die has shown."""

from collections.abc import Sequence

MIN_THROWS_A_FACE = 5  # below this, the chi-squared test can't be trusted


def luck(counts: Sequence[int]) -> float | None:
    """How often a fair die would be at least this uneven, by Pearson's chi-squared test. None for too few throws."""
    from flint import arb

    expected = sum(counts) / len(counts)
    if expected < MIN_THROWS_A_FACE:
        return None
    unevenness = sum((count - expected) ** 2 for count in counts) / expected
    return float(arb(unevenness / 2).gamma_upper(arb((len(counts) - 1) / 2), regularized=1))
