"""A player's controls: the decision in hand, and the Midgame's free moves."""

from fractions import Fraction

from bot.ui.screen import Beside, Button, Choice, Parts, Row, Style, rows
from bot.ui.text import length, lines, small
from cogs.exalted import drafts, terms
from cogs.exalted.drafts import NO_CHARM, PICK, SAY, SPEND, ExaltedScene
from cogs.exalted.wording import TIEBREAK_TEXT, charm_entry, move_in_words, percent
from rules.core.duel import opponent
from rules.core.i18n import N_, pgettext, tr
from rules.core.names import Seat
from rules.exalted.charms import AnyCharm, Charm, Use, amount_of
from rules.exalted.dice import odds_of_at_least, odds_of_beating
from rules.exalted.moves import HIGHEST_BID, Attack, Bid, Defend, End, Free, Heaven, Kuwabara, Slam, Spend, Taunt, Yield
from rules.exalted.position import Stage
from rules.exalted.words import dice, motes

MOST_NUMBER_BUTTONS = 4
LONGEST_DESCRIPTION = 100
HAND_TEXT = N_("Any bonus dice that you spend are lost. They are rolled only if you both use Hand of God.")
BID_TEXT = N_("Each bid shows your odds of making it. You score your successes, up to your bid.")
MARGIN_TEXT = N_("Each one over your bid is a bonus die for you, and each one short is one for your opponent.")
TAUNT_TEXT = N_("Both roll Manipulation + Socialize. The loser has the difference as a penalty in the next fight.")


