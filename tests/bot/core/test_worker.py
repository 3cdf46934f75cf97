import asyncio
import os
import signal
import time
from functools import partial

import psutil
import pytest

from bot.core import worker as workers
from rules.refusal import Refusal


@pytest.fixture
def worker():
    worker = workers.Worker()
    yield worker
    worker.close()


def send(worker, job, server_id=1, user_id=1):
    return asyncio.create_task(worker.run(job, server_id=server_id, user_id=user_id))


async def assert_ends(pid):
    _, alive = await asyncio.to_thread(psutil.wait_procs, [psutil.Process(pid)], timeout=5)
    assert not alive


async def test_servers_take_turns_and_so_do_their_users(worker):
    flood = [send(worker, time.monotonic_ns) for _ in range(20)]
    fellow = send(worker, time.monotonic_ns, user_id=2)
    crowd = [send(worker, time.monotonic_ns, user_id=user_id) for user_id in range(10, 20)]
    neighbour = send(worker, time.monotonic_ns, server_id=2, user_id=3)
    order = sorted(await asyncio.gather(*flood, fellow, *crowd, neighbour))
    assert order[:3] == [flood[0].result(), neighbour.result(), fellow.result()]


async def test_a_suspended_worker_costs_one_job_however_large(worker, monkeypatch):
    os.kill(pid := await send(worker, os.getpid), signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(workers, "MAX_JOB_SECONDS", 0.1)
        stuck = send(worker, partial(len, bytes(5_000_000)))
        await asyncio.sleep(0)
    behind = send(worker, os.getpid)
    with pytest.raises(Refusal, match="gave up"):
        await stuck
    assert await behind != pid


@pytest.mark.parametrize("fatal", [partial(signal.raise_signal, signal.SIGKILL), partial(bytearray, 2**60)])
async def test_a_job_that_runs_out_of_memory_fails_alone(worker, caplog, fatal):
    doomed, behind = send(worker, fatal), send(worker, partial(abs, -4), server_id=2, user_id=2)
    with pytest.raises(Refusal, match="lack of memory"):
        await doomed
    assert await behind == 4
    assert caplog.text.count("died") == 1


async def test_a_death_between_jobs_fails_none(worker):
    os.kill(pid := await send(worker, os.getpid), signal.SIGKILL)
    await asyncio.to_thread(os.waitid, os.P_PID, pid, os.WEXITED | os.WNOWAIT)
    assert await send(worker, os.getpid) != pid


async def test_only_heavy_work_ends_the_process_and_only_once_none_waits(worker, monkeypatch):
    pid = await send(worker, os.getpid)
    assert await send(worker, os.getpid) == pid
    monkeypatch.setattr(workers, "HEAVY_SECONDS", 0.001)
    _, same = await asyncio.gather(send(worker, partial(sum, range(2_000_000))), send(worker, os.getpid))
    assert same == pid
    await assert_ends(pid)


async def test_a_long_wait_is_refused_and_a_cancelled_job_leaves_no_answer_behind(worker, monkeypatch):
    monkeypatch.setattr(workers, "MAX_WAIT_SECONDS", 0.05)
    slow = send(worker, partial(time.sleep, 10))
    with pytest.raises(Refusal, match="Too many"):
        await send(worker, os.getpid)
    slow.cancel()
    assert await send(worker, partial(abs, -4)) == 4


async def test_closing_refuses_what_runs_and_what_waits(worker):
    jobs = [send(worker, partial(time.sleep, 10)) for _ in range(2)]
    await asyncio.sleep(0.01)
    worker.close()
    for job in jobs:
        with pytest.raises(Refusal, match="shutting down"):
            await job


async def test_a_bug_keeps_its_traceback(worker):
    with pytest.raises(ValueError, match="Traceback"):
        await send(worker, partial(int, "six"))
