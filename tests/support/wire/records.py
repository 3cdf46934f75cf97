"""What the server remembers, and tests look at."""

import asyncio
import time
from dataclasses import dataclass, field

from tests.support.wire import payloads

PRIVATE, LOADING = 64, 128


@dataclass
class Request:
    """One HTTP request from the bot."""

    method: str
    path: str
    body: object
    files: list  # of (name, bytes)
    status: int | None = None
    wants_echo: bool = False


@dataclass
class Message:
    """A message's present state: edits change it in place."""

    channel_id: str
    flags: int = 0
    id: str = field(default_factory=payloads.snowflake)
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list)
    attachments: list = field(default_factory=list)
    deleted: bool = False
    owners: dict | None = None  # whose installs of the app it was sent through

    @property
    def private(self):
        return bool(self.flags & PRIVATE)

    @property
    def text(self):
        parts = [self.content]
        for embed in self.embeds:
            parts += [embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")]
            parts += [entry[key] for entry in embed.get("fields", ()) for key in ("name", "value")]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts)).replace("\u00a0", " ")

    def json(self):
        return payloads.MESSAGE | vars(self)


class Exchange:
    """One interaction, and all that the bot did about it."""

    def __init__(self, payload, source=None):
        self.payload, self.source = payload, source  # the source is the message that was clicked
        self.type = self.data = self.message = self.latency = None  # set by the callback
        self.followups, self.requests = [], []
        self.sent = time.perf_counter()
        self.answered = asyncio.Event()

    @property
    def text(self):
        return self.message.text if self.message else ""

    @property
    def private(self):
        return bool(self.message and self.message.private)

    @property
    def choices(self):
        return self.data["choices"]


class Unanswered(TimeoutError):
    """The bot missed the deadline for its first answer."""

    def __init__(self, exchange):
        super().__init__(f"no answer in time to {exchange.payload['data']}")
        self.exchange = exchange