class Controls:
    """This draws the controls that one seat has in the present position."""

    def __init__(self, scene: ExaltedScene, seat: Seat) -> None:
        self.scene, self.seat, self.position = scene, seat, scene.view.position
        self.player = self.position.players[seat]
        self.other_name = scene.names[opponent(seat)]
        self.decisions = scene.view.decisions()
        self.use = drafts.drafted_use(scene)
        self.has_hand = bool(amount_of(Charm.HAND, self.use))

    @property
    def is_drafting(self) -> bool:
        """Whether a Charm, a free move or a change of move is being weighed."""
        return bool(self.use or drafts.drafted_free_move(self.scene) or (self.scene.view.sealed and self.scene.draft))

    def parts(self) -> Parts:
        scene = self.scene
        if not scene.view.sealed:
            return self._choosing()
        chosen = "🔒 " + tr("You chose **{move}**.", move=move_in_words(scene.view.sealed))
        if not scene.draft:
            return [chosen, Row([scene.button(tr("Change my move"), PICK, NO_CHARM)])]
        standing = Beside(f"{chosen} {tr('It stands until you choose another move.')}", scene.button(tr("Back"), PICK))
        return [standing, *self._choosing()]

    def _choosing(self) -> Parts:
        scene = self.scene
        if move := drafts.drafted_free_move(scene):
            return self._confirm(move)
        decide = {
            Stage.BID: self._bid,
            Stage.SHORTFALL: self._buy,
            Stage.TURN: self._turn,
            Stage.FIGHT: self._fight,
            Stage.END: self._endgame,
        }[self.position.stage]
        return [*(decide() if self.decisions else ()), *(() if self.use else self._free_moves())]

    def _bid(self) -> Parts:
        rolled = self.player.sheet.opening_dice
        odds = {points: odds_of_at_least(Bid(points, self.use).needs, rolled) for points in range(1, HIGHEST_BID + 1)}
        boldest_likely = max((points for points in odds if 2 * odds[points] >= 1), default=1)
        bids = [
            self.scene.move_button(
                f"{points} · {percent(odds[points])}",
                Bid(points, self.use),
                "primary" if points == boldest_likely else "secondary",
            )
            for points in odds
        ]
        return [
            lines(
                tr("**How much of the board will you claim?** You roll {dice}.", dice=dice(rolled)),
                "" if self.use else small(" ".join(map(tr, [BID_TEXT, terms.SUCCESSES, MARGIN_TEXT]))),
            ),
            *self._charm_picker(),
            *rows(bids, across=3),
        ]

    def _buy(self) -> Parts:
        scene, offered = self.scene, [move for move in self.decisions if isinstance(move, Heaven)]
        costs = {move: motes(self.player.cost(move.use).motes) for move in offered if move.use}
        buttons = [scene.move_button(f"+{move.successes} · {cost}", move, "primary") for move, cost in costs.items()]
        choices = [
            Choice(tr("Buy {successes}: {cost}", successes=move.successes, cost=cost), str(move))
            for move, cost in costs.items()
        ]
        decline = [scene.move_button(tr("Buy none"), move) for move in offered if not move.use]
        question = tr("**You fell {short} short. Will you make it up?**", short=self.player.claim.shortfall)
        gain = tr("Each is a point for you, and a bonus die fewer for {name}.", name=self.other_name)
        charm = small(f"{charm_entry(Charm.HEAVEN)} {self._terms_in(Charm.HEAVEN)} {gain}")
        buying = (
            rows(buttons, across=2) if len(costs) <= MOST_NUMBER_BUTTONS else [scene.move_menu(tr("Choose X"), choices)]
        )
        return [lines(question, charm), *buying, Row(decline)]

    def _turn(self) -> Parts:
        scene, closes = self.scene, self.position.after_defend().stage is Stage.END
        buttons = {
            Attack(): scene.move_button(pgettext("Go button", "Attack"), Attack(), "primary", "⚔️"),
            Defend(): scene.move_button(pgettext("Go button", "Defend"), Defend(), emoji="🛡️"),
            Yield(): scene.move_button(pgettext("Go button", "Yield"), Yield()),
        }
        if Attack() in self.decisions:
            ours, theirs = (self.position.fight_dice(seat, Spend(0)) for seat in (self.seat, opponent(self.seat)))
            attack = tr(
                "Attack: take a point ({wins}) or drop one ({loses}), before any bonus dice.",
                wins=percent(odds_of_beating(ours, theirs)),
                loses=percent(odds_of_beating(theirs, ours)),
            )
        else:
            attack = tr("Crushing Weight forbids an attack.") if self.player.fights else tr("You have no fights left.")
        hints = lines(
            attack,
            tr("Defend: gain a bonus die, and **the Midgame ends**.") if closes else tr("Defend: gain a bonus die."),
            tr("Yield: give {name} a free turn.", name=self.other_name) if Yield() in self.decisions else "",
        )
        return [
            lines(tr("**You have the initiative:** it is your turn."), small(hints)),
            Row([button for turn, button in buttons.items() if turn in self.decisions]),
        ]

    def _fight(self) -> Parts:
        bonus = self.player.bonus
        attacks = self.position.initiative == self.seat
        role = tr("You attack.") if attacks else tr("{name} attacks you.", name=self.other_name)
        question = tr("How many bonus dice will you add to your roll?") if bonus else tr("Will you use a Charm?")
        ours = self.position.fight_dice(self.seat, Spend(0, self.use))
        on_buttons = range(bonus + 1) if bonus < MOST_NUMBER_BUTTONS else (0, bonus)
        in_menu = {
            spent: Choice(self._spend_label(spent), str(spent)) for spent in range(bonus) if spent not in on_buttons
        }
        return [
            lines(
                f"**{role}** {question}",
                small(self._opposition(ours, self.position.fight_dice(opponent(self.seat), Spend(0)))),
            ),
            *self._charm_picker(),
            small(tr(HAND_TEXT)) if self.has_hand and bonus else "",
            drafts.number_menu(self.scene, tr("Spend some…"), SPEND, in_menu, f"with {self.use}" if self.use else ""),
            *rows(map(self._spend_button, on_buttons), across=2),
        ]

    def _opposition(self, ours: int, theirs: int) -> str:
        if opponent(self.seat) in self.scene.view.asked:
            text = N_("You roll {dice} against {theirs}. The odds are of winning, if {name} adds nothing.")
        else:
            text = N_("You roll {dice} against {theirs}. The odds are of winning.")
        return tr(text, dice=dice(ours), theirs=theirs, name=self.other_name)

    def _spend_button(self, spent: int) -> Button:
        usual = 0 if self.has_hand else self.player.bonus
        style: Style = "primary" if spent == usual else "secondary"
        return self.scene.move_button(self._spend_label(spent), Spend(spent, self.use), style)

    def _spend_label(self, spent: int) -> str:
        ours = self.position.fight_dice(self.seat, Spend(spent, self.use))
        prospect = self._prospect(ours, self.position.fight_dice(opponent(self.seat), Spend(0)), Charm.HAND)
        if self.player.bonus:
            # Translators: a button. {spent} counts bonus dice, and {prospect} is like “55%”.
            return tr("Spend {spent}: {prospect}", spent=spent, prospect=prospect)
        return tr("Fight: {prospect}", prospect=prospect)

    def _endgame(self) -> Parts:
        end, theirs = End(self.use), self.position.endgame_dice(opponent(self.seat), End())
        prospect = self._prospect(ours := self.position.endgame_dice(self.seat, end), theirs, Charm.PATH)
        return [
            lines(
                tr("**One last roll, for one point.** Will you use a Charm?"),
                small(tr(TIEBREAK_TEXT)) if self.position.tiebreak else "",
                small(f"{tr('All bonus dice are rolled.')} {self._opposition(ours, theirs)}"),
            ),
            *self._charm_picker(),
            Row([self.scene.move_button(tr("Finish: {prospect}", prospect=prospect), end, "primary")]),
        ]

    def _prospect(self, ours: int, theirs: int, sure_win: Charm) -> str:
        return percent(Fraction(1) if amount_of(sure_win, self.use) else odds_of_beating(ours, theirs))

    def _charm_picker(self) -> Parts:
        charms = dict.fromkeys(use.charm for use in drafts.uses_among(self.decisions))
        if not charms:
            return []
        choices = [self._charm_choice(charm, chosen=bool(amount_of(charm, self.use))) for charm in charms]
        if not self.use:
            return [self.scene.menu(f"✨ {tr('Add a Charm first?')}", PICK, choices)]
        charm, amounts = self.use.charm, drafts.amount_menu(self.scene, self.player, self.use)
        cost = "" if amounts else tr("It will cost {cost}.", cost=self.player.cost(self.use))  # Or the menu says.
        return [
            self.scene.menu(tr("Charm"), PICK, [Choice(tr("No Charm"), NO_CHARM), *choices]),
            amounts,
            small(" ".join(filter(None, ["✨", tr(charm.text), self._terms_in(charm), cost]))),
        ]

    def _charm_choice(self, charm: AnyCharm, *, chosen: bool = False, odds: str = "") -> Choice:
        cost = self.player.cost(Use(charm))
        # Translators: the lowest price, as in “from 2 motes”.
        least = tr("from {cost}", cost=cost) if charm.has_amount else str(cost)
        label = " · ".join(filter(None, [tr(charm.title), least, odds]))
        explained = f"{tr(charm.text)} {self._terms_in(charm)}".strip()
        description = explained if length(explained) <= LONGEST_DESCRIPTION else tr(charm.text)
        return Choice(label, str(Use(charm)), description, chosen=chosen)

    def _terms_in(self, charm: AnyCharm) -> str:
        return terms.in_charm(charm, self.position, self.seat)

    def _free_moves(self) -> Parts:
        choices = [
            self._charm_choice(move.use.charm, odds=self._odds(move))
            if move.use
            else Choice(f"{tr('Taunt · 1 point')} · {self._odds(move)}", str(move), tr(TAUNT_TEXT))
            for move in self.scene.view.free_moves()
            if not move.use or move.use.amount == 1
        ]
        return [self.scene.menu(tr("Free moves, at any time…"), PICK, choices)]

    def _confirm(self, move: Free) -> Parts:
        use = move.use
        text = charm_entry(use.charm) if use else lines(tr("**Taunt** · 1 point"), tr(TAUNT_TEXT))
        label = tr("Use it: {cost}", cost=self.player.cost(use)) if use else tr("Taunt: 1 point")
        buttons = [self.scene.move_button(label, move, "success"), self.scene.button(tr("Back"), PICK, NO_CHARM)]
        if use:
            explained = self._terms_in(use.charm)
        else:
            ours, theirs = (
                self.position.taunt_dice(self.seat, None)[seat] for seat in (self.seat, opponent(self.seat))
            )
            explained = tr(
                "Those are social skills. They give you {dice} against {theirs}.", dice=dice(ours), theirs=theirs
            )
        return [
            lines(text, small(explained), small(tr("Odds: {odds}.", odds=odds)) if (odds := self._odds(move)) else ""),
            drafts.amount_menu(self.scene, self.player, use) if use else None,
            Row(buttons),
            None if use else Row([self.scene.button(tr("Taunt in my own words…"), SAY)]),
        ]

    def _odds(self, move: Free) -> str:
        match move:
            case Taunt() | Kuwabara():
                rolled = self.position.taunt_dice(self.seat, move.use)
                ours, theirs = rolled[self.seat], rolled[opponent(self.seat)]
                works, backfires = odds_of_beating(ours, theirs), odds_of_beating(theirs, ours)
                return tr("works {works}, backfires {backfires}", works=percent(works), backfires=percent(backfires))
            case Slam():
                works = 1 - odds_of_at_least(1, self.position.dice_against_slam(self.seat))
                return tr("works {works}", works=percent(works))
        return ""
