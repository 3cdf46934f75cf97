"""Work that takes days, such as research. A job is an effect, and one begins when the one before it is done."""

from itertools import count
from typing import NamedTuple

from rules.engine import effects
from rules.engine.effects import Effect, Effects, Parted
from rules.engine.time import DAY
from rules.model import MAX_NAME_LENGTH

MAX_JOBS = 10  # the rest of a character's effects stay free for play
MORE_WORK = "with other work"


class Job(NamedTuple):
    """What an action keeps a character busy with."""

    doing: str  # "studying Web"
    days: int


def queue(borne: Effects) -> list[Effect]:
    return [effect for effect in borne if effect.job]


def free_at(borne: Effects, now: int) -> int:
    return max([now, *(job.until or now for job in queue(borne))])


def with_job(borne: Effects, job: Job, now: int) -> Effects:
    """A full queue refuses nothing: its last place takes all further work."""
    until, doing, waiting = free_at(borne, now) + job.days * DAY, job.doing, queue(borne)
    if len(waiting) >= MAX_JOBS:
        borne, doing = effects.without(borne, waiting[-1].name).left, MORE_WORK
    return effects.with_effect(borne, Effect(name=_free_name(borne, doing), until=until, job=True))


def cut_short(borne: Effects, effect: Effect, now: int) -> Parted:
    """Ends any effect early. Jobs that waited for it move up."""
    left, ended = effects.without(borne, effect.name)
    if not (effect.job and effect.until):
        return Parted(left, ended)
    end = effect.until
    saved = end - free_at(tuple(job for job in left if job.until and job.until <= end), now)
    moved = (
        other.replace(until=other.until - saved) if other.job and other.until and other.until > end else other
        for other in left
    )
    return Parted(tuple(moved), ended)


def _free_name(borne: Effects, doing: str) -> str:
    marks = (f" #{number}" if number > 1 else "" for number in count(1))
    names = (doing[: MAX_NAME_LENGTH - len(mark)] + mark for mark in marks)
    return next(name for name in names if not effects.named(borne, name))
