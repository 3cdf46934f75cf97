"""A server on simcord, with people who type commands and press buttons."""

import re
import sqlite3
from contextlib import closing

import discord
import simcord

from bot.app import create_bot
from tests.support.wire.limits import check_callback, check_commands, check_message

BRENNA = {"scores": "16 13 9 8 5 18", "race": "Human", "class": "Fighter", "primaries": "STR DEX CHA"}


class Message:
    """A message as it stands now."""

    def __init__(self, message, then=None, result=None):
        self.message, self.then, self.result = message, then, result

    @property
    def raw(self):
        cards = (part for card in self.message.embeds for part in (card.title, card.description, card.footer.text))
        return "\n".join(filter(None, (self.message.content, *cards)))

    @property
    def text(self):
        """As it reads, without the markdown."""
        return re.sub("\u00a0+", " ", re.sub(r"\\(.)|\*\*|`", lambda mark: mark[1] or "", self.raw))

    @property
    def private(self):
        return self.message.ephemeral

    @property
    def components(self):
        return [component for row in self.message.components for component in row["components"]]

    @property
    def buttons(self):
        return [component["label"] for component in self.components if "label" in component]

    @property
    def options(self):
        return {
            option["label"]: option["value"] for component in self.components for option in component.get("options", ())
        }

    @property
    def file(self):
        return self.message.attachments[0]

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {self.buttons}>"


class Person:
    """A member of the club, in one channel."""

    def __init__(self, club, actor, channel):
        self.club, self.actor, self.channel = club, actor, channel
        self.id = actor.id

    def at(self, channel):
        return Person(self.club, self.actor, channel)

    async def __call__(self, command, **options):
        """Type a command that must not be refused."""
        before = self.club.refusals
        said = await self.tries(command, **options)
        assert self.club.refusals == before, said
        return said

    async def tries(self, command, **options):
        options = {name.rstrip("_"): value for name, value in options.items()}
        return await self._answer(self.actor.slash(self.channel, command, **options))

    async def refused(self, command, **options):
        return await self.club.refusal(self.tries(command, **options))

    async def press(self, message, label):
        return await self._answer(self.actor.click(message.message, label=label))

    async def press_refused(self, message, label):
        return await self.club.refusal(self.press(message, label))

    async def choose(self, message, *labels):
        values = [message.options[label] for label in labels]
        menu = next(
            menu for menu in message.components if labels[0] in (option["label"] for option in menu.get("options", ()))
        )
        return await self._answer(self.actor.select(message.message, values, custom_id=menu["custom_id"]))

    async def fill(self, message, label, text):
        form = await self.actor.click(message.message, label=label)
        return await self._answer(self.actor.submit_modal(form, {"text": text}))

    async def paste(self, sheet):
        form = await self.actor.slash(self.channel, "char import")
        return await self._answer(self.actor.submit_modal(form, {"text": sheet}))

    async def _answer(self, interaction):
        """The answer, and in its `then` any second message: a follow-up, or one posted in the channel."""
        sent = len(self.club.env.http_requests)
        result = await interaction
        assert result.response, "the bot did not answer"
        env, channel_id, more = self.club.env, result.response.channel_id, list(result.followups)
        if any(request.path == f"/channels/{channel_id}/messages" for request in env.http_requests[sent:]):
            posted = env.backend.messages[channel_id]
            more.append(simcord.ResponseMessage(env, posted[max(posted)]))
        return Message(result.response, Message(more[0]) if more else None, result)

    async def camps(self, **options):
        """A rest, which outside a town asks a player first."""
        said = await self.tries("rest", **options)
        return (await self.press(said, "Make camp")).then if "Make camp" in said.buttons else said

    async def autocomplete(self, command, option, typed="", **options):
        options = {name.rstrip("_"): value for name, value in options.items()}
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **options)
        return [choice["value"] for choice in choices]

    async def pages(self, message):
        pages = [message.text]
        while "Next ▶" in message.buttons:
            pages.append((await self.press(message, "Next ▶")).text)
        return pages

    async def enters(self, name="Brenna", hit_die=10, **options):
        """A paper character, by default ODD's worked example."""
        self.club.dice.load(hit_die)
        sheet = await self("newchar", name=name, quick=True, **(options or BRENNA))
        self.club.dice.load()
        return sheet


class Club:
    """A server with the bot, a referee and three players."""

    def __init__(self, env, settings, dice, guild_id=None):
        self.env, self.settings, self.dice = env, settings, dice
        self.refusals = self.expected_errors = 0
        self.guild = env.create_guild("Club", id=guild_id)
        self.channel = self.guild.create_text_channel("table")
        self.admins = self.guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.referee = self.join("Referee", roles=[self.admins])
        self.ann, self.bob, self.cy = (self.join(name) for name in ("Ann", "Bob", "Cy"))

    def join(self, name, roles=()):
        return Person(self, self.guild.add_member(self.env.create_user(name), roles=roles), self.channel)

    async def plays(self, game):
        await self.referee("campaign start", name=f"Tales of {game}", game=game)

    async def restart(self):
        old = self.env.bot
        await self.env.restart_bot(create_bot(self.settings, throw=self.dice))
        await old.release()

    def dump(self):
        with closing(sqlite3.connect(self.settings.database)) as sql:
            # Without the ids given out, some of which an import uses up even if it is refused.
            return "\n".join(line for line in sql.iterdump() if "sqlite_sequence" not in line)

    def query(self, statement, *values):
        with closing(sqlite3.connect(self.settings.database)) as sql, sql:
            return sql.execute(statement, values).fetchall()

    async def refusal(self, attempt):
        """Every refusal is private, and changes nothing."""
        await self.env.bot.database.roll_buffer.flush()
        before, refusals = self.dump(), self.refusals
        said = await attempt
        assert self.refusals == refusals + 1, f"not refused: {said}"
        assert said.private
        assert self.dump() == before
        return said

    def seen_by(self, person):
        """All that this person can read in the channel."""
        history = self.channel.history(viewer=person.actor)
        return "\n".join(
            f"{message.content} {[card.to_dict() for card in message.embeds]} {message.components}"
            for message in history
        )

    def check_limits(self):
        for request in self.env.http_requests:
            if request.path.endswith("/callback"):
                check_callback(request.json)
            elif request.path.endswith("/commands"):
                check_commands(request.json)
            elif request.json and request.path.startswith(("/webhooks", "/channels")) and "threads" not in request.path:
                check_message(request.json, partial=request.method == "PATCH")
