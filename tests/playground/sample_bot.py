"""A bot that sends one of everything, so that the playground is tested on more than today's games happen to use."""

import asyncio
import json
from datetime import timedelta
from io import BytesIO
from typing import Literal

import discord
from discord import app_commands, ui
from PIL import Image

FRUIT = {"Apple (red)": "apple", "Apricot": "apricot", "Banana": "banana"}
MARKDOWN = r"""## A heading
**bold** *slanted* __underlined__ ~~struck~~ `code` ||hidden|| \*plain\* snake_case_name 🎲
- first
  - nested
- second
> quoted
```
a  b
```
-# small print, [a link](https://example.com/) and </echo:1>"""


class SampleBot(discord.AutoShardedClient):
    """This bot takes Huzzah's place. It answers most things by repeating what it received."""

    def __init__(self, database):
        intents = discord.Intents(guilds=True, messages=True, message_content=True)
        super().__init__(intents=intents)
        self.database = database
        self.tree = app_commands.CommandTree(self)
        self.may_finish = asyncio.Event()
        self.heard = []

    async def setup_hook(self):
        for command in (screen, echo, fruit, secret, whisper, alarm, think, ignore, thread, card, notify, admin):
            self.tree.add_command(command)
        await self.tree.sync()

    async def on_raw_message_edit(self, event):
        self.heard.append(event.message)

    async def on_message(self, message):
        self.heard.append(message)
        if message.content == "ping":
            await message.add_reaction("🏓")
            await message.reply(f"pong {message.jump_url}")

    async def on_interaction(self, interaction):
        data = interaction.data
        if interaction.type is discord.InteractionType.modal_submit:
            controls = [each["component"] for each in data["components"] if "component" in each]
            await answer(interaction, {each["custom_id"]: each.get("values", each.get("value")) for each in controls})
        elif data.get("custom_id") == "form":
            await interaction.response.send_modal(form())
        elif data.get("custom_id") == "expand":
            await interaction.response.edit_message(content=None, view=expanded())
        elif "custom_id" in data:
            await answer(interaction, [data["custom_id"], *data.get("values", [])])


async def answer(interaction, value):
    await interaction.response.send_message(f"`{json.dumps(value)}`", ephemeral=True)


def options(kind):
    return [kind(label=label, value=value, description=f"One {value}") for label, value in FRUIT.items()]


def form():
    modal = ui.Modal(title="An order", custom_id="order")
    modal.add_item(ui.Label(text="Note", description="Anything", component=ui.TextInput(custom_id="note")))
    modal.add_item(ui.Label(text="Menu", component=ui.Select(custom_id="menu", options=options(discord.SelectOption))))
    radio = ui.RadioGroup(custom_id="one", options=options(discord.RadioGroupOption))
    modal.add_item(ui.Label(text="One", component=radio))
    boxes = ui.CheckboxGroup(custom_id="some", options=options(discord.CheckboxGroupOption), max_values=2)
    modal.add_item(ui.Label(text="Some", component=boxes))
    modal.add_item(ui.Label(text="Wrapped", component=ui.Checkbox(custom_id="wrapped")))
    modal.stop()
    return modal


def expanded():
    row = ui.ActionRow(ui.Button(label="Roll", custom_id="roll"))
    view = ui.LayoutView().add_item(ui.Container(ui.TextDisplay("## Round 2"), row, accent_colour=0xF2A93B))
    view.stop()
    return view


def png():
    picture = BytesIO()
    Image.radial_gradient("L").resize((700, 400)).save(picture, "PNG")
    return discord.File(BytesIO(picture.getvalue()), "board.png")


@app_commands.command(description="Every component")
async def screen(interaction):
    due = discord.utils.format_dt(discord.utils.utcnow() + timedelta(minutes=15), "R")
    view = ui.LayoutView().add_item(
        ui.Container(
            ui.Section(MARKDOWN, accessory=ui.Thumbnail("attachment://board.png")),
            ui.Separator(),
            ui.Section(f"{interaction.user.mention} moves {due}", accessory=ui.Button(label="Form", custom_id="form")),
            ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png", description="The board")),
            ui.File("attachment://record.json"),
            ui.ActionRow(
                ui.Button(label="Roll", emoji="🎲", custom_id="roll", style=discord.ButtonStyle.primary),
                ui.Button(label="Off", custom_id="off", style=discord.ButtonStyle.danger, disabled=True),
                ui.Button(label="Away", url="https://example.com/"),
            ),
            ui.ActionRow(
                ui.Select(custom_id="fruit", placeholder="Fruit", options=options(discord.SelectOption), max_values=2)
            ),
            ui.ActionRow(ui.UserSelect(custom_id="who", placeholder="Who", default_values=[interaction.user])),
            ui.ActionRow(ui.ChannelSelect(custom_id="where", placeholder="Where")),
            accent_colour=0xF2A93B,
        )
    )
    view.stop()
    await interaction.response.send_message(view=view, files=[png(), discord.File(BytesIO(b"[1]"), "record.json")])


@app_commands.command(description="Every kind of option")
async def echo(
    interaction,
    text: str,
    times: app_commands.Range[int, 1, 3] = 1,
    loud: bool = False,
    pace: Literal["quick", "very slow"] = "quick",
    to: discord.User | None = None,
):
    await answer(interaction, [text, times, loud, pace, to and to.name])


@app_commands.command(description="Autocomplete")
async def fruit(interaction, name: str):
    await answer(interaction, name)


@fruit.autocomplete("name")
async def fruit_names(interaction, typed):
    return [app_commands.Choice(name=label, value=value) for label, value in FRUIT.items() if value.startswith(typed)]


@app_commands.command(description="A private message")
async def secret(interaction):
    await answer(interaction, "the ace of spades")


@app_commands.command(description="A DM")
async def whisper(interaction, to: discord.User):
    try:
        await to.send("Psst.")
    except discord.Forbidden as error:
        await answer(interaction, error.code)
    else:
        await answer(interaction, "sent")


@app_commands.command(description="A timer")
async def alarm(interaction, seconds: float):
    await answer(interaction, "set")
    await interaction.client.idle(asyncio.sleep(seconds))
    await interaction.channel.send("Ring!")


@app_commands.command(description="Busy until the test says so")
async def think(interaction):
    await interaction.response.defer()
    await interaction.client.may_finish.wait()
    await interaction.followup.send("Eureka.")


@app_commands.command(description="No answer")
async def ignore(interaction):
    pass


@app_commands.command(description="A thread")
async def thread(interaction):
    made = await interaction.channel.create_thread(name="Side table", type=discord.ChannelType.public_thread)
    message = await made.send("In the thread.")
    await interaction.response.send_message(f"[Go there]({message.jump_url})")


@app_commands.command(description="An embed")
async def card(interaction):
    embed = discord.Embed(title="A title", description="**Words**").add_field(name="Score", value="3")
    await interaction.response.send_message(embed=embed, file=png())


@app_commands.command(description="A plain message, whose button turns it into a layout")
async def notify(interaction):
    view = ui.View().add_item(ui.Button(label="Open", custom_id="expand", style=discord.ButtonStyle.primary))
    view.add_item(ui.Button(label="Board", url="https://example.com/")).stop()
    await interaction.response.send_message(f"{interaction.user.mention}, it is **your move**.", view=view)


admin = app_commands.Group(
    name="admin",
    description="For moderators",
    guild_only=True,
    default_permissions=discord.Permissions(manage_guild=True),
)


@admin.command(description="A subcommand")
async def reset(interaction):
    await answer(interaction, "reset")
