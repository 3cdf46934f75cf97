"""What this feature's options suggest."""

from bot.cogs.characters import actions
from bot.cogs.secrets import actions as secrets
from bot.core.autocomplete import Options, among, in_list
from bot.core.unit_of_work import UnitOfWork
from rules.engine.creation import Choice
from rules.text.lists import is_removing


def field(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    name = options.get("character")
    character = work.character(name) if name else work.active() or next(iter(work.party()), None)
    fields = [*(character.stats.editable_fields() if character else ()), *actions.RECORD_FIELDS]
    return among(typed, [*fields, secrets.FIELD] if work.is_referee else fields)


def field_value(work: UnitOfWork, typed: str, options: Options) -> list[Choice]:
    """The values that a field can take, and to others never the one that it has, which may be a secret."""
    character = work.character(options.get("character"))
    name = actions.field_named(work, character, options.get("field", ""))
    editable = character.stats.editable_fields().get(name)
    if not editable:
        return among(typed, {"status": actions.STATUSES, "hireling": ("yes", "no")}.get(name, ()))
    if not (isinstance(editable.value, tuple) or editable.free_text):
        return among(typed, editable.choices)
    choices = editable.choices
    if isinstance(editable.value, tuple) and is_removing(typed) and work.runs(character):
        choices = editable.value
    return list(in_list(lambda _work, last, _: among(last, choices))(work, typed, options))
