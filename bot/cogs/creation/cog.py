"""/newchar and /ref npc."""

from typing import TypeAlias

import discord
from discord.app_commands import Transform

from bot.cogs.creation import actions, autocomplete, npcs, views
from bot.cogs.creation.views import Component
from bot.cogs.health.actions import bereaved_player
from bot.core.death import MakeNextCharacter
from bot.interactions.autocomplete import AnyCharacter, Autocompleted
from bot.interactions.buttons import on_suggestion
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import ask, reply, typed_text, update
from bot.interactions.routing import on, picked

Race: TypeAlias = Transform[str, Autocompleted(autocomplete.creation_option("race"))]
Class: TypeAlias = Transform[str, Autocompleted(autocomplete.creation_option("class"))]
Primaries: TypeAlias = Transform[str, Autocompleted(autocomplete.creation_option("primaries"))]

LEVEL = "The level to start at; 1 if left out"


class CreationCog(Cog):
    """New characters, a player's or the referee's."""

    category = Category.CHARACTERS

    @command(
        "newchar",
        example="name:Kinkru quick:True",
        name="The character's name",
        race="Such as Dwarf",
        class_name="Such as Fighter",
        level=LEVEL,
        scores="A paper character's scores: 13 9 15 8 11 10, or STR 13, DEX 9, ...",
        primaries="Such as STR, DEX, CHA",
        quick="Settle the rest for me and finish at once, with gear unless you give scores",
        player="Referee: make it for this player",
    )
    async def newchar(
        self,
        interaction: Interaction,
        name: str | None = None,
        race: Race | None = None,
        class_name: Class | None = None,
        level: int | None = None,
        scores: str | None = None,
        primaries: Primaries | None = None,
        quick: bool = False,
        player: discord.User | None = None,
    ) -> None:
        """Make a character, step by step or at once."""
        given = {"name": name, "race": race, "class": class_name, "scores": scores, "primaries": primaries}
        given["level"] = None if level is None else str(level)
        made = await actions.begin(caller_of(interaction), given, player.id if player else None, quick=quick)
        await reply(interaction, views.progress(made, in_dialogue=False))

    @command(
        "ref npc",
        example="name:Hob employer:Brenna",
        category=Category.REFEREE,
        if_bare="No options given, so the name is made up. To choose one, pick the option `name`.",
        name="Made up if left out",
        class_name="Rolled or suggested if left out",
        level=LEVEL,
        employer="The character who hires them; their player runs the hireling",
    )
    async def npc(
        self,
        interaction: Interaction,
        name: str | None = None,
        class_name: Class | None = None,
        level: int | None = None,
        employer: AnyCharacter | None = None,
    ) -> None:
        """Make a whole NPC or hireling at once."""
        made = await npcs.make(caller_of(interaction), name=name, class_name=class_name, level=level, employer=employer)
        await reply(interaction, views.introduction(made))


@on_suggestion(MakeNextCharacter)
async def make_next_character(interaction: Interaction, character_id: int) -> None:
    caller = caller_of(interaction)
    player_id = await bereaved_player(caller, character_id)
    made = await actions.begin(caller, {}, player_id, quick=False)
    await reply(interaction, views.progress(made, in_dialogue=False))


@on(Component.CHOOSE)
async def choose(interaction: Interaction, draft_id: int, key: str, value: str) -> None:
    text = value or ", ".join(picked(interaction))
    await _show(interaction, await actions.answer(caller_of(interaction), draft_id, key=key, text=text, chosen=True))


@on(Component.ACCEPT)
async def accept(interaction: Interaction, draft_id: int, key: str) -> None:
    await _show(interaction, await actions.answer(caller_of(interaction), draft_id, key=key, text=None))


@on(Component.TYPE)
async def open_form(interaction: Interaction, draft_id: int, key: str) -> None:
    await ask(
        interaction,
        title="New character",
        label=key.capitalize(),
        example=await actions.example_answer(caller_of(interaction), draft_id),
        form_id=Component.TYPED.id(draft_id, key),
        opener_id=Component.TYPE.id(draft_id, key),
    )


@on(Component.TYPED)
async def typed(interaction: Interaction, draft_id: int, key: str) -> None:
    await _show(
        interaction, await actions.answer(caller_of(interaction), draft_id, key=key, text=typed_text(interaction))
    )


@on(Component.BACK)
async def back(interaction: Interaction, draft_id: int, key: str) -> None:
    await _show(interaction, await actions.back(caller_of(interaction), draft_id, key))


@on(Component.QUICK)
async def finish_quickly(interaction: Interaction, draft_id: int) -> None:
    await _show(interaction, await actions.finish_quickly(caller_of(interaction), draft_id))


@on(Component.START_OVER)
async def ask_to_start_over(interaction: Interaction, draft_id: int) -> None:
    await _show(interaction, await actions.about_to_start_over(caller_of(interaction), draft_id))


@on(Component.START_OVER_CONFIRMED)
async def start_over(interaction: Interaction, draft_id: int, seen: int) -> None:
    await _show(interaction, await actions.start_over(caller_of(interaction), draft_id, seen))


@on(Component.RESUME)
async def resume(interaction: Interaction, draft_id: int) -> None:
    await _show(interaction, await actions.resume(caller_of(interaction), draft_id))


@on(Component.DECIDE)
async def decide(interaction: Interaction, draft_id: int, seen: int, afresh: int, quick: int) -> None:
    made = await actions.decide(caller_of(interaction), draft_id, seen, afresh=bool(afresh), quick=bool(quick))
    await _show(interaction, made)


async def _show(interaction: Interaction, made: actions.Progress) -> None:
    await update(interaction, views.progress(made, in_dialogue=True))
