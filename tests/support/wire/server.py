"""Discord on loopback, for testing a real bot process."""

import asyncio
import mimetypes
import time
from collections import Counter

from aiohttp import web

from tests.support.wire import payloads, users
from tests.support.wire.faults import REPLIES, Fault
from tests.support.wire.gateway import Gateway
from tests.support.wire.records import Unanswered
from tests.support.wire.rest import Rest


class Discord:
    """The gateway and the HTTP API on one port, with all that they have seen."""

    token = "loopback-token"
    deadline = 3  # seconds for the first answer

    def __init__(self, shards=1, guilds=1, check=True, record=True):
        self.shards, self.check, self.record = shards, check, record
        self.guilds = [(10**10 + n) << 22 for n in range(guilds)] if isinstance(guilds, int) else list(guilds)
        self.guild_set, self.foreign_channels = set(self.guilds), set()
        self.requests, self.counts, self.violations, self.faults = [], Counter(), [], []
        self.identifies, self.resumes = [], []
        self.installs = {0, 1}  # that the application has switched on: 0 in servers, 1 by users
        self.synced, self.exchanges, self.messages, self.files = {}, {}, {}, {}
        self.gateway, self.rest = Gateway(self), Rest(self)

    async def __aenter__(self):
        app = web.Application(client_max_size=2**27)
        app.add_routes([web.get("/", self.gateway.serve), *self.rest.routes()])
        self.runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self.runner.addresses[0][1]
        self.host = f"127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        await asyncio.gather(*(socket.close() for socket in self.gateway.sockets))
        await self.runner.cleanup()

    @property
    def commands(self):
        return self.synced.get(None, [])

    def shard_of(self, guild_id):
        return (int(guild_id) >> 22) % self.shards

    def member(self, guild_id, user_id, channel_id=None, manage=False, roles=(), name=None):
        """In a server that the bot is not in, the member has installed the app on their own account."""
        return users.User(
            self,
            user_id,
            channel_id=channel_id or guild_id + 1,
            context=users.SERVER,
            guild_id=guild_id,
            manage=manage,
            roles=roles,
            name=name,
        )

    def dm(self, user_id, with_bot=True):
        """In a DM with anyone but the bot, the user has installed the app on their own account."""
        context = users.BOT_DM if with_bot else users.OTHER_DM
        return users.User(self, user_id, channel_id=user_id * 4 + context, context=context)

    def upload(self, name, content):
        serial = payloads.snowflake()
        self.files[serial] = content
        links = dict.fromkeys(("url", "proxy_url"), f"http://{self.host}/attachments/{serial}")
        return links | {
            "id": serial,
            "filename": name,
            "size": len(content),
            "content_type": mimetypes.guess_type(name)[0],
        }

    async def dispatch(self, event, data, guild_id=0):
        await self.gateway.sessions[self.shard_of(guild_id)].send(event, data)

    async def redeliver(self, exchange):
        await self.dispatch("INTERACTION_CREATE", exchange.payload, exchange.payload.get("guild_id", 0))

    async def deliver(self, exchange):
        self.exchanges[exchange.payload["token"]] = exchange
        try:
            async with asyncio.timeout(self.deadline):
                await self.redeliver(exchange)
                await exchange.answered.wait()
        except TimeoutError:
            if not exchange.type:
                raise Unanswered(exchange) from None
        return exchange

    async def quiet(self, seconds=0.2):
        """Wait until no request has come, or been held back, for this long."""
        while True:
            await asyncio.sleep(seconds)
            if not self.rest.busy and time.monotonic() - self.rest.last >= seconds:
                return

    def fail(self, how, match="", times=1):
        self.faults.append(Fault(match, times, reply=REPLIES[how]))
        return self.faults[-1]

    def delay(self, seconds, match="", times=1):
        self.faults.append(Fault(match, times, seconds=seconds))
        return self.faults[-1]

    async def drop(self, shard=0, code=4000):
        """Close a shard's connection. Its events are kept until it resumes."""
        session = self.gateway.sessions[shard]
        socket, session.socket = session.socket, None
        if socket is not None:
            await socket.close(code=code)
