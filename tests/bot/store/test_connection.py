import asyncio
import time

from bot.store.connection import Connection
from bot.store.turns import LONG_JOB_SECONDS, Turns


async def test_a_server_waits_for_one_of_anothers_long_jobs_at_most(path):
    connection, order = await Connection.open(path, Turns(), writes=True), []

    def long(_):
        end = time.thread_time() + 2 * LONG_JOB_SECONDS
        while time.thread_time() < end:
            pass
        order.append("long")

    jobs = [asyncio.create_task(connection.run(long, server=1)) for _ in range(4)]
    await asyncio.create_task(connection.run(lambda _: order.append("quick"), server=2))
    assert not jobs[-1].done()
    await asyncio.gather(*jobs)
    await connection.close()
    assert order == ["long", "quick", "long", "long", "long"]
