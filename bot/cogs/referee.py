"""/ref."""

from typing import TypeAlias, cast

from discord.app_commands import Group, Transform

from bot.cogs.creation import Class
from bot.cogs.live_calls import redraw
from bot.cogs.plumbing.answer import reply
from bot.cogs.plumbing.client import Interaction, seat
from bot.cogs.plumbing.options import AnyCharacter, Cog, Hinted, command
from bot.cogs.plumbing.routing import on
from bot.cogs.plumbing.secrecy import audience_of_button, reply_to
from bot.play import encounters, hints, npcs, time
from bot.play.kept import Audience
from bot.play.table import Who
from bot.render import creation
from bot.render import referee as render
from bot.render.reply import Press
from rules.procedures import Phase

Victim: TypeAlias = Transform[str, Hinted(hints.victim)]

FOR_THE_PARTY = "In the party's favour; may be negative"
IN_THE_OPEN = "No options given: no `bonus`, and not `secret`."


class Referee(Cog):
    """The referee"""

    ref = Group(name="ref", description="The referee's screen")

    @command(
        ref,
        vs="Project Odd: the enemies' lowest DEX",
        character="Project Odd: who saves; the sharpest if left out",
        bonus=FOR_THE_PARTY,
        if_bare=IN_THE_OPEN,
    )
    async def surprise(
        self,
        interaction: Interaction,
        vs: str | None = None,
        character: AnyCharacter | None = None,
        bonus: int = 0,
        secret: Audience | None = None,
    ) -> None:
        """Roll for surprise, or for an ambush."""
        await _run(interaction, Phase.SURPRISE, secret, character, bonus, vs)

    @command(ref, bonus=FOR_THE_PARTY, if_bare=IN_THE_OPEN)
    async def initiative(self, interaction: Interaction, bonus: int = 0, secret: Audience | None = None) -> None:
        """Roll which side acts first."""
        await _run(interaction, Phase.INITIATIVE, secret, bonus=bonus)

    @command(ref, character="Who speaks; the party's best CHA if left out", if_bare=IN_THE_OPEN)
    async def reaction(
        self,
        interaction: Interaction,
        character: AnyCharacter | None = None,
        bonus: int = 0,
        secret: Audience | None = None,
    ) -> None:
        """Roll how strangers take to the party."""
        await _run(interaction, Phase.REACTION, secret, character, bonus)

    @command(ref, character="For hirelings: the leader whose CHA counts", if_bare=IN_THE_OPEN)
    async def morale(
        self,
        interaction: Interaction,
        bonus: int = 0,
        character: AnyCharacter | None = None,
        secret: Audience | None = None,
    ) -> None:
        """Roll whether they fight on."""
        await _run(interaction, Phase.MORALE, secret, character, bonus)

    @command(
        ref,
        target="The character who is attacked",
        bonus="The monster's bonus to hit, such as its hit dice",
        damage="d6 if left out",
    )
    async def attack(
        self,
        interaction: Interaction,
        target: Victim,
        bonus: int = 0,
        damage: str = "d6",
        secret: Audience | None = None,
    ) -> None:
        """Attack a character with a monster, and apply the hit."""
        await _attack(interaction, target, "", bonus, secret, damage)

    @command(
        ref, "time", minutes="10 if left out", if_bare="No options given. For another span, pick the option `minutes`."
    )
    async def advance(self, interaction: Interaction, minutes: int = 10) -> None:
        """Move the clock: lights burn down, and wandering checks come due."""
        await _advance(interaction, minutes)

    @command(
        ref,
        name="Made up if left out",
        class_name="Rolled or suggested if left out",
        employer="The character who hires them; their player runs the hireling",
        if_bare="No options given, so the name is made up. To choose one, pick the option `name`.",
    )
    async def npc(
        self,
        interaction: Interaction,
        name: str | None = None,
        class_name: Class | None = None,
        employer: AnyCharacter | None = None,
    ) -> None:
        """Make a whole NPC or hireling at once."""
        made = await npcs.make(seat(interaction), name, class_name, employer)
        await reply(interaction, creation.introduction(made))


@on(Press.TIME)
async def pass_time(interaction: Interaction, minutes: int, campaign_id: int) -> None:
    await _advance(interaction, minutes, campaign_id)


async def _advance(interaction: Interaction, minutes: int, campaign_id: int | None = None) -> None:
    passed = await time.advance(seat(interaction), minutes, campaign_id)
    await reply(interaction, render.passed(passed))
    await redraw(interaction, passed.receipt.calls)


@on(Press.PHASE)
async def next_phase(interaction: Interaction, phase: Phase, number: int, bonus: int, secret: str) -> None:
    await _run(
        interaction, phase, cast(Audience, secret) or audience_of_button(interaction), bonus=bonus, number=number
    )


@on(Press.ATTACK_AGAIN)
async def attack_again(interaction: Interaction, target: int, scene: str, bonus: int, secret: str, damage: str) -> None:
    await _attack(interaction, target, scene, bonus, cast(Audience, secret), damage)


async def _run(
    interaction: Interaction,
    phase: Phase,
    secret: Audience | None,
    who: Who = None,
    bonus: int = 0,
    vs: str | None = None,
    number: int = 1,
) -> None:
    told, named = await encounters.run(seat(interaction), phase, who, bonus, vs, number, secret=bool(secret))
    await reply_to(interaction, secret, render.ruling(told, phase, number, bonus, secret or ""), named)


async def _attack(
    interaction: Interaction, target: Who, scene: str, bonus: int, secret: Audience | None, damage: str
) -> None:
    told, victim, scene = await encounters.attack(seat(interaction), target, scene, bonus, damage, secret=bool(secret))
    again = Press.ATTACK_AGAIN.id(victim.id, scene, bonus, secret or "", damage)
    await reply_to(interaction, secret, render.attack(told, again, secret=bool(secret)), victim)
