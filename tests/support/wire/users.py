"""A person at a Discord client. Each action returns its Exchange once the bot has answered."""

from tests.support.wire import limits, payloads
from tests.support.wire.records import Exchange

SERVER, BOT_DM, OTHER_DM = 0, 1, 2
USER, CHANNEL, ROLE, MENTIONABLE, ATTACHMENT = 6, 7, 8, 9, 11


def only(what, found):
    if len(found) != 1:
        raise LookupError(f"found {len(found)} of {what}")
    return found[0]


class User:
    """One account, in one channel."""

    def __init__(self, discord, user_id, *, channel_id, context, guild_id=None, manage=False, roles=(), name=None):
        self.discord, self.id, self.guild_id, self.account = discord, user_id, guild_id, payloads.user(user_id, name)
        present = context == BOT_DM or guild_id in discord.guild_set
        if not present:
            discord.foreign_channels.add(str(channel_id))
        self.base = {
            "application_id": payloads.APP_ID,
            "version": 1,
            "locale": "en-US",
            "context": context,
            "authorizing_integration_owners": {"0": str(guild_id or 0)} if present else {"1": str(user_id)},
            "app_permissions": str(payloads.EVERYONE),
            "attachment_size_limit": limits.FILE_SIZE,
            "channel_id": str(channel_id),
            "channel": payloads.channel(channel_id, 0 if guild_id else 1),
        }
        if guild_id:
            permissions = payloads.EVERYONE
            if manage:
                permissions |= payloads.MANAGE_GUILD
            member = payloads.member(self.account, permissions, roles)
            guild = {"id": str(guild_id), "locale": "en-US", "features": []}
            self.base |= {"guild_id": str(guild_id), "guild": guild, "guild_locale": "en-US", "member": member}
        else:
            self.base["user"] = self.account

    async def slash(self, command, /, **options):
        return await self.send(2, self.invocation(command, options))

    async def autocomplete(self, command, option, typed, /, **others):
        return await self.send(4, self.invocation(command, others | {option: typed}, focus=option))

    async def click(self, message, label):
        """The label may also be a custom id."""
        parts = [part for part in limits.walk(message.components) if part["type"] == 2 and not part.get("disabled")]
        matching = [part for part in parts if label in (part.get("label"), part.get("custom_id"))]
        button = only(f"button {label!r}", matching)
        return await self.send(3, {"component_type": 2, "custom_id": button["custom_id"]}, message)

    async def select(self, message, values):
        """Choose, by value or by label, in the one menu that offers all of these."""
        found = []
        for menu in limits.walk(message.components):
            offered = {option[key]: option["value"] for key in ("label", "value") for option in menu.get("options", ())}
            if offered and not menu.get("disabled") and offered.keys() >= set(values):
                found.append({"custom_id": menu["custom_id"], "values": [offered[value] for value in values]})
        return await self.send(3, only(f"menu with {values}", found) | {"component_type": 3}, message)

    async def submit(self, exchange, *texts):
        """Fill in the form that an exchange opened: a text for each input, in order."""
        inputs = [part for part in limits.walk(exchange.data["components"]) if part["type"] == limits.INPUT]
        filled = [
            {"type": 4, "custom_id": part["custom_id"], "value": text} for part, text in zip(inputs, texts, strict=True)
        ]
        rows = [{"type": 1, "components": [part]} for part in filled]
        return await self.send(5, {"custom_id": exchange.data["custom_id"], "components": rows}, exchange.source)

    async def send(self, kind, data, source=None):
        serial = payloads.snowflake()
        payload = self.base | {"id": serial, "token": f"token{serial}", "type": kind, "data": data}
        if source:
            payload["message"] = source.json()
            if source.owners:  # not the presser's install, but the one that posted the message
                payload["authorizing_integration_owners"] = source.owners
        return await self.discord.deliver(Exchange(payload, source))

    def invocation(self, command, values, focus=None):
        name, *path = command.split()
        local = [synced for synced in self.discord.synced.get(str(self.guild_id), ()) if synced["name"] == name]
        node = only(f"/{name}", local or [synced for synced in self.discord.commands if synced["name"] == name])
        leaf = data = {"id": node["id"], "name": name, "type": 1, "resolved": {}}
        if local:
            data["guild_id"] = str(self.guild_id)
        for word in path:
            node = only(f"/{command}", [option for option in node["options"] if option["name"] == word])
            leaf["options"] = [{"name": word, "type": node["type"]}]
            leaf = leaf["options"][0]
        kinds = {option["name"]: option["type"] for option in node.get("options", ())}
        required = {option["name"] for option in node.get("options", ()) if option.get("required") and not focus}
        if not required <= values.keys() <= kinds.keys():
            raise LookupError(f"/{command} takes {list(kinds)} and needs {sorted(required)}, not {list(values)}")
        leaf["options"] = [
            {"name": key, "type": kinds[key], "value": self.resolve(kinds[key], value, data["resolved"])}
            | ({"focused": True} if key == focus else {})
            for key, value in values.items()
        ]
        if focus or not data["resolved"]:
            del data["resolved"]
        return data

    def resolve(self, kind, value, resolved):
        if kind in (USER, MENTIONABLE):
            known = value.base if isinstance(value, User) else {}
            group, entry = "users", value.account if known else payloads.user(value)
            if self.guild_id:
                resolved.setdefault("members", {})[entry["id"]] = known.get("member") or payloads.member(entry)
        elif kind == CHANNEL:
            group, entry = "channels", payloads.channel(value)
        elif kind == ROLE:
            group, entry = "roles", payloads.role(value)
        elif kind == ATTACHMENT:
            group, entry = "attachments", self.discord.upload(*value)
        else:
            return value
        resolved.setdefault(group, {})[entry["id"]] = entry
        return entry["id"]
