"""Puts the words of a typed move into the order that an English grammar expects."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

TokenT = TypeVar("TokenT")
Captured: TypeAlias = dict[str, list[TokenT]]

RUNS, NUMBERS, SINGLES = frozenset("AB"), frozenset("NM"), frozenset("WXYZ")
VARIABLES = RUNS | NUMBERS | SINGLES


class _Rule(NamedTuple):
    pattern: list[str]
    result: list[str]

    @property
    def words(self) -> set[str]:
        return {word for part in self.pattern if part not in VARIABLES for word in part.split("|")}

    def could_fit(self, present: set[object]) -> bool:
        return all(part in VARIABLES or not present.isdisjoint(part.split("|")) for part in self.pattern)


class WordOrder:
    """This reads a translator's rules, such as `A place = place A`, and applies them to the tokens of a text.

    A word of a rule is one of the game's meanings, or else a particle, which is dropped afterwards.
    docs/translating.md describes the rules. A line that cannot be read is left out.
    """

    def __init__(self, lines: str, meanings: Collection[str]) -> None:
        sides = (line.partition(" = ") for line in lines.splitlines())
        rules = [_Rule(pattern.split(), result.split()) for pattern, _, result in sides]
        rules = [rule for rule in rules if rule.pattern and rule.result]
        self._for_phrases = [rule for rule in rules if RUNS.isdisjoint(rule.pattern)]
        self._for_whole_text = [rule for rule in rules if not RUNS.isdisjoint(rule.pattern)]
        self.particles = {word for rule in rules for word in rule.words if word not in meanings}
        self._verbs = {word for rule in self._for_whole_text for word in rule.words} - self.particles

    def apply(self, tokens: Sequence[TokenT]) -> list[TokenT | str]:
        """Phrases are rewritten from left to right. Then the first rule that fits the whole text rewrites that."""
        ordered: list[TokenT | str] = []
        present: set[object] = set(tokens)
        rules, at = [rule for rule in self._for_phrases if rule.could_fit(present)], 0
        while at < len(tokens):
            rewritten, at = self._rewritten(rules, tokens, at) or ([tokens[at]], at + 1)
            ordered += rewritten
        present = set(ordered)
        rules = [rule for rule in self._for_whole_text if rule.could_fit(present)]
        if whole := self._rewritten(rules, ordered, 0, to_end=True):
            ordered = whole[0]
        return [token for token in ordered if token not in self.particles]

    def _rewritten(
        self, rules: Sequence[_Rule], tokens: Sequence[TokenT], start: int, *, to_end: bool = False
    ) -> tuple[list[TokenT | str], int] | None:
        for rule in rules:
            can_start = to_end or self._fits(rule.pattern[0], tokens[start])
            if can_start and (found := self._match(rule.pattern, tokens, start, to_end=to_end)):
                captured, end = found
                return [token for part in rule.result for token in captured.get(part, [part])], end
        return None

    def _match(
        self, pattern: Sequence[str], tokens: Sequence[TokenT], at: int, *, to_end: bool
    ) -> tuple[Captured[TokenT], int] | None:
        if not pattern:
            return None if to_end and not self.particles.issuperset(tokens[at:]) else ({}, at)
        part = pattern[0]
        while at < len(tokens) and tokens[at] in self.particles and not self._fits(part, tokens[at]):
            at += 1
        for end in range(at + 1, len(tokens) + 1):
            if not (self._fits(part, tokens[end - 1]) or tokens[end - 1] in self.particles):
                break
            if rest := self._match(pattern[1:], tokens, end, to_end=to_end):
                return {part: list(tokens[at:end])} | rest[0], rest[1]
            if part not in RUNS:
                break
        return None

    def _fits(self, part: str, token: object) -> bool:
        if part in NUMBERS:
            return isinstance(token, int)
        if part in VARIABLES:
            return token not in self.particles and not (part in RUNS and token in self._verbs)
        return token in part.split("|")
