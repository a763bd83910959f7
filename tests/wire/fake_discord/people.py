"""What a person can do in Discord. Each action is sent at once; await an interaction for its answer."""

from dataclasses import dataclass, field

from tests.wire.fake_discord.interactions import AUTOCOMPLETE, COMMAND, FORM, PRESS, Interaction
from tests.wire.fake_discord.state import State
from tests.wire.fake_discord.world import Channel, Message, User

SUBCOMMANDS = (1, 2)
TEXT_INPUT, USER_SELECT, RADIO_GROUP, CHECKBOX = 4, 5, 21, 23


@dataclass(eq=False)
class Person(User):
    discord: State = field(kw_only=True, repr=False)

    @property
    def dm(self) -> Channel:
        return self.discord.dm_with(self)

    def say(self, channel: Channel, text: str, reply_to: Message | None = None) -> Message:
        reference = {"message_reference": {"message_id": reply_to.id}} if reply_to else {}
        return self.discord.post(channel, self, {"content": text, **reference})

    def slash(self, channel: Channel, command: str, /, **options: object) -> Interaction:
        return self._send(COMMAND, channel, self._command(command, options))

    def autocomplete(self, channel: Channel, command: str, option: str, typed: str = "", /, **others) -> Interaction:
        return self._send(AUTOCOMPLETE, channel, self._command(command, {**others, option: typed}, focus=option))

    def press(self, message: Message, control: str | dict, values: list | None = None) -> Interaction:
        """Use a button, or a menu with `values`. A `control` kept from an earlier look makes a stale press."""
        part = message.control(control) if isinstance(control, str) else control
        if not part:
            raise LookupError(f"There is no control {control!r} among {message.controls}.")
        data = {"custom_id": part["custom_id"], "component_type": part["type"]}
        if values is not None:
            data |= {"values": list(map(_spelt, values)), "resolved": _resolved(values)}
        return self._send(PRESS, message.channel, data, message)

    def submit(self, opener: Interaction, values: dict[str, object]) -> Interaction:
        """Send the form that `opener` was answered with. Fields that `values` leaves out keep their defaults."""
        data = {"custom_id": opener.form["custom_id"], "components": _filled(opener.form["components"], values)}
        return self._send(FORM, opener.channel, data, opener.message)

    def _send(self, kind: int, channel: Channel, data: dict, message: Message | None = None) -> Interaction:
        return self.discord.interact(Interaction(self.discord.ids.next(), kind, self, channel, data, message))

    def _command(self, command: str, values: dict[str, object], focus: str | None = None) -> dict:
        path = find_command(self.discord.application.commands, command)
        if not path:
            raise LookupError(f"The bot has not synced /{command}.")
        kinds = {option["name"]: option["type"] for option in path[-1].get("options", [])}
        options = [
            {"name": name, "type": kinds[name], "value": _spelt(value), **({"focused": True} if name == focus else {})}
            for name, value in values.items()
        ]
        for level in reversed(path[1:]):
            options = [{"name": level["name"], "type": level["type"], "options": options}]
        top = {"id": path[0]["id"], "name": path[0]["name"], "type": 1}
        return top | {"options": options, "resolved": _resolved(values.values())}


def find_command(commands: list[dict], command: str) -> list[dict]:
    """Each level of a synced command such as `psywar start`, or nothing if there is none."""
    path = []
    for name in command.split():
        level = next((level for level in commands if level["name"] == name), None)
        if not level:
            return []
        path.append(level)
        commands = [option for option in level.get("options", []) if option["type"] in SUBCOMMANDS]
    return path


def _spelt(value: object) -> object:
    return str(value.id) if isinstance(value, User) else value


def _resolved(values) -> dict:
    users = [value for value in values if isinstance(value, User)]
    return {
        "users": {str(user.id): user.payload() for user in users},
        "members": {str(user.id): user.membership() for user in users},
    }


def _filled(parts: list[dict], values: dict[str, object]) -> list[dict]:
    filled = []
    for number, part in enumerate(parts, 1):
        answer = {"type": part["type"], "id": number}
        if "component" in part:
            answer["component"] = _filled([part["component"]], values)[0]
        elif "components" in part:
            answer["components"] = _filled(part["components"], values)
        elif "custom_id" in part:
            key, default = _default(part)
            answer |= {"custom_id": part["custom_id"], key: values.get(part["custom_id"], default)}
        filled.append(answer)
    return filled


def _default(part: dict) -> tuple[str, object]:
    chosen = [option["value"] for option in part.get("options", []) if option.get("default")]
    if part["type"] == TEXT_INPUT:
        return "value", part.get("value") or ""
    if part["type"] == CHECKBOX:
        return "value", part.get("default", False)
    if part["type"] == RADIO_GROUP:
        return "value", next(iter(chosen), None)
    return "values", chosen
