"""One group's dice on the table, as its modifiers work on them."""

from collections.abc import Callable

from rules.dice.arithmetic import choose
from rules.dice.tree import Clamp, Dice, Die, Explode, Faces, Reroll, Select


class Pool:
    """Dice keep their places, in the order they were thrown. `draw` throws more of them."""

    __slots__ = ("_die", "_draw", "_exploded", "_faces", "_kept", "_values")

    def __init__(self, dice: Dice, faces: list[int], draw: Callable[[int, Die], list[int]]) -> None:
        self._die = dice.die
        self._draw = draw
        self._faces = list(faces)
        self._values = list(faces)  # as raised or capped
        self._kept = list(range(len(faces)))
        self._exploded: set[int] = set()
        for modifier in dice.modifiers:
            if isinstance(modifier, Select):
                self._kept = choose(modifier, self._kept, self._values)
            elif isinstance(modifier, Explode):
                self._explode(modifier)
            elif isinstance(modifier, Reroll):
                self._reroll(modifier)
            else:
                self._clamp(modifier)

    def values(self) -> list[int]:
        """What the kept dice are worth."""
        values = self._values
        return [values[place] for place in self._kept]

    def naturals(self) -> list[int]:
        """The face of each kept die, or 0 for one that was raised or capped."""
        return [self._faces[place] if self._faces[place] == self._values[place] else 0 for place in self._kept]

    def shown(self) -> str:
        """`~~1~~, 6!, 1→2`: dropped or rerolled, exploded, raised."""
        shown = [
            f"{face}" if face == value else f"{face}→{value}"
            for face, value in zip(self._faces, self._values, strict=True)
        ]
        for place in self._exploded:
            shown[place] += "!"
        if len(self._kept) < len(shown):
            for place in set(range(len(shown))).difference(self._kept):
                shown[place] = f"~~{shown[place]}~~"
        return ", ".join(shown)

    def _explode(self, explode: Explode) -> None:
        fresh = [place for place in self._kept if place not in self._exploded]
        while matches := self._showing(explode.faces, fresh):
            self._exploded |= matches
            fresh = self._throw(len(matches))
            self._kept += fresh

    def _reroll(self, reroll: Reroll) -> None:
        fresh = self._kept
        replaced: set[int] = set()
        while matches := self._showing(reroll.faces, fresh):
            replaced |= matches
            fresh = self._throw(len(matches))
            self._kept += fresh
            if reroll.once:
                break
        if replaced:
            self._kept = [place for place in self._kept if place not in replaced]

    def _clamp(self, clamp: Clamp) -> None:
        values = self._values
        bound, floor = clamp
        for place in self._kept:
            if (values[place] < bound) == floor:
                values[place] = bound

    def _showing(self, faces: Faces, places: list[int]) -> set[int]:
        values = self._values
        return {place for span in faces for place in places if values[place] in span}

    def _throw(self, count: int) -> list[int]:
        """Adds dice, and returns their places."""
        faces = self._draw(count, self._die)
        self._faces += faces
        self._values += faces
        return list(range(len(self._faces) - count, len(self._faces)))
