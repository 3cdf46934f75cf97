"""One process for odds and charts. flint holds the GIL, so a thread would stall the bot."""

import asyncio
import logging
import multiprocessing
import os
import signal
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from rules.refusal import Refusal

log = logging.getLogger("oddkeeper")

T = TypeVar("T")

NICENESS = 10
MAX_JOB_SECONDS = 20.0  # ten times the costliest odds, for a slow or busy host
MAX_WAIT_SECONDS = 120.0
HEAVY_SECONDS = 0.2  # of CPU; a longer job may leave memory behind that only an exit gives back


class Outcome(NamedTuple):
    """What one job came to, and the CPU time that it took."""

    value: Any
    error: Exception | None
    seconds: float


class Worker:
    """Servers take turns at it, and so do the users of each. Its process is started whenever there is none."""

    def __init__(self) -> None:
        self._child: _Child | None = None
        self._closed = False
        self._jobs = 0  # running or waiting
        self._turn = asyncio.Lock()
        self._user_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._server_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def run(self, job: Callable[[], T], *, server_id: int, user_id: int) -> T:
        # Locks are first come, first served, so each queue holds one job at most of any user or server behind it.
        user_turn = self._user_turns.setdefault(user_id, asyncio.Lock())
        server_turn = self._server_turns.setdefault(server_id, asyncio.Lock())
        self._jobs += 1
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS) as waiting, user_turn, server_turn, self._turn:
                waiting.reschedule(None)
                outcome = await self._run_now(job)
        except TimeoutError:
            raise Refusal("Too many odds and charts are waiting. Try again in a minute.") from None
        finally:
            self._jobs -= 1
            if not self._jobs and self._child and self._child.is_bloated:
                self._stop_child()
        if outcome.error:
            raise outcome.error
        value: T = outcome.value
        return value

    def close(self) -> None:
        self._closed = True
        self._stop_child()

    async def _run_now(self, job: Callable[[], object]) -> Outcome:
        self._require_open()
        if self._child is None or not self._child.process.is_alive():
            self._child = _Child()
        try:
            return await asyncio.wait_for(asyncio.to_thread(self._child.run, job), MAX_JOB_SECONDS)
        except TimeoutError:
            self._stop_child()
            log.warning("The odds worker gave no answer in %g s, and was ended.", MAX_JOB_SECONDS)
            raise Refusal(f"I gave up on that after {MAX_JOB_SECONDS:g} seconds. Try again.") from None
        except (EOFError, OSError):
            self._stop_child()
            self._require_open()
            log.warning("The odds worker died in a job. The host may be short of memory.")
            raise Refusal("That was cut short, most likely for lack of memory. Try fewer or smaller dice.") from None
        except asyncio.CancelledError:
            self._stop_child()  # or the next job would get this one's answer
            raise

    def _require_open(self) -> None:
        if self._closed:
            raise Refusal("I am shutting down. Try again when I am back.")

    def _stop_child(self) -> None:
        if self._child:
            self._child.process.kill()  # a suspended process heeds nothing gentler
            self._child = None


class _Child:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self.is_bloated = False
        with far_end:  # once only the child holds it, its death ends any wait on the pipe
            self.process.start()

    def run(self, job: Callable[[], object]) -> Outcome:
        self._pipe.send(job)
        outcome: Outcome = self._pipe.recv()
        self.is_bloated |= outcome.seconds > HEAVY_SECONDS
        return outcome


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    with suppress(EOFError, ConnectionError):  # the bot has gone
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(job: Callable[[], object]) -> Outcome:
    start = time.process_time()
    try:
        return Outcome(job(), None, time.process_time() - start)
    except MemoryError:
        raise  # it ends the process, as the system would have
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback doesn't survive the pipe
        return Outcome(None, error, time.process_time() - start)
