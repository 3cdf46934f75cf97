"""Putting a secret on an item or a character, and revealing it."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.changes import FieldChange
from bot.core.fingerprint import fingerprint
from bot.core.results import ActionResult
from bot.core.rewriting import added_or_replacing
from bot.core.transactions import writes
from bot.core.unit_of_work import UnitOfWork
from bot.store.records import Character, Holder
from rules.equipment.items import Item
from rules.model import MAX_NOTE_LENGTH
from rules.refusal import Refusal
from rules.text.lists import edited_text
from rules.text.names import free_text

FIELD = "secret"


class Secret(NamedTuple):
    """What referees know of a character, or of some pieces that a holder has."""

    holder_id: int
    subject: str
    text: str
    item: Item | None = None
    quantity: int = 1

    @property
    def fingerprint(self) -> int:
        """For a button, which must reveal nothing but what it was shown beside."""
        return fingerprint(self.item.key if self.item else self.text)


class SecretEdit(NamedTuple):
    """The answer to an edit, and the secret that it left, if any."""

    result: ActionResult
    secret: Secret | None


def of_holder(holder: Holder) -> list[Secret]:
    inventory, found = holder.inventory, []
    if isinstance(holder, Character) and holder.secret:
        found.append(Secret(holder.id, holder.name, holder.secret))
    for item, quantity, _ in inventory.secrets:
        found.append(Secret(holder.id, _some_of(holder, item, quantity), item.secret, item=item, quantity=quantity))
    return found


def require_keeper(work: UnitOfWork) -> None:
    work.require_referee("keep a secret")


def put_on_character(work: UnitOfWork, character: Character, typed: str) -> SecretEdit:
    require_keeper(work)
    text = edited_text(character.secret, added_or_replacing(character.secret, typed))
    work.save(character.with_secret(text))
    return _record(work, character, Secret(character.id, character.name, text), before=character.secret)


def put_on_item(
    work: UnitOfWork, holder: Holder, item: Item, *, typed: str, quantity: int, part_of: int | None = None
) -> SecretEdit:
    """A new secret goes first on pieces that have none, and `none` comes first off those that have one."""
    require_keeper(work)
    inventory = holder.inventory
    first = max(inventory.stacks_like(item), key=lambda stack: bool(stack.item.secret) != bool(free_text(typed))).item
    text = edited_text(first.secret, added_or_replacing(first.secret, typed)) if first.secret else free_text(typed)
    for piece, count, _ in inventory.pieces(first, quantity):
        inventory = inventory.replacing(piece, piece.with_secret(text), count)
    holder = work.save(holder.with_inventory(inventory))
    subject = f"{holder.name}'s {_some_of(holder, item, quantity)}"
    secret = Secret(holder.id, subject, text, item=item.with_secret(text))
    return _record(work, holder, secret, before=first.secret, part_of=part_of)


@writes
def reveal(work: UnitOfWork, holder_id: int, shown: int) -> ActionResult:
    work.require_referee("reveal a secret")
    holder = work.holder(holder_id)
    secret = next((secret for secret in of_holder(holder) if secret.fingerprint == shown), None)
    if secret is None:
        raise Refusal(
            "That secret is revealed, changed or elsewhere by now. A private /sheet shows what is left, "
            "and /log any that was used up."
        )
    if item := secret.item:
        known = item.replace(notes=_with_note(item.notes, secret.text), secret="")
        work.save(holder.with_inventory(holder.inventory.replacing(item, known, secret.quantity)))
        subject = f"{holder.name}'s {secret.subject}"
    else:
        character = work.character(holder_id)
        work.save(replace(character.with_secret(""), notes=_with_note(character.notes, secret.text)))
        subject = character.name
    return replace(work.record(f"Revealed about {subject}: {secret.text}"), changes=())


def _record(work: UnitOfWork, holder: Holder, secret: Secret, *, before: str, part_of: int | None = None) -> SecretEdit:
    summary = f"A secret about {secret.subject}" if secret.text else f"No secret about {secret.subject}"
    what = f"{secret.item.name}'s {FIELD}" if secret.item else FIELD
    change = FieldChange(holder.name, what, before=before or "none", after=secret.text or "none")
    changes = [change] if before != secret.text else []
    result = work.record(summary, changes=changes, secret=True, referees_only=True, part_of=part_of)
    return SecretEdit(result, secret if secret.text else None)


def _some_of(holder: Holder, item: Item, quantity: int) -> str:
    label, held = holder.inventory.label_of(item), holder.inventory.count(item)
    return label if quantity == held else f"{label}, {quantity:,} of {held:,}"


def _with_note(notes: str, text: str) -> str:
    joined = f"{notes}; {text}" if notes else text
    if len(joined) > MAX_NOTE_LENGTH:
        raise Refusal(f"The notes and the secret come to more than {MAX_NOTE_LENGTH:,} characters. Shorten one first.")
    return joined
