"""Says who has a thing that was looked for in the wrong hands, so that nobody adds a second one."""

from bot.core.lookup import Lookup
from bot.store import holders
from bot.store.records import Character, Holder
from rules.refusal import Advice, NotHeld, Refusal, Remedy
from rules.text.spelling import stem
from rules.text.wording import series

MAX_HOLDERS_NAMED = 5


def holders_of(work: Lookup, typed: str) -> list[Holder]:
    everyone = holders.everyone(work.sql, work.campaign)
    found = [holder for holder in everyone if not holder.hidden and holder.inventory.could_mean(typed)]
    by_name = [
        holder for holder in found if any(stem(stack.item.name) == stem(typed) for stack in holder.inventory.stacks)
    ]
    return by_name or found  # Lantern Oil is no lantern, where somebody has one


def with_whereabouts(work: Lookup, refusal: NotHeld) -> Refusal:
    if not (found := holders_of(work, refusal.typed)):
        return refusal
    names = series(holder.name for holder in found[:MAX_HOLDERS_NAMED])
    sentence = f"{refusal} {names} {'has' if len(found) == 1 else 'have'} that."
    fallen = found[0]
    if (
        isinstance(fallen, Character)
        and fallen.status == "party"
        and not fallen.stats.hp
        and any(item.heals for item in fallen.inventory.meant_by(refusal.typed))
    ):
        return Refusal(sentence, Advice(Remedy.USE_ITEM, f"gives them their own, with on:{fallen.name}"))
    if all(isinstance(holder, Character) and not work.runs(holder) for holder in found):
        return Refusal(sentence, Advice(Remedy.GIVE_ITEM, "moves it, if their player or a referee types that"))
    return Refusal(sentence, Advice(Remedy.GIVE_ITEM, "fetches it, with from"))
