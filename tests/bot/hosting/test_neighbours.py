import psutil

LONG = "100x d6" + "+1" * 15  # more than a page


async def test_a_suspended_worker_does_not_hold_up_the_exit(oddkeeper, discord):
    async with oddkeeper(fresh=True) as bot:
        assert await bot.ready(), bot.output
        user = discord.member(discord.guilds[0], 1)
        odds = await user.slash("odds", dice="2d6")
        await bot.until(lambda: "Mean" in odds.text)
        [worker] = [child for child in psutil.Process(bot.pid).children() if "spawn_main" in " ".join(child.cmdline())]
        worker.suspend()
        await user.slash("odds", dice="3d6")
        assert await bot.terminate() == 0, bot.output
        assert not worker.is_running()


async def test_one_servers_long_answers_leave_anothers_pages_alone(oddkeeper, discord):
    async with oddkeeper() as bot:
        assert await bot.ready(), bot.output
        quiet, busy = discord.member(discord.guilds[0], 1), discord.member(999 << 22, 2)
        kept, lost = [await user.slash("roll", dice=LONG) for user in (quiet, busy)]
        for _ in range(130):
            await busy.slash("roll", dice=LONG)
        assert "too old" in (await busy.click(lost.message, "Next ▶")).text
        assert "too old" not in (await quiet.click(kept.message, "Next ▶")).text
