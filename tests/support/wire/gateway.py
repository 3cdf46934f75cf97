"""The websocket: heartbeats, identifying, events and resuming."""

import json
from collections import deque
from contextlib import suppress

from aiohttp import web

from tests.support.wire import payloads


class Session:
    """A shard's stream of events, which outlives its connection."""

    def __init__(self, socket):
        self.id, self.socket, self.ready = payloads.snowflake(), socket, False
        self.sequence, self.log = 0, deque(maxlen=10_000)

    async def send(self, event, data):
        self.sequence += 1
        text = json.dumps({"op": 0, "t": event, "s": self.sequence, "d": data})
        self.log.append((self.sequence, text))
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(text)

    async def resume(self, socket, seen):
        self.socket = None  # so that new events queue behind the missed ones
        while missed := [entry for entry in self.log if entry[0] > seen]:
            for _, text in missed:
                await socket.send_str(text)
            seen = missed[-1][0]
        self.socket = socket
        await self.send("RESUMED", {})


class Gateway:
    """Every shard's socket and session."""

    def __init__(self, discord):
        self.discord, self.sessions, self.sockets = discord, {}, set()

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        self.sockets.add(socket)
        with suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self.receive(socket, **frame.json())
        self.sockets.discard(socket)
        return socket

    async def receive(self, socket, op, d):
        if op == 1:
            await socket.send_json({"op": 11})
        elif op in (2, 6) and d["token"] != self.discord.token:
            await socket.close(code=4004)
        elif op == 2:
            await self.identify(socket, d)
        elif op == 6:
            self.discord.resumes.append(d)
            session = next((known for known in self.sessions.values() if known.id == d["session_id"]), None)
            await (session.resume(socket, d["seq"]) if session else socket.send_json({"op": 9, "d": False}))

    async def identify(self, socket, data):
        discord = self.discord
        discord.identifies.append(data)
        shard, discord.shards = data.get("shard", (0, 1))  # the bot may overrule the recommended count
        guilds = [guild for guild in discord.guilds if discord.shard_of(guild) == shard]
        if discord.check and len(guilds) > 2500:
            discord.violations.append(f"shard {shard} would hold {len(guilds)} servers")
            await socket.close(code=4011)
            return
        session = self.sessions[shard] = Session(socket)
        ready = {"v": 10, "user": payloads.BOT, "application": payloads.APPLICATION, "shard": [shard, discord.shards]}
        ready |= {"session_id": session.id, "resume_gateway_url": f"ws://{discord.host}/"}
        await session.send("READY", ready | {"guilds": [{"id": str(guild), "unavailable": True} for guild in guilds]})
        for guild in guilds:
            await session.send("GUILD_CREATE", payloads.guild(guild))
        session.ready = True
