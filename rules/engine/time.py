"""The campaign's clock, which counts minutes."""

DAY = 24 * 60


def time_of(clock: int) -> str:
    return f"day {clock // DAY + 1}, {clock % DAY // 60}:{clock % 60:02}"
