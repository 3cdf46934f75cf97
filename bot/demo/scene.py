"""A few minutes of play, through the real commands and with real dice."""

import re
from dataclasses import dataclass
from typing import Any

from simcord import ChannelHandle, InteractionResult, MemberActor

from rules.engine.game import Game
from rules.text.markdown import plain

NAMES = ("Brenna the Bold", "Osric", "Kinkru")


@dataclass
class Scene:
    """A referee and their players in one channel, who type commands and print the answers."""

    channel: ChannelHandle
    referee: MemberActor
    players: list[MemberActor]

    async def play(self, game: Game) -> None:
        first, second, _ = self.players
        print(f"Oddkeeper plays a scene of {game.title}.")
        await self.type(self.referee, "campaign start", name="The Sunken Vault", game=game.key)
        await self.type(first, "roll", dice="4d6kh3 for luck")
        for player, name in zip(self.players, NAMES, strict=True):
            await self.type(player, "newchar", name=name, quick=True)
        await self.type(first, "item add", name="Rope")
        await self.type(first, "attack")
        for player in self.players:
            for spell in (await player.autocomplete(self.channel, "spell cast", "spell", ""))[:1]:
                await self.type(player, "spell cast", spell=spell["value"])

        save = game.saves[min(1, len(game.saves) - 1)].name
        call = await self.type(
            self.referee, "call", ability=save, reason="The floor gives way!", damage="d4", half=True
        )
        assert call.response
        for player in self.players:
            print(f"\n{player.name} presses [Roll]", end="")
            await player.click(call.response, label="Roll")
        print()
        self.show(call)

        await self.type(first, "item give", name="rope", to=NAMES[1])
        await self.type(second, "party inventory")

    async def type(self, actor: MemberActor, command: str, **options: Any) -> InteractionResult:
        print(f"\n{actor.name}: /{command}", *(f"{name}: {value}" for name, value in options.items()), sep="  ")
        result = await actor.slash(self.channel, command, **options)
        self.show(result)
        return result

    def show(self, result: InteractionResult) -> None:
        message = result.response
        if not message or message.ephemeral:
            raise RuntimeError(f"The scene was refused: {message.content if message else 'no answer'}")
        parts = [message.content, *(part for card in message.embeds for part in (card.title, card.description))]
        components = [component for row in message.components for component in row["components"]]
        parts.append(" ".join(f"[{component.get('label') or component['placeholder']}]" for component in components))
        for line in self._plain("\n".join(filter(None, parts))).splitlines():
            print(f"  │ {line}")

    def _plain(self, markdown: str) -> str:
        names = {str(actor.id): actor.name for actor in (self.referee, *self.players)}
        text = re.sub(r"<@(\d+)>", lambda user: f"@{names[user[1]]}", markdown)
        return plain(text.replace(f"<#{self.channel.id}>", f"#{self.channel.name}"))
