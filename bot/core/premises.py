"""What a question took for granted. Its buttons do nothing once that has changed."""

from dataclasses import dataclass, field

from bot.store.records import Character, Holder
from rules.equipment.items import Item
from rules.refusal import Refusal


@dataclass(slots=True)
class Premises:
    """Gathered while a command runs, and checked when it runs again with an answer."""

    active: tuple[int, str] | None = None  # the id and the name, if the command named nobody
    holders: dict[int, Holder] = field(default_factory=dict)  # as they were first loaded
    clock: int | None = None  # if the command goes by it
    fight: tuple[int, int] | None = None  # its id and how many foes have come, if the command looked at one
    answer: str = ""  # the label of the button that was pressed
    expected_active: tuple[int, str] | None = None
    expected_clock: int | None = None
    expected_fight: tuple[int, int] | None = None
    expected_items: dict[int, Item] = field(default_factory=dict)  # by holder

    def for_answer(self, label: str) -> "Premises":
        """An answer's label may be that of an item."""
        items = {
            holder.id: stack.item for holder in self.holders.values() if (stack := holder.inventory.labelled.get(label))
        }
        return Premises(
            answer=label,
            expected_active=self.active,
            expected_clock=self.clock,
            expected_fight=self.fight,
            expected_items=items,
        )

    def take_active(self, character: Character) -> None:
        self.active = character.id, character.name
        expected_id, name = self.expected_active or self.active
        if expected_id != character.id:
            raise Refusal(f"That question was about {name}, who is no longer active. Run the command again.")

    def take_clock(self, clock: int) -> None:
        self.clock = clock
        if self.expected_clock not in (None, clock):
            raise Refusal("The clock has moved since that question, so nothing is done. Run the command again.")

    def take_fight(self, fight_id: int, foes: int) -> None:
        if self.fight is None:  # the command itself may go on to bring more in
            self.fight = fight_id, foes
            if self.expected_fight not in (None, self.fight):
                raise Refusal("Other foes have come since that question, so nothing is done. Run the command again.")

    def take_holder(self, holder: Holder) -> None:
        self.holders.setdefault(holder.id, holder)
        if (item := self.expected_items.pop(holder.id, None)) and not holder.inventory.count(item):
            raise Refusal(f"{holder.name} no longer has that {item.name}, so nothing is done.")
