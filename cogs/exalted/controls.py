"""A player's controls: the decision in hand, and the Midgame's free moves."""

from bot.ui.screen import Beside, Button, Choice, Parts, Row, Style, rows
from bot.ui.text import lines, small
from cogs.exalted import drafts
from cogs.exalted.drafts import NO_CHARM, PICK, SPEND, ExaltedScene
from cogs.exalted.wording import TIEBREAK_TEXT, charm_entry, dice, move_in_words, percent
from rules.core.duel import opponent
from rules.core.names import Seat
from rules.exalted.charms import Charm, amount_of
from rules.exalted.dice import odds_of_at_least, odds_of_beating
from rules.exalted.moves import HIGHEST_BID, Attack, Bid, Defend, End, Free, Heaven, Slam, Spend, Taunt, Yield
from rules.exalted.position import Stage

MOST_SPEND_BUTTONS = 4
HAND_TEXT = f"Any bonus dice that you spend are lost. They are rolled only if you both use {Charm.HAND.title}."
TAUNT_TEXT = "Both roll Manipulation + Socialize. The loser has the difference as a penalty in the next fight."


class Controls:
    def __init__(self, scene: ExaltedScene, seat: Seat) -> None:
        self.scene, self.seat, self.position = scene, seat, scene.view.position
        self.player, self.other = self.position.players[seat], self.position.players[opponent(seat)]
        self.other_name = scene.names[opponent(seat)]
        self.decisions = scene.view.decisions()
        self.use = drafts.drafted_use(scene)
        self.has_hand = bool(amount_of(Charm.HAND, self.use))

    def parts(self) -> Parts:
        scene = self.scene
        if not scene.view.sealed:
            return self._choosing()
        chosen = f"🔒 You chose **{move_in_words(scene.view.sealed)}**."
        if not scene.draft:
            return [chosen, Row([scene.button("Change my move", PICK, NO_CHARM)])]
        standing = Beside(f"{chosen} It stands until you choose another move.", scene.button("Back", PICK))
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
        return [*(decide() if self.decisions else ()), *self._free_moves()]

    def _bid(self) -> Parts:
        rolled = self.player.sheet.opening_dice
        odds = {points: odds_of_at_least(points, rolled) for points in range(1, HIGHEST_BID + 1)}
        boldest_likely = max((points for points in odds if 2 * odds[points] >= 1), default=1)
        bids = [
            self.scene.move_button(
                f"Bid {points}: {percent(odds[points])}",
                Bid(points, self.use),
                "primary" if points == boldest_likely else "secondary",
            )
            for points in odds
        ]
        return [
            lines(
                f"**How much of the board will you claim?** You roll {dice(rolled)}.",
                small("Each bid shows your odds of making it. You score your successes, up to your bid."),
            ),
            *self._charm_picker(),
            *rows(bids, across=2),
        ]

    def _buy(self) -> Parts:
        buttons = [
            self.scene.move_button(f"Buy {move.successes}: {self.player.cost(move.use)}", move, "primary")
            if move.use
            else self.scene.move_button("Buy none", move)
            for move in self.decisions
            if isinstance(move, Heaven)
        ]
        buttons.sort(key=lambda button: button.style != "primary")
        question = f"**You fell {self.player.claim.shortfall} short. Will you make it up?**"
        gain = small(f"Each is a point for you, and a bonus die fewer for {self.other_name}.")
        return [lines(question, charm_entry(Charm.HEAVEN), gain), *rows(buttons, across=2)]

    def _turn(self) -> Parts:
        scene, closes = self.scene, self.position.after_defend().stage is Stage.END
        buttons = {
            Attack(): scene.move_button("Attack", Attack(), "primary", "⚔️"),
            Defend(): scene.move_button("Defend", Defend(), emoji="🛡️"),
            Yield(): scene.move_button("Yield", Yield()),
        }
        if Attack() in self.decisions:
            attack = f"Attack: win to take a point from {self.other_name}, or lose and drop one."
        else:
            attack = f"{Charm.WEIGHT.title} forbids an attack." if self.player.fights else "You have no fights left."
        hints = lines(
            attack,
            f"Defend: gain a bonus die{', and **the Midgame ends**' if closes else ''}.",
            f"Yield: give {self.other_name} a free turn." if Yield() in self.decisions else "",
        )
        return [
            lines("**You have the initiative.**", small(hints)),
            Row([button for turn, button in buttons.items() if turn in self.decisions]),
        ]

    def _fight(self) -> Parts:
        bonus = self.player.bonus
        role = "You attack." if self.position.initiative == self.seat else f"{self.other_name} attacks you."
        on_buttons = range(bonus + 1) if bonus < MOST_SPEND_BUTTONS else (0, bonus)
        in_menu = {
            spent: Choice(f"Spend {spent}: {self._fight_prospect(spent)}", str(spent))
            for spent in range(bonus)
            if spent not in on_buttons
        }
        return [
            lines(
                f"**{role}** {'How many bonus dice will you spend?' if bonus else 'Will you use a Charm?'}",
                small(self._opposition(self.position.fight_dice(opponent(self.seat), Spend(0)))),
            ),
            *self._charm_picker(),
            small(HAND_TEXT) if self.has_hand and bonus else "",
            drafts.number_menu(self.scene, "Spend some…", SPEND, in_menu, f"with {self.use}" if self.use else ""),
            Row([self._spend_button(spent) for spent in on_buttons]),
        ]

    def _opposition(self, theirs: int) -> str:
        may_add = ", before anything that they add" if opponent(self.seat) in self.scene.view.asked else ""
        return f"{self.other_name} rolls {dice(theirs)}{may_add}."

    def _spend_button(self, spent: int) -> Button:
        verb = f"Spend {spent}" if self.player.bonus else "Fight"
        usual = 0 if self.has_hand else self.player.bonus
        style: Style = "primary" if spent == usual else "secondary"
        return self.scene.move_button(f"{verb}: {self._fight_prospect(spent)}", Spend(spent, self.use), style)

    def _fight_prospect(self, spent: int) -> str:
        ours = self.position.fight_dice(self.seat, Spend(spent, self.use))
        return self._prospect(ours, self.position.fight_dice(opponent(self.seat), Spend(0)), Charm.HAND)

    def _endgame(self) -> Parts:
        end, theirs = End(self.use), self.position.endgame_dice(opponent(self.seat), End())
        prospect = self._prospect(self.position.endgame_dice(self.seat, end), theirs, Charm.PATH)
        return [
            lines(
                "**One last roll, for one point.** Will you use a Charm?",
                small(TIEBREAK_TEXT) if self.position.tiebreak else "",
                small(f"All bonus dice are rolled. {self._opposition(theirs)}"),
            ),
            *self._charm_picker(),
            Row([self.scene.move_button(f"Finish: {prospect}", end, "primary")]),
        ]

    def _prospect(self, ours: int, theirs: int, sure_win: Charm) -> str:
        """With the odds, if the opponent has no choice that could change them."""
        is_sure = amount_of(sure_win, self.use)
        if opponent(self.seat) in self.scene.view.asked:
            return sure_win.title if is_sure else dice(ours)
        return f"{sure_win.title}, wins" if is_sure else f"{dice(ours)}, wins {percent(odds_of_beating(ours, theirs))}"

    def _charm_picker(self) -> Parts:
        charms = dict.fromkeys(use.charm for use in drafts.uses_among(self.decisions))
        if not charms:
            return []
        choices = [drafts.charm_choice(self.player, charm, bool(amount_of(charm, self.use))) for charm in charms]
        if not self.use:
            return [self.scene.menu("✨ Add a Charm first?", PICK, choices)]
        return [
            self.scene.menu("Charm", PICK, [Choice("No Charm", NO_CHARM), *choices]),
            drafts.amount_menu(self.scene, self.player, self.use),
            small(f"✨ {self.use.charm.text} It will cost {self.player.cost(self.use)}."),
        ]

    def _free_moves(self) -> Parts:
        choices = [
            drafts.charm_choice(self.player, move.use.charm, odds=self._odds(move))
            if move.use
            else Choice(f"Taunt · 1 point · {self._odds(move)}", str(move), TAUNT_TEXT)
            for move in self.scene.view.free_moves()
            if not move.use or move.use.amount == 1
        ]
        return [self.scene.menu("Free moves, at any time…", PICK, choices)]

    def _confirm(self, move: Free) -> Parts:
        use = move.use
        text = charm_entry(use.charm) if use else lines("**Taunt** · 1 point", TAUNT_TEXT)
        label = f"Use it: {self.player.cost(use)}" if use else "Taunt: 1 point"
        return [
            lines(text, small(f"Odds: {odds}.") if (odds := self._odds(move)) else ""),
            drafts.amount_menu(self.scene, self.player, use) if use else None,
            Row([self.scene.move_button(label, move, "success"), self.scene.button("Back", PICK, NO_CHARM)]),
        ]

    def _odds(self, move: Free) -> str:
        match move:
            case Taunt():
                ours, theirs = self.player.sheet.taunt_dice, self.other.sheet.taunt_dice
                works, backfires = odds_of_beating(ours, theirs), odds_of_beating(theirs, ours)
                return f"works {percent(works)}, backfires {percent(backfires)}"
            case Slam():
                return f"works {percent(1 - odds_of_at_least(1, self.position.dice_against_slam(self.seat)))}"
        return ""
