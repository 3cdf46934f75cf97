"""Secrets as a referee sees them, each with its button."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.secrets.actions import Secret, SecretEdit
from bot.core.results import ActionResult
from bot.replies.components import ComponentId
from bot.replies.receipts import receipt
from bot.replies.reply import Button, Reply, Row, subtext
from rules.text.markdown import escape

MAX_BUTTONS = 5  # one row, since a sheet needs the others
REVEALING = subtext("Reveal tells the table, and moves it into the notes.")


class Component(ComponentId):
    """This feature's buttons, menus and forms."""

    REVEAL_SECRET = "reveal-secret"


def edited(outcome: ActionResult | SecretEdit) -> Reply:
    if isinstance(outcome, ActionResult):
        return receipt(outcome)
    answer = receipt(outcome.result)
    if outcome.secret is None:
        return answer
    if_used = [subtext("If it is used up, your /log has the secret.")] if outcome.secret.item else []
    return replace(answer, lines=[*answer.lines, REVEALING, *if_used], rows=[[_button("Reveal", outcome.secret)]])


def lines(secrets: Sequence[Secret]) -> list[str]:
    if not secrets:
        return []
    listed = [f"🔒 {escape(secret.subject)}: {escape(secret.text)}" for secret in secrets]
    if len(secrets) > MAX_BUTTONS:
        listed.append(subtext("To get another's button, give it the same secret again."))
    return ["", "**Secrets**", *listed, REVEALING]


def rows(secrets: Sequence[Secret]) -> list[Row]:
    buttons = [_button(f"Reveal: {secret.subject}", secret) for secret in secrets[:MAX_BUTTONS]]
    return [buttons] if buttons else []


def _button(label: str, secret: Secret) -> Button:
    return Button(label, Component.REVEAL_SECRET.id(secret.holder_id, secret.fingerprint))
