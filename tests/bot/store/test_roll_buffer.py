from bot.store.rolls import PastRoll


async def test_the_history_is_written_by_itself_and_bounded(club):
    for number in range(1005):
        roll = PastRoll(user_id=1, holder_id=None, text=str(number), throws=[])
        club.env.bot.database.roll_buffer.add(club.guild.id, club.channel.id, roll)
    await club.env.advance_time(3)
    assert [int(text) for (text,) in club.query("SELECT text FROM rolls")] == list(range(5, 1005))
