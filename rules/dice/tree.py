"""What a text means, once read. Macros, abilities and advantage are already worked in.

`4d6k3 + 2` is `Chain(Dice(4, Die(6), (Select(keep=True, highest=True, count=3),), ...), (("+", Number(2, "2")),))`.
Nodes are named tuples because those are the cheapest immutable values to build. Keywords would make that slower, so
the paths that every roll takes pass their fields by position.
"""

from typing import Literal, NamedTuple, TypeAlias

Operator: TypeAlias = Literal["+", "-", "×", "/", "%"]
Relation: TypeAlias = Literal["≥", ">", "≤", "<", "="]
Faces: TypeAlias = tuple[range, ...]
"""The values that set off a modifier: those in any of the ranges, which may reach far past the die's own."""


class Die(NamedTuple):
    """A plain die shows 1 to `sides`, a Fate die is a d3 less 2, and a d66 is two d6 as tens and units."""

    sides: int
    kind: Literal["plain", "fate", "d66"] = "plain"

    @property
    def faces(self) -> Faces:
        """Every value it can show. All are equally likely."""
        if self.kind == "d66":
            return tuple(range(tens + 1, tens + 7) for tens in range(10, 70, 10))
        return (range(-1, 2),) if self.kind == "fate" else (range(1, self.sides + 1),)


class Select(NamedTuple):
    """Keeps or drops `count` of those still kept. After an explosion there may be fewer to keep: then all are."""

    keep: bool
    highest: bool
    count: int  # type: ignore[assignment]  # hides tuple.count


class Explode(NamedTuple):
    """Each kept die on these faces adds a die, which may explode too. No die explodes twice."""

    faces: Faces


class Reroll(NamedTuple):
    """Each kept die on these faces is replaced by a new one: once, or until it shows another."""

    faces: Faces
    once: bool


class Clamp(NamedTuple):
    """Each kept die is raised to `bound` if that is a floor, and otherwise capped at it."""

    bound: int
    floor: bool


Modifier: TypeAlias = Select | Explode | Reroll | Clamp


class Number(NamedTuple):
    """A number or an ability's modifier. `text` is markdown, such as `2 STR`."""

    value: int
    text: str


class Dice(NamedTuple):
    """The sum of the kept dice, or with `hits` how many of them show those faces.

    Modifiers apply in their order here, so a die that one of them adds is untouched by those before it.
    """

    count: int  # type: ignore[assignment]  # hides tuple.count
    die: Die
    modifiers: tuple[Modifier, ...]
    hits: range | None
    text: str


class Chain(NamedTuple):
    """Operators of one precedence, applied left to right. `/` and `%` round down, as Python's `//` and `%` do."""

    first: "Node"
    rest: tuple[tuple[Operator, "Node"], ...]


class Negate(NamedTuple):
    """A term with a minus sign before it."""

    operand: "Node"


class Group(NamedTuple):
    """Brackets or a macro (one item), or a set (several): the sum of the items that `selects` keep."""

    items: tuple["Node", ...]
    selects: tuple[Select, ...] = ()
    function: str = ""  # `max` or `min`, which is then shown in place of the selects


class Tagged(NamedTuple):
    """`2d6[fire]`, worth the same as its operand. `tag` is markdown, brackets included."""

    operand: "Node"
    tag: str


Node: TypeAlias = Number | Dice | Chain | Negate | Group | Tagged


class Comparison(NamedTuple):
    """The target is usually a Number, but may have dice of its own."""

    relation: Relation
    target: Node


class Line(NamedTuple):
    """One roll of a text, made `times` times. `source` is how it was typed, for refusals to quote."""

    expression: Node
    source: str
    times: int = 1
    comparison: Comparison | None = None
    label: str = ""
    note: str = ""
