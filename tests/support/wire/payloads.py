"""The JSON objects that Discord sends."""

import itertools
import time

APP_ID = "900000000000000001"
DATE = "2025-01-01T00:00:00+00:00"
EVERYONE = 0x8004CC00  # view, send, embed, attach, use commands
MANAGE_GUILD = 0x20
_serial = itertools.count()


def snowflake():
    """Ids carry the present time, from which discord.py tells whether an interaction has expired."""
    return str((int(time.time() * 1000) - 1420070400000) << 22 | next(_serial) % 2**22)


def user(user_id, name=None):
    return {"id": str(user_id), "username": name or f"user{user_id}", "discriminator": "0", "avatar": None}


def member(account, permissions=EVERYONE, roles=()):
    flags = {"permissions": str(permissions), "flags": 0, "deaf": False, "mute": False}
    return {"user": account, "roles": [str(role) for role in roles], "joined_at": DATE, **flags}


def channel(channel_id, kind=0):
    return {"id": str(channel_id), "type": kind, "name": "table", "position": 0, "permissions": str(EVERYONE)}


def role(role_id, name="role"):
    return {"id": str(role_id), "name": name, "permissions": str(EVERYONE), "position": 0}


def guild(guild_id):
    contents = {"roles": [role(guild_id, "@everyone")], "channels": [channel(guild_id + 1)], "members": [member(BOT)]}
    return {"id": str(guild_id), "name": "Server", "owner_id": "1", "unavailable": False, "member_count": 6, **contents}


BOT = user(APP_ID, "bot") | {"bot": True}
APPLICATION = {"id": APP_ID, "name": "bot", "description": "", "icon": None, "owner": user(1), "flags": 0}
APPLICATION |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
MESSAGE = {"type": 0, "author": BOT, "timestamp": DATE, "edited_timestamp": None, "tts": False, "pinned": False}
MESSAGE |= {"mention_everyone": False, "mentions": [], "mention_roles": [], "webhook_id": APP_ID}
