"""Secret rolls, and their buttons."""

from dataclasses import replace

from bot.replies.components import SharedComponent
from bot.replies.reply import Button, Reply, mention


def revealable(reply: Reply, payload_id: int) -> Reply:
    reveal = Button("Reveal", SharedComponent.REVEAL_ROLL.id(payload_id), "primary")
    return replace(reply, private=True, rows=[[reveal], *reply.rows])


def only_for_referees(reply: Reply, user_id: int, payload_id: int, *, is_referee: bool) -> Reply:
    button = Button("Open (referee)", SharedComponent.OPEN_ROLL.id(payload_id), "primary")
    notice = Reply(
        [f"🎲 {mention(user_id)} made a roll that only a referee can see."], rows=[[button]], then=reply.then
    )
    own = revealable(reply, payload_id) if is_referee else Reply(["Rolled. Only a referee can open the result."])
    return replace(own, private=True, then=notice)


def revealed(user_id: int, body: str) -> Reply:
    return Reply([f"{mention(user_id)} reveals a secret roll:", body])
