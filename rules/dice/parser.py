"""Text to tree, by recursive descent.

text   = roll {";" roll}
roll   = [count ("x" | "#" | " ")] sum [relation sum] [label]
sum    = term {operator term}
term   = {sign} (dice | number | name | "(" sum {"," sum} ")" {select}) {tag | "adv" | "dis"}
"""

import re

from rules.dice import advantage, labels, limits, scanner
from rules.dice.errors import DiceError, quote, quote_end
from rules.dice.macros import Scope
from rules.dice.modifiers import kept, read_dice, read_selects
from rules.dice.tree import Chain, Comparison, Dice, Die, Group, Line, Negate, Node, Number, Operator, Tagged
from rules.text.markdown import escape

_UNKNOWN = Dice(0, Die(1), modifiers=(), hits=None, text="?")  # no dice to count, and no constant to divide by
_SCORE_COUNTS = {4: "four", 6: "six"}


class Parser:
    """Reads one text. Without a scope it only notes the names, and the tree is of no use if there are any."""

    def __init__(self, text: str, scope: Scope | None = None, depth: int = 0) -> None:
        if len(text) > limits.TEXT:
            raise DiceError(f"{quote(text)} goes past the limit of {limits.TEXT} characters. Shorten it.")
        self.names: list[str] = []
        self.bare_labels: list[str] = []
        self._typed = text
        self._text = scanner.fold(text)
        self._scope = scope
        self._depth = depth
        self._at = 0
        self._edge = ""  # this roll's adv or dis
        self._has_dice = False  # whether this roll has dice, or a name that may hold some

    def lines(self) -> list[Line]:
        lines: list[Line] = []
        while self._at < len(self._text):
            if self._text[self._at] == ";" or self._text[self._at].isspace():
                self._at += 1
            else:
                lines += self._roll()
                if len(lines) > limits.ROLLS:
                    raise limits.too_many_rolls(self._typed)
        if not lines:
            raise DiceError("There is nothing to roll. Try d20 or 2d6+1.")
        return lines

    def _roll(self) -> list[Line]:
        start, names_before = self._at, len(self.names)
        self._edge = ""
        times, lines = self._repeated()
        comparison = self._comparison()
        source = self._typed[start : self._at]
        label, bare = self._label(source)
        if comparison:
            if len(lines) > 1 or lines[0].comparison:
                raise DiceError(f"{quote(source)} compares several rolls, or compares twice. Compare one total, once.")
            lines = [lines[0]._replace(comparison=comparison)]
        if self._edge and (self._scope or len(self.names) == names_before):
            lines = advantage.apply(lines, self._edge, source)
        if bare:
            self._refuse_late_edge(label, lines)
        if label:
            lines = [line._replace(label=label) for line in lines]
        if times == 1:
            return lines
        if times * sum(line.times for line in lines) > limits.ROLLS:
            raise limits.too_many_rolls(source)
        return lines * times if len(lines) > 1 else [lines[0]._replace(times=times * lines[0].times)]

    def _repeated(self) -> tuple[int, list[Line]]:
        start = self._at
        if repeat := scanner.REPEAT.match(self._text, start) or self._count_of_macro():
            self._at, self._has_dice = repeat.end(), False
            lines = self._body()
            if self._has_dice or repeat[2]:
                if not (times := int(repeat[1])):
                    raise DiceError(f"{quote(self._typed[start : self._at])} rolls nothing. Repeat it 1 or more times.")
                return times, lines
            self._at, self._edge = start, ""  # nothing worth repeating: `2x3` multiplies, and `2 3` is a mistake
        return 1, self._body()

    def _count_of_macro(self) -> re.Match[str] | None:
        """`2 sword` repeats a macro, but `5 fire` has a label. Only the names can tell them apart."""
        if found := scanner.COUNT_OF_NAME.match(self._text, self._at):
            name = found[2].casefold()
            self.names.append(name)
            if self._scope and isinstance(self._scope.names.get(name), str):
                return found
        return None

    def _body(self) -> list[Line]:
        """One roll without its count, comparison and label; or all the rolls of a macro that stands alone."""
        start = self._at
        if self._scope and (alone := scanner.NAME_ALONE.match(self._text, start)):
            name = alone[1].casefold()
            if isinstance(macro := self._scope.look_up(name), str):
                self._at, self._has_dice = alone.end(), True
                if edge := scanner.EDGE.match(self._text, self._at):
                    self._at, self._edge = edge.end(), edge[1]
                return self._expand(self._scope, name, macro)
        expression = self._sum()
        source = self._typed[start : self._at]
        return [self._scores(expression, source, start) or Line(expression, source)]

    def _scores(self, expression: Node, source: str, start: int) -> Line | None:
        """The one idiom: three kept d6, then `x6` or `x4` and no more, are ability scores."""
        if not isinstance(expression, Chain) or not scanner.SCORES.search(self._text, start, self._at):
            return None
        match expression:
            case Chain(Dice(die=Die(6, "plain"), hits=None) as dice, (("×", Number(4 | 6 as times)),)):
                if kept(dice.count, dice.modifiers, source) == 3 and not scanner.RELATION.match(self._text, self._at):
                    scores = f"{_SCORE_COUNTS[times]} ability scores"
                    note = f"Read {dice.text}x{times} as {scores}; {dice.text}*{times} multiplies."
                    return Line(dice, source, times, note=note)
        return None

    def _comparison(self) -> Comparison | None:
        if not (relation := scanner.RELATION.match(self._text, self._at)):
            return None
        self._at = relation.end()
        return Comparison(scanner.RELATIONS[relation[1]], self._sum())

    def _label(self, source: str) -> tuple[str, bool]:
        """The rest of this roll, and whether it came without a `#`."""
        start = self._at
        end = self._text.find(";", start)
        self._at = end = len(self._text) if end < 0 else end
        if start == end or self._text[start:end].isspace():
            return "", False
        if mark := scanner.LABEL_MARK.match(self._text, start, end):
            return self._typed[mark.end() : end].strip(), False
        label = self._typed[start:end]
        labels.refuse_leftover(source, label)
        if self._scope:
            labels.refuse_ability(label, self._scope.names)
        self.bare_labels.append(label)
        return label.strip(), True

    def _refuse_late_edge(self, label: str, lines: list[Line]) -> None:
        word = label.split()[-1]
        if scanner.EDGE.fullmatch(scanner.fold(word)) and any(map(advantage.can_take, lines)):
            raise DiceError(f"{quote(word)} comes after the label. Write it first, as in d20+2 adv attack, or use #.")

    def _sum(self) -> Node:
        first, operator = self._product()
        rest: list[tuple[Operator, Node]] = []
        while operator:
            term, following = self._product()
            if isinstance(term, Number) and term.value < 0:  # `- 1 STR` reads better than `+ -1 STR`
                operator = "-" if operator == "+" else "+"
                term = Number(-term.value, term.text[1:])
            rest.append((operator, term))
            operator = following
        return Chain(first, tuple(rest)) if rest else first

    def _product(self) -> tuple[Node, Operator | None]:
        first, operator = self._term()
        rest: list[tuple[Operator, Node]] = []
        while operator and operator not in "+-":
            term, following = self._term()
            rest.append((operator, term))
            operator = following
        return Chain(first, tuple(rest)) if rest else first, operator

    def _term(self) -> tuple[Node, Operator | None]:
        """A term, and the operator after it."""
        if not (term := scanner.TERM.match(self._text, self._at)):
            raise self._no_term()
        self._at = term.end()
        signs, count, sides, modifiers, digits, name = term.groups()
        node: Node
        if sides:
            node, self._has_dice = read_dice(count, sides, modifiers), True
        elif digits:
            node = Number(limits.number(digits), digits)
        else:
            node = self._name(name.casefold()) if name else self._group()
        if signs and signs.count("-") % 2:
            node = Negate(node)
        while after := scanner.AFTER_TERM.match(self._text, self._at):
            operator, _, edge = after.groups()
            if edge and self._edge:
                break
            self._at = after.end()
            if operator:
                return node, scanner.OPERATORS[operator]
            if edge:
                self._edge = edge
            else:
                tag = f"[{escape(self._typed[after.start(2) : after.end(2)])}]"
                node = Tagged(node.operand, f"{node.tag} {tag}") if isinstance(node, Tagged) else Tagged(node, tag)
        return node, None

    def _group(self) -> Group:
        start = self._at - 1
        self._depth += 1
        if self._depth > limits.NESTING:
            raise limits.too_deep(self._typed[start:])
        items: list[Node] = []
        while True:
            items.append(self._sum())
            if not (after := scanner.AFTER_ITEM.match(self._text, self._at)):
                raise self._unclosed(start)
            self._at = after.end()
            if after[1] is not None:
                self._depth -= 1
                return Group(tuple(items), read_selects(after[1], len(items), self._typed[start : self._at]))

    def _name(self, name: str) -> Node:
        self.names.append(name)
        self._has_dice |= name not in scanner.ABILITIES
        if not self._scope:
            return _UNKNOWN
        meaning = self._scope.look_up(name)
        if isinstance(meaning, int):
            return Number(meaning, f"{meaning} {escape(name.upper())}")
        match self._expand(self._scope, name, meaning):
            case [Line(expression, times=1, comparison=None)]:
                return Group((expression,))
        raise DiceError(f"The macro {quote(name)} has several rolls or a comparison, so it is no number. Use it alone.")

    def _expand(self, scope: Scope, name: str, text: str) -> list[Line]:
        with scope.inside(name, text):
            if self._depth >= limits.NESTING:
                raise limits.too_deep(name)
            return Parser(text, scope, self._depth + 1).lines()

    def _no_term(self) -> DiceError:
        before, rest = self._typed[: self._at], self._typed[self._at :]
        if scanner.DECIMAL.match(self._text[self._at :].strip()):
            return labels.decimal("", rest)
        if not rest.strip():
            return DiceError(f"{quote_end(before)} stops short. Add a number or dice, or remove the last sign.")
        place = f" after {quote_end(before)}" if before.strip() else ""
        return DiceError(f"I expected a number or dice{place}, not {quote(rest)}. Write it like 2d6+1 or d20 >= 14.")

    def _unclosed(self, start: int) -> DiceError:
        before, rest = self._typed[start : self._at], self._typed[self._at :]
        if scanner.DECIMAL.match(self._text, self._at):
            return labels.decimal(before, rest)
        if not rest.strip():
            return DiceError(f"{quote(before)} is never closed. Add a ) at its end.")
        return DiceError(f"I expected ) after {quote_end(before)}, not {quote(rest)}. Comparisons and labels go last.")
