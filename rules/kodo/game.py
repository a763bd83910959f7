from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import ClassVar

from pydantic import JsonValue

from rules.core.game import Entry, Game
from rules.core.i18n import N_, tr
from rules.core.names import Names, Seat
from rules.core.refusals import Illegal
from rules.core.rulesets import BALANCED
from rules.kodo.chain import MOST_POINTS, Chain
from rules.kodo.lexicon import Lexicon, are_numbers
from rules.kodo.moves import Foul, NoKeyword, Say, TooShort, TooSoon, TwiceRunning, Unheard
from rules.kodo.options import BaseKodoOptions, KodoOptions, language_code
from rules.kodo.packs import packs_in
from rules.kodo.speech import count_words
from rules.kodo.view import KodoView

KEYWORDS_IN_VIEW = 300
LEADERS_IN_VIEW = 10
NOBODY = 0
TIEBREAK = N_("Of players who share the top score, the last to score wins.")
DEFAULTS = KodoOptions()


class Kodo(Game[BaseKodoOptions, Say, KodoView]):
    """This is one game of Kodo. The named players take the first seats. Anyone else gets the next with a point."""

    key = "kodo"
    title = "Kodo"
    version = 2
    options_model: ClassVar[type[BaseKodoOptions]] = KodoOptions
    rulesets: ClassVar = {BALANCED: {"sentence": 4, "cooldown": 10, "tiebreak": True}}
    streams = ()
    most_seats = 25
    conversational = True

    @classmethod
    def check_table(cls, options: BaseKodoOptions, seats: int) -> None:
        if seats and not cls.fewest_seats <= seats <= cls.most_seats:
            raise Illegal(
                tr(
                    "Kodo is for the whole channel or {least} to {most} named players, not {count}.",
                    least=cls.fewest_seats,
                    most=cls.most_seats,
                    count=seats,
                )
            )
        if any(not 1 <= seat <= seats for seat in options.personal):
            raise Illegal(tr("Only named players can have keywords of their own."))
        for seat in range(1, seats + 1):
            if not options.keywords and not options.personal.get(seat):
                raise Illegal(tr("Player {seat} has no keyword. Add a shared one, or one of their own.", seat=seat))

    @classmethod
    def known_flaw(cls, options: BaseKodoOptions, seats: int) -> str | None:
        added = _added_rules(options)
        if not (added.sentence or added.cooldown or are_numbers(options.keywords)):
            return N_("Two people who type bare keywords can end the game in minutes.")
        if seats > 2 and not added.tiebreak:
            return N_("Players who take turns often share the win, and the last seat rarely has a share.")
        return None

    @classmethod
    def language_defaults(cls, language: str, chosen: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
        if "language" not in cls.options_model.model_fields:
            return {}
        heard = str(chosen.get("language", language_code(language)))
        return {"language": heard, "keywords": [*packs_in(heard)["everyday"]]}

    def set_up(self) -> None:
        self.named = len(self.seats)
        self.lexicon = Lexicon(self.options, self.named)
        self.hands = dict(self.lexicon.hands)
        """Of the named players who are still in."""
        self.chain = Chain(self.options.complexity)
        self.points = dict.fromkeys(self.seats, 0)
        self.latest_point: dict[Seat, int] = {}
        self.last_scorer = NOBODY
        self.leaders: list[Seat] = []
        """The best few who are not named, kept in order so that a view need not sort a whole channel."""

    def parse(self, seat: Seat, text: str, names: Names) -> Say:
        if keyword := self.lexicon.first_in(text, self.lexicon.hand(seat)):
            return Say(keyword)
        raise NoKeyword

    def play(self, seat: Seat, move: Say) -> None:
        if self.must_wait(seat):
            raise TwiceRunning(move.keyword)
        if not self.chain.legal([move.keyword]):
            raise Foul(self.chain.run_ending_in(move.keyword))
        self.chain.add(move.keyword)
        self._score(seat)
        if len(self.chain.keywords) == MOST_POINTS:
            self.finish_by_score(N_("The game reached its last point."))
        else:
            self._end_if_stuck()

    def check_live_move(self, text: str, seconds_since_last: float) -> None:
        sentence, cooldown = self._sentence_and_cooldown()
        if cooldown and seconds_since_last < 60 * cooldown:
            raise TooSoon(cooldown)
        if sentence and count_words(self.options.speech_in(text)) < sentence:
            raise TooShort(sentence)

    def must_wait(self, seat: Seat) -> bool:
        return seat == self.last_scorer

    def check_still_in(self, seat: Seat) -> None:
        if seat in self.out:
            raise Unheard(tr("You have resigned, so your keywords no longer count."))
        if not self._hears(seat):
            raise Unheard(tr("Only the named players' keywords count at this table."))

    def lifetime_days(self) -> int:
        return self.options.days

    def may_resign(self, seat: Seat) -> bool:
        return seat <= self.named

    def remove_pieces(self, seat: Seat) -> None:
        del self.hands[seat]

    def carry_on_without(self, seat: Seat) -> None:
        self._end_if_stuck()

    def change_options(self, options: BaseKodoOptions) -> None:
        self.options = options
        if options.complexity != self.chain.complexity:
            self.chain = Chain(options.complexity, self.chain.keywords)
            self._end_if_stuck()

    def still_in(self) -> list[Seat]:
        return list(self.hands if self.named else self.seats)

    def movers(self) -> list[Seat]:
        """People speak when they like. Computers go round the table, so that they never run off with a game."""
        speaker = None if self.outcome else self.chain.next_speaker(self.hands, self.last_scorer)
        return [speaker] if speaker else []

    def finish_by_score(self, reason: str) -> None:
        players = self.still_in()
        if len(players) <= 2:
            scorers = sorted(self.latest_point.keys() & players, key=self.latest_point.__getitem__)
            self.finish(scorers[-1:], reason)
        else:
            top = max(self.points[seat] for seat in players)
            winners = [seat for seat in players if self.points[seat] == top]
            if _added_rules(self.options).tiebreak and top:
                winners = [max(winners, key=self.latest_point.__getitem__)]
            self.finish([] if len(winners) == (self.named or len(self.seats)) else winners, reason)

    def explain_result(self) -> str:
        players, winners = self.still_in(), self.outcome.winners if self.outcome else ()
        others = [self.points[seat] for seat in players if seat not in winners]
        if len(players) == 2 and winners and self.points[winners[0]] <= max(others):
            return tr("Between two players, whoever scored last wins, whatever the points.")
        if len(winners) == 1 and self.points[winners[0]] in others and _added_rules(self.options).tiebreak:
            return tr(TIEBREAK)
        return ""

    def view(self, seat: Seat | None) -> KodoView:
        """The next free seat gives the view of someone who has yet to score."""
        options, added = self.options, _added_rules(self.options)
        view = KodoView(options.complexity, options.bystanders, options.hidden, self.named, frozenset(self.out))
        secret = options.hidden and not self.outcome
        if secret and (seat is None or 0 < self.named < seat):
            return view
        heard = seat is not None and not self.outcome and self._hears(seat)
        shown = {*self.lexicon.hands, *self.leaders, *([seat] if seat in self.points else [])}
        sentence, cooldown = self._sentence_and_cooldown()
        return replace(
            view,
            seat=seat,
            shared=self.lexicon.shared,
            hands={player: hand for player, hand in self.lexicon.hands.items() if not secret or player == seat},
            scores={scorer: self.points[scorer] for scorer in sorted(shown, key=self._rank)},
            scorers_left_out=len(self.seats) - len(shown),
            points=len(self.chain.keywords),
            recent=tuple(self.chain.keywords[-KEYWORDS_IN_VIEW:]),
            last_scorer=self.last_scorer or None,
            heard=heard,
            open=tuple(self.chain.legal(self.lexicon.shared)),
            legal=tuple(self.chain.legal(self.lexicon.hand(seat))) if heard else (),
            threads=added.threads,
            sentence=sentence,
            cooldown=cooldown,
            tiebreak=added.tiebreak,
        )

    def default_move(self, seat: Seat) -> Say:
        raise Illegal(tr("Kodo has no turn clock, and so no default move."))

    def scores(self) -> dict[Seat, int]:
        return dict(self.points)

    @classmethod
    def erased(
        cls, seat: Seat, options: BaseKodoOptions, entries: Sequence[Entry]
    ) -> tuple[BaseKodoOptions, Sequence[Entry]]:
        """A keyword that only this player brought becomes `removed1` or the like, whoever said it."""
        if seat not in options.personal:
            return options, entries
        speech_in = options.speech_in
        kept = (options.keywords, *(own for other, own in options.personal.items() if other != seat))
        spellings = {speech_in(keyword): keyword for keywords in kept for keyword in keywords}
        taken = set(map(speech_in, options.every_keyword))
        blanks = (blank for number in count(1) if speech_in(blank := f"removed{number}") not in taken)
        renamed = {own: spellings.setdefault(speech_in(own), next(blanks)) for own in options.personal[seat]}
        personal = options.personal | {seat: tuple(renamed.values())}
        moves = [Entry(by, renamed.get(text, text) if by else text) for by, text in entries]
        return options.model_copy(update={"personal": personal}), moves

    def _sentence_and_cooldown(self) -> tuple[int, int]:
        """Numbers are pressed and not said, so they need neither."""
        added = DEFAULTS if are_numbers(self.lexicon.shared) else _added_rules(self.options)
        return added.sentence, added.cooldown

    def _hears(self, seat: Seat) -> bool:
        return seat in self.hands if seat <= self.named else self.options.bystanders or not self.named

    def _score(self, seat: Seat) -> None:
        if seat not in self.points:
            self.seats.append(seat)
        self.points[seat] = self.points.get(seat, 0) + 1
        self.latest_point[seat] = len(self.chain.keywords)
        self.last_scorer = seat
        if seat > self.named:
            self.leaders = sorted({*self.leaders, seat}, key=self._rank)[:LEADERS_IN_VIEW]

    def _rank(self, seat: Seat) -> tuple[int, Seat]:
        return -self.points[seat], seat

    def _end_if_stuck(self) -> None:
        if not (self.movers() if self.named else self.chain.legal(self.lexicon.all)):
            self.finish_by_score(N_("No legal keyword is left."))


def _added_rules(options: BaseKodoOptions) -> KodoOptions:
    """Version 1 has none of the later options, and plays as their defaults do."""
    return options if isinstance(options, KodoOptions) else DEFAULTS
