import pytest

HOSTILE = [
    "@everyone",
    "**x",
    "[a](https://example.com) [b](https://example.com)",
    "<@123456789012345678>",
    "||x||",
    "`x",
    "1. x",
    "- x",
    "> x",
]


@pytest.mark.parametrize("text", HOSTILE)
async def test_typed_text_stays_text(club, text):
    await club.ann.enters(text)
    for said in (
        await club.ann("roll", dice=f"d20 # {text}"),
        await club.ann("item add", name=text),
        await club.ann("party show"),
    ):
        assert text in said
        assert f"**{text}" not in said.raw
        assert "](https://" not in said.raw
        assert not said.message.message.mention_everyone
        assert not said.message.message.mentions
