"""/attack, and the referee's rolls in an encounter."""

from typing import ClassVar, TypeAlias, cast

from discord.app_commands import Transform

from bot.cogs.fights import actions, autocomplete
from bot.cogs.fights.views import rolls as views
from bot.cogs.fights.views.components import Component
from bot.core.autocomplete import action_menu
from bot.core.button_payloads import Audience
from bot.core.lookup import Who
from bot.interactions.autocomplete import AnyCharacter, Autocompleted, OwnCharacter
from bot.interactions.client import Interaction, caller_of
from bot.interactions.commands import Category, Cog, command
from bot.interactions.responding import reply
from bot.interactions.routing import on
from bot.interactions.secrecy import audience_of_button, reply_to
from bot.replies.receipts import receipt
from rules.engine.actions import MakeAttack, SufferAttack
from rules.engine.procedures import Phase

Weapon: TypeAlias = Transform[str, Autocompleted(action_menu(MakeAttack))]
Attacked: TypeAlias = Transform[str, Autocompleted(autocomplete.attacked)]
Victim: TypeAlias = Transform[str, Autocompleted(autocomplete.victim)]

FOR_THE_PARTY = "In the party's favour; may be negative"
IN_THE_OPEN = "No options given: no `bonus`, and not `secret`."


class FightsCog(Cog):
    """Attacks, and the referee's rolls in an encounter."""

    category = Category.REFEREE
    groups: ClassVar = {"ref": "The referee's screen"}

    @command(
        "attack",
        example="weapon:Dagger vs:12",
        needs=MakeAttack.name,
        category=Category.PLAY,
        if_bare="No options given. For another weapon, pick the option `weapon`.",
        weapon="The one in hand if left out",
        vs="A foe, such as goblin 2; or an armor class or Defence",
    )
    async def attack(
        self,
        interaction: Interaction,
        weapon: Weapon = "",
        vs: Attacked | None = None,
        bonus: int = 0,
        character: OwnCharacter | None = None,
    ) -> None:
        """Roll to hit, and then damage."""
        await reply(
            interaction,
            receipt(await actions.attack(caller_of(interaction), character, weapon=weapon, vs=vs, bonus=bonus)),
        )

    @command(
        "ref surprise",
        if_bare=IN_THE_OPEN,
        vs="Project Odd: the enemies' lowest DEX",
        character="Project Odd: who saves; the sharpest if left out",
        bonus=FOR_THE_PARTY,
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
        await _roll_phase(interaction, Phase.SURPRISE, secret=secret, who=character, bonus=bonus, vs=vs)

    @command("ref initiative", if_bare=IN_THE_OPEN, bonus=FOR_THE_PARTY)
    async def initiative(self, interaction: Interaction, bonus: int = 0, secret: Audience | None = None) -> None:
        """Roll which side acts first."""
        await _roll_phase(interaction, Phase.INITIATIVE, secret=secret, bonus=bonus)

    @command(
        "ref reaction", example="bonus:1", if_bare=IN_THE_OPEN, character="Who speaks; the party's best CHA if left out"
    )
    async def reaction(
        self,
        interaction: Interaction,
        character: AnyCharacter | None = None,
        bonus: int = 0,
        secret: Audience | None = None,
    ) -> None:
        """Roll how strangers take to the party."""
        await _roll_phase(interaction, Phase.REACTION, secret=secret, who=character, bonus=bonus)

    @command(
        "ref morale", example="bonus:-1", if_bare=IN_THE_OPEN, character="For hirelings: the leader whose CHA counts"
    )
    async def morale(
        self,
        interaction: Interaction,
        bonus: int = 0,
        character: AnyCharacter | None = None,
        secret: Audience | None = None,
    ) -> None:
        """Roll whether they fight on."""
        await _roll_phase(interaction, Phase.MORALE, secret=secret, who=character, bonus=bonus)

    @command(
        "ref attack",
        example="target:Osric damage:d8",
        needs=SufferAttack.name,
        target="Who is attacked: one name, several with commas, or party",
        bonus="The monster's bonus to hit, such as its hit dice",
        damage="d6 if left out",
    )
    async def monster_attack(
        self,
        interaction: Interaction,
        target: Victim,
        bonus: int = 0,
        damage: str = "d6",
        secret: Audience | None = None,
    ) -> None:
        """Attack characters with a monster, and apply each hit."""
        await _monster_attack(interaction, target, blow=SufferAttack(damage, bonus), secret=secret)


@on(Component.PHASE)
async def next_phase(interaction: Interaction, phase: Phase, number: int, bonus: int, secret: str) -> None:
    audience = cast(Audience, secret) or audience_of_button(interaction)
    await _roll_phase(interaction, phase, secret=audience, bonus=bonus, number=number)


@on(Component.ATTACK_AGAIN)
async def attack_again(interaction: Interaction, target: int, scene: str, bonus: int, secret: str, damage: str) -> None:
    await _monster_attack(interaction, target, blow=SufferAttack(damage, bonus, scene), secret=cast(Audience, secret))


async def _roll_phase(
    interaction: Interaction,
    phase: Phase,
    *,
    secret: Audience | None,
    bonus: int,
    who: Who = None,
    vs: str | None = None,
    number: int = 1,
) -> None:
    result, named, in_fight = await actions.roll_phase(
        caller_of(interaction), phase, who=who, bonus=bonus, vs=vs, number=number, secret=bool(secret)
    )
    if in_fight:  # what comes next is on the board
        answer = receipt(result)
    else:
        answer = views.ruling(result, phase, number=number, bonus=bonus, secret=secret or "")
    await reply_to(interaction, secret, answer, character=named)


async def _monster_attack(
    interaction: Interaction, target: Who, *, blow: SufferAttack, secret: Audience | None
) -> None:
    result, aims = await actions.monster_attack(caller_of(interaction), target, blow=blow, secret=bool(secret))
    about = max((aim.victim for aim in aims), key=lambda victim: victim.hidden)
    await reply_to(interaction, secret, views.attack(result, aims, secret=secret or ""), character=about)
