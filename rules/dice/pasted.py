"""What other rollers put around a roll: `!r d20`, `/roll d20`, `[[d20]]`, or backticks."""

import re

_COMMAND = re.compile(
    r"^\s*+(?:[!/.$?](?:r|roll)\s++(?:dice:)?|[!/](?:r|roll)(?=d?[0-9])|roll\s++(?=d?[0-9]))", re.IGNORECASE
)
_WRAPPED = re.compile(r"(^|[;,])\s*+(?:\[\[(.*?)\]\]|`++([^`]*+)`++)(?!\s*+[-+*/%x×])")
_STARTS = frozenset("!/.$?rR[` \t\n")


def unwrapped(text: str) -> str:
    """Brackets that arithmetic follows are left to be refused, since `[[d6+1]]*2` is not `d6+1*2`."""
    if text[:1] not in _STARTS:
        return text
    return _COMMAND.sub("", _WRAPPED.sub(r"\1\2\3", _COMMAND.sub("", text)))
