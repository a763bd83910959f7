"""Weighs a keyword by the computer's search, and explains it by what it leaves the next player."""

from collections.abc import Sequence
from random import Random

from rules.core.coach import Coach
from rules.core.i18n import tr
from rules.core.names import Names, Seat
from rules.core.words import listed
from rules.kodo.computer import HARD_DEPTH, Prospect, Search
from rules.kodo.moves import Say
from rules.kodo.view import KodoView

SLIP = 0.3
"""How much it counts that the others may not find their best keywords."""
MOST_KEYWORDS_TOLD = 4


class KodoCoach(Coach[KodoView, Say]):
    """This weighs and explains keywords, supposing that the named players speak in seat order."""

    def chances(self, view: KodoView, seat: Seat, moves: Sequence[Say], rng: Random) -> list[float]:
        return [worst + SLIP * (usual - worst) for worst, usual in _prospects(view, seat, moves)]

    def reasons(self, view: KodoView, seat: Seat, move: Say, names: Names) -> list[str]:
        search, [prospect] = Search(view, seat), _prospects(view, seat, [move])
        search.chain.add(move.keyword)
        said = [tr("Suppose that everybody has your keywords.")] if search.hands.keys() - view.hands.keys() else []
        if not (speaker := search.chain.next_speaker(search.hands, seat)):
            said.append(tr("It leaves nobody else a legal keyword, so the game ends."))
        elif len(left := search.chain.legal(search.hands[speaker])) <= MOST_KEYWORDS_TOLD:
            keywords = listed(map(names.quote, left), "or")
            said.append(tr("{name} must then say {keywords}.", name=names[speaker], keywords=keywords))
        else:
            said.append(tr("Legal keywords left for {name}: {count}.", name=names[speaker], count=len(left)))
        if prospect.at_worst == 1:
            said.append(tr("From there you can force a win.") if speaker else tr("You win!"))
        elif speaker and not prospect.at_worst:
            said.append(tr("Perfect play beats you from here, so hope for a mistake."))
        elif speaker:
            said.append(tr("As far ahead as I can see, nobody can force you to lose."))
        return said


def _prospects(view: KodoView, seat: Seat, moves: Sequence[Say]) -> list[Prospect]:
    search, keywords = Search(view, seat), [move.keyword for move in moves]
    *_, deepest = dict.fromkeys(keywords, search.unknown), *search.deepening(keywords, HARD_DEPTH)
    return [deepest[keyword] for keyword in keywords]


COACH = KodoCoach()
