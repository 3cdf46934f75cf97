"""What this feature's options suggest."""

from bot.cogs.characters import actions
from bot.cogs.secrets import actions as secrets
from bot.core.autocomplete import Options, among
from bot.core.unit_of_work import UnitOfWork
from rules.engine.creation import Choice


def field(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    name = options.get("character")
    character = work.character(name) if name else work.active() or next(iter(work.party()), None)
    fields = [*(character.stats.editable_fields() if character else ()), *actions.RECORD_FIELDS]
    return among(typed, [*fields, secrets.FIELD] if work.is_referee else fields)


def field_value(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    """The values that a field can take, and never the one that it has, which may be a secret."""
    character = work.character(options.get("character"))
    name = actions.field_named(work, character, options.get("field", ""))
    if editable := character.stats.editable_fields().get(name):
        return among(typed, editable.choices)
    return among(typed, {"status": actions.STATUSES, "hireling": ("yes", "no")}.get(name, ()))
