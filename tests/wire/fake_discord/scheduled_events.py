"""A server's scheduled events. Only external ones are served, and they neither start nor end by themselves."""

from collections.abc import Callable
from datetime import UTC, datetime

from discord import Permissions

from tests.wire.fake_discord.state import State
from tests.wire.fake_discord.traffic import Refused, Request
from tests.wire.fake_discord.world import Guild

EVENTS = "/guilds/{guild_id}/scheduled-events"
EVENT = EVENTS + "/{guild_scheduled_event_id}"
SCHEDULED, ACTIVE, COMPLETED, CANCELLED = 1, 2, 3, 4
EXTERNAL, GUILD_ONLY = 3, 2
NEXT_STATUSES = {SCHEDULED: (SCHEDULED, ACTIVE, CANCELLED), ACTIVE: (ACTIVE, COMPLETED)}
MOST_UNFINISHED = 100


class ScheduledEventRoutes:
    def __init__(self, discord: State, find_guild: Callable[[Request], Guild]) -> None:
        self._discord, self._guild = discord, find_guild

    def table(self) -> dict[tuple[str, str], Callable[[Request], object]]:
        return {
            ("GET", EVENTS): self._unfinished,
            ("POST", EVENTS): self._create,
            ("PATCH", EVENT): self._edit,
            ("DELETE", EVENT): lambda request: self._guild(request).scheduled_events.remove(self._event(request)),
        }

    def _unfinished(self, request: Request) -> list[dict]:
        return [event for event in self._guild(request).scheduled_events if event["status"] in NEXT_STATUSES]

    def _all(self, request: Request) -> list[dict]:
        if not Permissions((guild := self._guild(request)).permissions).create_events:
            raise Refused(403, 50013, "Missing Permissions")
        return guild.scheduled_events

    def _event(self, request: Request) -> dict:
        for event in self._all(request):
            if event["id"] == request.ids["guild_scheduled_event_id"]:
                return event
        raise Refused(404, 10070, "Unknown Guild Scheduled Event")

    def _create(self, request: Request) -> dict:
        events, creator = self._all(request), self._discord.application.user
        if len(self._unfinished(request)) >= MOST_UNFINISHED:
            raise Refused(400, 30038, "Maximum number of uncompleted guild scheduled events reached")
        ids = {"id": str(self._discord.ids.next()), "guild_id": request.ids["guild_id"], "creator_id": str(creator.id)}
        event = {"channel_id": None, "entity_id": None, "status": SCHEDULED, **ids, **request.body}
        _check(event, request.body)
        events.append(event)
        return event

    def _edit(self, request: Request) -> dict:
        changed = (event := self._event(request)) | request.body
        if changed["status"] not in NEXT_STATUSES.get(event["status"], ()):
            raise Refused(400, 180000, "Cannot update a finished event")
        _check(changed, request.body)
        event.update(changed)
        return event


def _check(event: dict, sent: dict) -> None:
    start, end = (datetime.fromisoformat(event[f"scheduled_{which}_time"]) for which in ("start", "end"))
    if not (
        (event["entity_type"], event.get("privacy_level"), event["channel_id"]) == (EXTERNAL, GUILD_ONLY, None)
        and 1 <= len(event["name"]) <= 100
        and 1 <= len(event["entity_metadata"]["location"]) <= 100
        and len(event.get("description", "")) <= 1000
        and start < end
        and ("scheduled_start_time" not in sent or start > datetime.now(UTC))
    ):
        raise Refused(400, 50035, "Invalid Form Body")
