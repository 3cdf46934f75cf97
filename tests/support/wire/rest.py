"""The HTTP API, as far as a bot of slash commands uses it."""

import asyncio
import json
import time

from aiohttp import web

from tests.support.wire import limits, payloads
from tests.support.wire.records import LOADING, Message, Request

API = "/api/v10"
CALLBACKS = {2: (4, 5, 9), 3: (4, 5, 6, 7, 9), 4: (8,), 5: (4, 5, 6, 7)}  # allowed, by type of interaction


class Error(Exception):
    """Raised with an HTTP status, Discord's error code and its message."""


def respond(data, status=200, headers=None):
    if data is None:
        return web.Response(status=204)
    # discord.py reads JSON only when the content type has no charset
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers, content_type="application/json")


async def read(http):
    request = Request(
        http.method, http.path.removeprefix(API), body=None, files=[], wants_echo="with_response" in http.query_string
    )
    if http.content_type == "multipart/form-data":
        async for part in await http.multipart():
            if part.name == "payload_json":
                request.body = await part.json()
            else:
                request.files.append((part.filename, bytes(await part.read())))
    elif raw := await http.read():
        request.body = json.loads(raw)
    return request


class Rest:
    """The routes, which answer as Discord would and note each violation."""

    def __init__(self, discord):
        self.discord, self.busy, self.last = discord, 0, 0

    def routes(self):
        table = [
            ("GET", "/users/@me", lambda _: payloads.BOT),
            ("GET", "/oauth2/applications/@me", self.application),
            ("GET", "/gateway/bot", self.gateway),
            ("GET PUT", "/applications/{app}/commands", self.commands),
            ("GET PUT", "/applications/{app}/guilds/{guild}/commands", self.commands),
            ("POST", "/interactions/{id}/{token}/callback", self.callback),
            ("POST", "/webhooks/{app}/{token}", self.followup),
            ("GET PATCH DELETE", "/webhooks/{app}/{token}/messages/{id}", self.webhook_message),
            ("POST", "/channels/{channel}/messages", self.post),
            ("GET PATCH DELETE", "/channels/{channel}/messages/{id}", self.channel_message),
        ]
        for methods, path, action in table:
            yield from (web.route(method, API + path, self.handler(path, action)) for method in methods.split())
        yield web.get("/attachments/{id}", self.download)
        yield web.route("*", "/{path:.+}", self.handler("unknown", self.unknown))

    def handler(self, route, action):
        async def handle(http):
            self.busy += 1
            try:
                request = await read(http)
                self.discord.counts[f"{request.method} {route}"] += 1
                if self.discord.record:
                    self.discord.requests.append(request)
                    if exchange := self.discord.exchanges.get(http.match_info.get("token")):
                        exchange.requests.append(request)
                response = await self.inject(request)
                if response is None:
                    response = self.perform(action, request, http)
                request.status = response.status
                return response
            finally:
                self.busy -= 1
                self.last = time.monotonic()

        return handle

    async def inject(self, request):
        for fault in self.discord.faults:
            if fault.claims(request):
                await asyncio.sleep(fault.seconds)
                return fault.reply and respond(*fault.reply)
        return None

    def perform(self, action, request, http):
        try:
            signed = http.headers.get("Authorization") == f"Bot {self.discord.token}"
            if not (signed or "token" in http.match_info or action == self.unknown):
                raise Error(401, 0, "401: Unauthorized")
            return respond(action(request, **http.match_info))
        except Error as error:
            status, code, message = error.args
        except (AssertionError, KeyError, TypeError) as error:  # a broken limit, or a malformed body
            self.discord.violations.append(f"{request.method} {request.path}: {error!r}")
            status, code, message = 400, 50035, f"Invalid Form Body: {error}"
        return respond({"code": code, "message": message}, status)

    async def download(self, http):
        self.discord.counts["GET /attachments/{id}"] += 1
        self.last = time.monotonic()
        if self.discord.record:
            self.discord.requests.append(await read(http))
        content = self.discord.files.get(http.match_info["id"])
        return web.Response(body=content, status=404 if content is None else 200)

    def unknown(self, request, **_):
        self.discord.violations.append(f"{request.method} {request.path}: unknown route")
        raise Error(404, 0, "404: Not Found")

    def gateway(self, _):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": f"ws://{self.discord.host}/", "shards": self.discord.shards, "session_start_limit": starts}

    def application(self, _):
        return payloads.APPLICATION | {"integration_types_config": {str(kind): {} for kind in self.discord.installs}}

    def commands(self, request, app, guild=None):
        synced = self.discord.synced
        if request.method == "PUT":
            if any(set(command.get("integration_types") or ()) - self.discord.installs for command in request.body):
                raise Error(400, 50035, "Invalid Form Body: integration_types has a type that the application lacks")
            if self.discord.check:
                limits.check_commands(request.body)
            known = {"application_id": app, "version": "1", "description": ""}
            synced[guild] = [known | command | {"id": payloads.snowflake()} for command in request.body]
        return synced.get(guild, [])

    def edit(self, message, data, files):
        state = {key: data[key] or [] for key in ("embeds", "components") if key in data}
        if "content" in data:
            state["content"] = data["content"] or ""
        if files or "attachments" in data:
            wanted = {str(entry["id"]) for entry in data.get("attachments", message.attachments) or ()}
            kept = [entry for entry in message.attachments if entry["id"] in wanted]
            state["attachments"] = kept + [self.discord.upload(*file) for file in files]
        if self.discord.check:
            limits.check_files(files)
            limits.check_message(vars(message) | state)
        vars(message).update(state, flags=message.flags & ~LOADING)
        return message

    def create(self, exchange, data, files, loading=False):
        message = Message(exchange.payload["channel_id"], data.get("flags") or 0)
        if loading:
            message.flags |= LOADING
        message.owners = exchange.payload["authorizing_integration_owners"]
        self.discord.messages[message.id] = message if loading else self.edit(message, data, files)
        return message

    def callback(self, request, token, **_):
        exchange = self.discord.exchanges.get(token)
        if exchange and exchange.type:
            raise Error(400, 40060, "Interaction has already been acknowledged.")
        if not exchange or (latency := time.perf_counter() - exchange.sent) > self.discord.deadline:
            raise Error(404, 10062, "Unknown interaction")
        kind, data, asked = request.body["type"], request.body.get("data") or {}, exchange.payload["type"]
        assert kind in CALLBACKS[asked], f"callback {kind} cannot answer interaction type {asked}"
        if kind in (4, 5):
            exchange.message = self.create(exchange, data, request.files, loading=kind == 5)
        elif kind in (6, 7):
            assert exchange.source, "there is no message to update"
            exchange.message = self.edit(exchange.source, data, request.files)
        elif self.discord.check:
            limits.check_callback(request.body)
        exchange.type, exchange.data, exchange.latency = kind, data, latency
        exchange.answered.set()
        if not request.wants_echo:
            return None
        interaction, resource = {"id": exchange.payload["id"], "type": asked}, {"type": kind}
        if message := exchange.message:
            interaction["response_message_id"] = message.id
            interaction |= {"response_message_loading": kind == 5, "response_message_ephemeral": message.private}
            if kind in (4, 7):
                resource["message"] = message.json()
        return {"interaction": interaction, "resource": resource}

    def answered(self, token):
        exchange = self.discord.exchanges.get(token)
        if not exchange or not exchange.type:
            raise Error(404, 10015, "Unknown Webhook")
        if time.perf_counter() - exchange.sent > 15 * 60:
            raise Error(401, 50027, "Invalid Webhook Token")
        return exchange

    def followup(self, request, token, **_):
        exchange = self.answered(token)
        if exchange.type == 5 and exchange.message.flags & LOADING and not exchange.message.deleted:
            return self.edit(exchange.message, request.body, request.files).json()  # keeps the deferral's privacy
        if self.discord.check and "0" not in exchange.payload["authorizing_integration_owners"]:
            limits.within("follow-ups in a user install", len(exchange.followups) + 1, low=1, high=5)
        exchange.followups.append(self.create(exchange, request.body, request.files))
        return exchange.followups[-1].json()

    def webhook_message(self, request, token, **path):
        exchange = self.answered(token)
        own = {message.id: message for message in (exchange.message, *exchange.followups) if message}
        return self.message(request, exchange.message if path["id"] == "@original" else own.get(path["id"]))

    def post(self, request, channel):
        if channel in self.discord.foreign_channels:
            raise Error(403, 50001, "Missing Access")
        message = self.edit(Message(channel), request.body, request.files)
        self.discord.messages[message.id] = message
        return message.json()

    def channel_message(self, request, channel, **path):
        if channel in self.discord.foreign_channels:
            raise Error(403, 50001, "Missing Access")
        message = self.discord.messages.get(path["id"])
        visible = message and message.channel_id == channel and not message.private
        return self.message(request, message if visible else None)

    def message(self, request, message):
        if not message or message.deleted:
            raise Error(404, 10008, "Unknown Message")
        if request.method == "PATCH":
            self.edit(message, request.body, request.files)
        message.deleted = request.method == "DELETE"
        return None if message.deleted else message.json()
