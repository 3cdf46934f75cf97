"""Text to tree, by recursive descent.

text   = roll {(";" | ",") roll}
roll   = [count ("x" | "#" | " ")] (chance | sum {phrase} [relation sum | target]) [count "times"] [label]
sum    = term {operator term}
term   = {sign} (dice {phrase} | range | number | name | group) {tag | "adv" | "dis"}
group  = ["max" | "min"] "(" sum {"," sum} ")" {select}
"""

import re

from rules.dice import advantage, labels, limits, phrases, scanner, targets
from rules.dice.errors import DiceError, quote, quote_end
from rules.dice.macros import Scope
from rules.dice.modifiers import kept, read_dice, read_selects
from rules.dice.pasted import unwrapped
from rules.dice.ranges import range_dice
from rules.dice.tree import Chain, Comparison, Dice, Die, Group, Line, Negate, Node, Number, Operator, Tagged
from rules.text.markdown import escape

_UNKNOWN = Dice(0, Die(1), modifiers=(), hits=None, text="?")  # no dice to count, and no constant to divide by
_SCORE_COUNTS = {4: "four", 6: "six"}


class Parser:
    """Reads one text. Without a scope it only notes the names, and the tree is of no use if there are any.

    In a `free` roll a bare bonus is on a d20. In an amount, `+5` is 5.
    """

    def __init__(self, text: str, scope: Scope | None = None, depth: int = 0, *, free: bool = False) -> None:
        if len(text) > limits.TEXT:
            raise DiceError(f"{quote(text)} goes past the limit of {limits.TEXT} characters. Shorten it.")
        self.names: list[str] = []
        self.bare_labels: list[str] = []
        self._typed = text = unwrapped(text)
        self._free = free
        self._text = scanner.fold(text)
        self._scope = scope
        self._depth = depth
        self._at = 0
        self._edge = ""  # this roll's adv or dis
        self._has_dice = False  # whether this roll has dice, or a name that may hold some
        self._in_ranges = False  # whether this roll writes its dice as ranges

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
        self._edge, self._in_ranges, self._has_dice = "", False, False
        times, lines = (1, [self._line(start)]) if scanner.PLAIN_START.match(self._text, start) else self._repeated()
        comparison, label, bare = None, "", False
        source = self._typed[start : self._at]
        if self._at < len(self._text):
            lines = self._changed_totals(lines)
            comparison = self._comparison() or self._said_target(lines[0])
            times *= self._said_repeats()
            source = self._typed[start : self._at]
            label, bare = self._label(source)
        if not times:
            raise DiceError(f"{quote(source)} rolls nothing. Repeat it 1 or more times.")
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
            lines = self._body(free=self._free and bool(repeat[2]))  # `2x-3` multiplies
            if self._has_dice or repeat[2]:
                return int(repeat[1]), lines
            self._at, self._edge = start, ""  # nothing worth repeating: `2x3` multiplies, and `2 3` is a mistake
        return 1, self._body(free=self._free)

    def _changed_totals(self, lines: list[Line]) -> list[Line]:
        while phrase := self._take(phrases.ON_TOTAL):
            if len(lines) > 1 or lines[0].comparison:
                raise DiceError(f"{quote(phrase[0])} changes one total, and follows several rolls or a comparison.")
            lines = [lines[0]._replace(expression=phrases.changed_total(lines[0].expression, phrase))]
        return lines

    def _said_repeats(self) -> int:
        phrase = self._take(phrases.REPEATS)
        return phrases.times(phrase) if phrase else 1

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Moves past the pattern, if it comes next."""
        if found := pattern.match(self._text, self._at):
            self._at = found.end()
        return found

    def _count_of_macro(self) -> re.Match[str] | None:
        """`2 sword` repeats a macro, but `5 fire` has a label. Only the names can tell them apart."""
        found = scanner.COUNT_OF_NAME.match(self._text, self._at)
        if found and found[2] not in ("in", "to"):
            name = found[2].casefold()
            self.names.append(name)
            if self._scope and isinstance(self._scope.names.get(name), str):
                return found
        return None

    def _body(self, *, free: bool) -> list[Line]:
        """One roll without its count, comparison and label; or all the rolls of a macro that stands alone."""
        start = self._at
        if chance := self._take(phrases.CHANCE):
            self._has_dice = True
            return [phrases.chance(chance)]
        if free and scanner.IMPLIES_D20.match(self._text, start):
            self._typed = f"{self._typed[:start]}d20 {self._typed[start:]}"
            self._text = scanner.fold(self._typed)
        elif edge := self._take(scanner.EDGE):
            self._edge = edge[1]
        if self._scope and (alone := scanner.NAME_ALONE.match(self._text, self._at)):
            name = alone[1].casefold()
            if isinstance(macro := self._scope.look_up(name), str):
                self._at, self._has_dice = alone.end(), True
                if not self._edge and (edge := self._take(scanner.EDGE)):
                    self._edge = edge[1]
                return self._expand(self._scope, name, macro, free=free)
        return [self._line(start)]

    def _line(self, start: int) -> Line:
        expression = self._sum()
        source = self._typed[start : self._at]
        return self._scores(expression, source, start) or Line(expression, source)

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
        self._at, names_before = relation.end(), len(self.names)
        target = self._sum()
        if isinstance(target, Number) and len(self.names) > names_before:  # `d20 <= DEX` is meant to roll under it
            ability = quote(self.names[-1].upper())
            raise DiceError(f"{ability} in a roll is the modifier, not the score. Type the target as a number.")
        return Comparison(scanner.RELATIONS[relation[1]], target)

    def _said_target(self, line: Line) -> Comparison | None:
        """Takes `DC 15` out of the words after the roll, so that the others can be its label."""
        start = self._at
        end = scanner.END_OF_WORDS.search(self._text, start)
        words = self._text[start : end.start() if end else None]
        if not (found := targets.find(words, None if self.names and not self._scope else line.expression)):
            return None
        self._typed = self._typed[: start + found.start()] + self._typed[start + found.end() :]
        self._text = scanner.fold(self._typed)
        if not self._edge and (edge := self._take(scanner.EDGE)):
            self._edge = edge[1]
        return targets.comparison(found)

    def _label(self, source: str) -> tuple[str, bool]:
        """The rest of this roll, and whether it came without a `#`."""
        start = self._at
        end = self._text.find(";", start)
        self._at = end = len(self._text) if end < 0 else end
        if start == end or self._text[start:end].isspace():
            return "", False
        if mark := scanner.LABEL_MARK.match(self._text, start, end):
            return self._typed[mark.end() : end].strip(), False
        if comma := scanner.NEXT_ROLL.search(self._text, start, end):
            end, self._at = comma.span()
        if not (label := self._typed[start:end]).strip():
            return "", False
        labels.refuse_leftover(source, label)
        if self._scope:
            labels.refuse_ability(label, self._scope.names)
        self.bare_labels.append(label)
        return label.strip(), True

    def _refuse_late_edge(self, label: str, lines: list[Line]) -> None:
        word = scanner.EDGE_WORD.search(scanner.fold(label))
        if word and any(map(advantage.can_take, lines)):
            raise DiceError(
                f"{quote(word[0])} comes after the label. Write it first, as in d20+2 adv attack, or use #."
            )

    def _sum(self) -> Node:
        first, operator = self._product(opens=True)
        rest: list[tuple[Operator, Node]] = []
        while operator:
            term, following = self._product()
            if isinstance(term, Number) and term.value < 0:  # `- 1 STR` reads better than `+ -1 STR`
                operator = "-" if operator == "+" else "+"
                term = Number(-term.value, term.text[1:])
            rest.append((operator, term))
            operator = following
        return Chain(first, tuple(rest)) if rest else first

    def _product(self, *, opens: bool = False) -> tuple[Node, Operator | None]:
        first, operator = self._term(may_be_range=opens or self._in_ranges)
        rest: list[tuple[Operator, Node]] = []
        while operator and operator not in "+-":
            if operator == "/":
                self._refuse_listed_roll()
            term, following = self._term()
            rest.append((operator, term))
            operator = following
        return Chain(first, tuple(rest)) if rest else first, operator

    def _refuse_listed_roll(self) -> None:
        """Modules print a roll for each attack as `d4/d4/d8` or `1-3/1-6`, which is no division."""
        if not self._has_dice or not (term := scanner.TERM.match(self._text, self._at)):
            return
        sides, digits = term[3], term[5]
        end = scanner.RANGE_END.match(self._text, term.end()) if digits and self._in_ranges else None
        if sides or (end and limits.number(end[1]) > limits.number(digits)):
            raise DiceError(
                f"{quote(self._typed)} has a / between rolls. Give one of them, or join them with +. "
                "To divide by dice, write it like d20/(d4)."
            )

    def _term(self, *, may_be_range: bool = False) -> tuple[Node, Operator | None]:
        """A term, and the operator after it."""
        if not (term := scanner.TERM.match(self._text, self._at)):
            raise self._no_term()
        self._at = term.end()
        signs, count, sides, modifiers, digits, function, name = term.groups()
        node: Node
        if sides:
            while phrase := phrases.ON_DICE.match(self._text, self._at):
                self._at = phrase.end()
                modifiers += f" {phrases.as_modifiers(phrase)}"
            node, self._has_dice = read_dice(count, sides, modifiers), True
        elif digits:
            node = Number(limits.number(digits), digits)
            if may_be_range and not signs.strip():
                node = self._range(node) or node
        else:
            node = self._name(name.casefold()) if name else self._group(function)
        if signs and signs.count("-") % 2:
            node = Negate(node)
        while after := scanner.AFTER_TERM.match(self._text, self._at):
            operator, edge, tagged = after.groups()
            if (edge and self._edge) or (tagged and phrases.ON_TOTAL.match(self._text, self._at)):
                break
            self._at = after.end()
            if operator:
                return node, scanner.OPERATORS[operator]
            if edge:
                self._edge = edge
            else:
                tag = f"[{escape(self._typed[after.start(3) : after.end(3)])}]"
                node = Tagged(node.operand, f"{node.tag} {tag}") if isinstance(node, Tagged) else Tagged(node, tag)
        return node, None

    def _range(self, lowest: Number) -> Node | None:
        """`2-8` is 2d4, tagged with what was typed, but `10-3` subtracts."""
        end = scanner.RANGE_END.match(self._text, self._at)
        if not end or (highest := limits.number(end[1])) <= lowest.value:
            return None
        typed = f"{lowest.text}-{end[1]}"
        if not (dice := range_dice(lowest.value, highest)):
            raise DiceError(f"{quote(typed)} is a range that no die fits. Write its dice, as in 2d4.")
        self._at, self._has_dice, self._in_ranges = end.end(), True, True
        node = Parser(dice).lines()[0].expression
        return Tagged(Group((node,)) if isinstance(node, Chain) else node, f"[{typed}]")

    def _group(self, function: str | None) -> Group:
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
                source = self._typed[start : self._at]
                if not function:
                    return Group(tuple(items), read_selects(after[1], len(items), source))
                if len(items) < 2 or after[1]:
                    raise DiceError(f"{quote(function + source)} should pick one of several, as in max(1, d6-4).")
                return phrases.extreme(function, tuple(items))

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

    def _expand(self, scope: Scope, name: str, text: str, *, free: bool = False) -> list[Line]:
        with scope.inside(name, text):
            if self._depth >= limits.NESTING:
                raise limits.too_deep(name)
            return Parser(text, scope, self._depth + 1, free=free).lines()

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
