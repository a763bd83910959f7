"""Presses whatever a screen offers, without being told what any control does."""

import re
from collections import Counter
from random import Random

from bot.playground.simcord_internals import walk_components
from tests.club import OpenedForm
from tests.message import BUTTON, MENU, PEOPLE_MENU

JUNK = "ωωω ξξξ"
"""Nothing that the explorer types is in Latin letters, so any that it is shown are the bot's own."""
MOST_REPEATS = 3
_DIGITS = re.compile(r"\d+")


class Explorer:
    """This goes from screen to screen, always by the kind of control that it has used least."""

    def __init__(self, club, guest, may_press=lambda custom_id: True):
        self.club, self.guest, self.may_press = club, guest, may_press
        self.uses, self.random = Counter(), Random(1)

    async def explore(self, member, show):
        """From the screen that `show` gives, and from there again for as long as that leads to anything new."""
        while await self.wander(member, await show()):
            pass

    async def wander(self, member, seen, most_repeats=MOST_REPEATS):
        """Returns whether it used a new kind of control."""
        known, repeats = len(self.uses), 0
        if isinstance(seen, OpenedForm):
            seen = await self._submit(member, seen, JUNK)
        while controls := list(self._controls(member, seen)):
            kind, control, value = min(controls, key=lambda each: (self.uses[each[0]], self.random.random()))
            repeats = repeats + 1 if self.uses[kind] else 0
            if repeats > most_repeats:
                break
            self.uses[kind] += 1
            answer = await self._use(member, seen, control, value)
            if isinstance(answer, OpenedForm):
                await self._submit(member, answer, JUNK)
                if answer := any(each[1] == control for each in self._controls(member, seen)):
                    answer = await self._use(member, seen, control, value)
                    answer = isinstance(answer, OpenedForm) and await self._submit(member, answer, "1")
            if answer and any(self._controls(member, answer)):
                seen = answer
        return len(self.uses) > known

    def _controls(self, member, seen):
        if not self.club.env.can_see(member.id, seen.channel_id, seen.id):
            return
        for control in walk_components(seen.components):
            custom_id = control.get("custom_id", "").lstrip("+")
            if custom_id and not control.get("disabled") and self.may_press(custom_id):
                is_move = custom_id.startswith("game:")
                kind = _DIGITS.sub("", re.match(r"game(:[^: ]*){3}", custom_id)[0] if is_move else custom_id)
                if control["type"] == MENU:
                    for option in control["options"]:
                        yield (kind, is_move or _DIGITS.sub("", option["value"])), control, option["value"]
                elif control["type"] in (BUTTON, PEOPLE_MENU):
                    yield kind, control, None if control["type"] == BUTTON else self.guest.actor

    async def _use(self, member, seen, control, value):
        actor, custom_id = member.actor_for(seen), control["custom_id"]
        if value is None:
            result = await actor.click(seen.message, custom_id=custom_id)
        else:
            values = [option["value"] for option in control.get("options", []) if option["value"] != value]
            picked = [value, *values[: max(0, control.get("min_values", 1) - 1)]]
            result = await actor.select(seen.message, picked, custom_id=custom_id)
        return member.answer_to(result) if result.modal or result.response or result.followups else None

    async def _submit(self, member, form, typed):
        answers = {}
        for key, field in form.fields.items():
            control = field["component"]
            if "options" not in control:
                keeps_default = typed != JUNK and (form.defaults[key] or not control.get("required"))
                answers[key] = form.defaults[key] if keeps_default else typed[: control["max_length"]]
            elif missing := max(0, control["min_values"] - len(form.defaults[key])):
                answers[key] = [option["value"] for option in control["options"][:missing]]
        return await member.submit(form, **answers)
