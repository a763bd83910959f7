"""All that a game's cog may use of `bot` and `data`. These names keep working in every later release."""

from bot.app import Huzzah
from bot.art.canvas import WIDTH, Canvas, Colour, Palette, Point
from bot.art.grid import Frame, Grid, Patch, text_area, text_grid
from bot.art.lettering import lettering, write_figures
from bot.art.png import png
from bot.delivery.channels import Channel
from bot.delivery.reminders import at_most_once
from bot.discord_api.errors import Undelivered
from bot.discord_api.rendering import draw_ahead
from bot.discord_api.sender import nonce
from bot.host.change import Change
from bot.host.host import AlreadyCounted, NoSuchTable
from bot.host.lobby import join as join_lobby
from bot.host.lobby import lobby_run_by, member_key, own_option, set_own_option
from bot.host.opening import NewTable
from bot.host.play import cancel as cancel_table
from bot.host.play import end as end_game
from bot.host.play import move_from, seat_to_move
from bot.host.progress import DAY
from bot.host.table import Person, Table
from bot.host.tasks import Locks, Tasks
from bot.interactions.alerting import ChannelAlert, alert_people
from bot.interactions.cog import answered, control, timer
from bot.interactions.game_cog import GameCog
from bot.interactions.moving import check_heard, refuse_if_damaged
from bot.interactions.policy import check_lobby
from bot.interactions.reply import Reply
from bot.interactions.router import explain
from bot.interactions.services import Services
from bot.interactions.start_command import Argument, Parameter
from bot.languages import find_language
from bot.ui.cells import (
    ARROWS,
    MOST_ON_A_SCREEN,
    THIN_ARROWS,
    Answer,
    Picker,
    Route,
    board_routes,
    cell_routes,
    compass_answer,
    in_rows,
    picked,
    playing,
    told_outlines,
)
from bot.ui.frames import is_hidden
from bot.ui.options import LONGEST_LIST
from bot.ui.scene import Draft, Play, Press, Response, Scene
from bot.ui.screen import (
    MOST_IN_A_MENU,
    Beside,
    Button,
    Choice,
    ChoiceField,
    Divider,
    Download,
    Field,
    Form,
    Link,
    Menu,
    Part,
    Parts,
    Picture,
    Row,
    Screen,
    Style,
    TextField,
    Ticks,
    alert,
    control_id,
    rows,
)
from bot.ui.screens import WHOLE_CHANNEL, Guide, Lobby, Screens, Switch
from bot.ui.text import (
    ShownNames,
    clipped,
    countdown,
    escaped,
    length,
    lines,
    link,
    mentions,
    quoted,
    small,
    without_markup,
)
from data import people, timers
from data.database import Batch, StoreError
from data.documents import Documents
from data.timers import Timer

__all__ = [
    "ARROWS",
    "DAY",
    "LONGEST_LIST",
    "MOST_IN_A_MENU",
    "MOST_ON_A_SCREEN",
    "THIN_ARROWS",
    "WHOLE_CHANNEL",
    "WIDTH",
    "AlreadyCounted",
    "Answer",
    "Argument",
    "Batch",
    "Beside",
    "Button",
    "Canvas",
    "Change",
    "Channel",
    "ChannelAlert",
    "Choice",
    "ChoiceField",
    "Colour",
    "Divider",
    "Documents",
    "Download",
    "Draft",
    "Field",
    "Form",
    "Frame",
    "GameCog",
    "Grid",
    "Guide",
    "Huzzah",
    "Link",
    "Lobby",
    "Locks",
    "Menu",
    "NewTable",
    "NoSuchTable",
    "Palette",
    "Parameter",
    "Part",
    "Parts",
    "Patch",
    "Person",
    "Picker",
    "Picture",
    "Play",
    "Point",
    "Press",
    "Reply",
    "Response",
    "Route",
    "Row",
    "Scene",
    "Screen",
    "Screens",
    "Services",
    "ShownNames",
    "StoreError",
    "Style",
    "Switch",
    "Table",
    "Tasks",
    "TextField",
    "Ticks",
    "Timer",
    "Undelivered",
    "alert",
    "alert_people",
    "answered",
    "at_most_once",
    "board_routes",
    "cancel_table",
    "cell_routes",
    "check_heard",
    "check_lobby",
    "clipped",
    "compass_answer",
    "control",
    "control_id",
    "countdown",
    "draw_ahead",
    "end_game",
    "escaped",
    "explain",
    "find_language",
    "in_rows",
    "is_hidden",
    "join_lobby",
    "length",
    "lettering",
    "lines",
    "link",
    "lobby_run_by",
    "member_key",
    "mentions",
    "move_from",
    "nonce",
    "own_option",
    "people",
    "picked",
    "playing",
    "png",
    "quoted",
    "refuse_if_damaged",
    "rows",
    "seat_to_move",
    "set_own_option",
    "small",
    "text_area",
    "text_grid",
    "timer",
    "timers",
    "told_outlines",
    "without_markup",
    "write_figures",
]  # fmt: skip
