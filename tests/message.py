"""One of the bot's messages, as it stands whenever it is looked at."""

from bot.playground.simcord_internals import walk_components

BUTTON, MENU, PEOPLE_MENU, TEXT, GALLERY = 2, 3, 5, 10, 12


class Seen:
    """This reads a message as a person would, whether it is plain or a Components V2 layout."""

    def __init__(self, env, message):
        self.env, self.id = env, message.id
        self.channel_id = getattr(message, "channel_id", None) or message.channel.id

    def __repr__(self):
        return f"<{self.text!r} {self.buttons} {self.options}>"

    @property
    def content(self):
        """The text of a plain message. A Components V2 layout has none."""
        return self.env.stored_message(self.channel_id, self.id).content

    @property
    def components(self):
        return self.env.stored_message(self.channel_id, self.id).components

    @property
    def handle(self):
        return self.env.message_handle(self.channel_id, self.id)

    @property
    def message(self):
        return self.handle.message

    @property
    def is_private(self):
        return self.message.flags.ephemeral

    def parts(self, *kinds):
        return [part for part in walk_components(self.components) if part["type"] in kinds]

    @property
    def text(self):
        return self.content or "\n".join(part["content"] for part in self.parts(TEXT))

    @property
    def buttons(self):
        """The labels of those that can be pressed."""
        return [part.get("label", "") for part in self.parts(BUTTON) if not part.get("disabled")]

    @property
    def options(self):
        return [option["label"] for menu in self.parts(MENU) for option in menu["options"]]

    @property
    def alt_texts(self):
        return [item["description"] for gallery in self.parts(GALLERY) for item in gallery["items"]]

    async def file(self):
        return await self.message.attachments[0].read()

    def offers(self, label):
        return label in self.buttons

    def button(self, label):
        return self._named([part for part in self.parts(BUTTON) if not part.get("disabled")], "label", label)

    def menu(self, placeholder, offering):
        menus = self.parts(MENU, PEOPLE_MENU)
        if placeholder:
            return self._named(menus, "placeholder", placeholder)
        offered = [option | {"menu": menu} for menu in menus for option in menu.get("options", [])]
        return self._named(offered, "label", offering)["menu"]

    def option(self, menu, label):
        return self._named(menu["options"], "label", label)

    def _named(self, parts, key, name):
        found = [part for part in parts if part.get(key) == name]
        found += [part for part in parts if part.get(key, "").startswith(name)]
        assert found, f"There is no {name!r} on {self!r}"
        return found[0]
