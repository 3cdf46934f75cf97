"""A few minutes of play, through the real commands and with real dice."""

import re
from dataclasses import dataclass
from typing import Any

from simcord import ChannelHandle, Env, InteractionResult, MemberActor, ResponseMessage

from rules.engine.game import Game
from rules.text.markdown import plain

NAMES = ("Brenna the Bold", "Osric", "Kinkru")
MAX_ROUNDS = 2
WELCOME = """**Welcome.** You are the referee, and you play Tam too. Press **Roll** below. Then try `/sheet`, \
`/roll 2d6+1`, `/fight 3 goblins` or `/help`.
The menu at the top switches to a player. After that, scroll to the foot once, so that the page follows new answers."""


@dataclass
class Scene:
    """A referee and their players in one channel, who type commands and print the answers."""

    channel: ChannelHandle
    referee: MemberActor
    players: list[MemberActor]
    guide: MemberActor
    env: Env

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

        call = await self.type(
            self.referee, "call", ability=_save_of(game), reason="The floor gives way!", damage="d4", half=True
        )
        assert call.response
        for player in self.players:
            print(f"\n{player.name} presses [Roll]", end="")
            await player.click(call.response, label="Roll")
        print()
        self.show(call.response)

        await self.fight("2 goblins")
        await self.type(first, "item give", name="rope", to=NAMES[1])
        await self.type(second, "party inventory")

    async def welcome(self, game: Game) -> None:
        """Leaves a call that waits for the visitor, who comes in as the referee."""
        await self.referee.slash(self.channel, "newchar", name="Tam", quick=True)
        await self.referee.slash(self.channel, "heal", amount="99", character="party")
        await self.tell(WELCOME)
        call = await self.referee.slash(
            self.channel, "call", ability=_save_of(game), reason="A dart flies!", damage="1", who=f"{NAMES[0]}, Tam"
        )
        assert call.response
        await self.players[0].click(call.response, label="Roll")

    async def tell(self, text: str) -> None:
        await self.guide.send(self.channel, text)

    async def fight(self, foes: str) -> None:
        """Until the foes are down, or for a few rounds."""
        print(f"\n{self.referee.name}: /fight  foes: {foes}")
        await self.referee.slash(self.channel, "fight", foes=foes)
        board = self._latest_message()
        for round_number in range(1, MAX_ROUNDS + 1):
            for player in self.players:
                if targets := _targets(board):
                    print(f"{player.name} picks [{targets[0]['label']}]")
                    await player.select(board, [targets[0]["value"]])
            if _targets(board):
                await self.press(self.referee, board, "Foes attack")
            self.show(board)
            if round_number == MAX_ROUNDS or not _targets(board):
                break
            print()
            await self.press(self.referee, board, "Next round")
            board = self._latest_message()
        print()
        ending = (await self.press(self.referee, board, "End")).response
        self.show(ending)
        assert ending
        for label in _labels(ending):
            if label.startswith("Award"):
                print()
                self.show((await self.press(self.referee, ending, label)).response)

    async def press(self, actor: MemberActor, message: ResponseMessage, label: str) -> InteractionResult:
        print(f"{actor.name} presses [{label}]")
        return await actor.click(message, label=label)

    async def type(self, actor: MemberActor, command: str, **options: Any) -> InteractionResult:
        print(f"\n{actor.name}: /{command}", *(f"{name}: {value}" for name, value in options.items()), sep="  ")
        result = await actor.slash(self.channel, command, **options)
        self.show(result.response)
        return result

    def show(self, message: ResponseMessage | None) -> None:
        if not message or message.ephemeral:
            raise RuntimeError(f"The scene was refused: {message.content if message else 'no answer'}")
        parts = [message.content, *(part for card in message.embeds for part in (card.title, card.description))]
        parts.append(" ".join(f"[{label}]" for label in _labels(message)))
        for line in self._plain("\n".join(filter(None, parts))).splitlines():
            print(f"  │ {line}")

    def _latest_message(self) -> ResponseMessage:
        messages = self.env.backend.messages[self.channel.id]
        return ResponseMessage(self.env, messages[max(messages)])

    def _plain(self, markdown: str) -> str:
        names = {str(actor.id): actor.name for actor in (self.referee, *self.players)}
        text = re.sub(r"<@(\d+)>", lambda user: f"@{names[user[1]]}", markdown)
        return plain(text.replace(f"<#{self.channel.id}>", f"#{self.channel.name}"))


def _save_of(game: Game) -> str:
    return game.saves[min(1, len(game.saves) - 1)].name


def _labels(message: ResponseMessage) -> list[str]:
    return [part.get("label") or part["placeholder"] for row in message.components for part in row["components"]]


def _targets(board: ResponseMessage) -> list[dict[str, str]]:
    """The foes in a board's menu, which is gone once none stands."""
    return list(board.components[0]["components"][0].get("options", ()))
