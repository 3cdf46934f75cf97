async def test_an_unexpected_error_is_logged_with_the_id_that_the_user_sees(club, dice, caplog):
    dice.load(99)  # no d6 shows this, so the throw fails
    said = await club.ann("roll", dice="d6")
    (record,) = [record for record in caplog.records if record.exc_info]
    assert said.private
    assert record.args[0] in said
    caplog.clear()
    club.expected_errors = 1
