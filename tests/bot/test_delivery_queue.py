from tests.cogs.common.deeds import query
from tests.wire.process import until


async def test_a_pass_that_has_not_begun_gives_way_to_a_later_hold(club, ann, bob):
    await club.play("psywar", ann, bob)
    ((table_id,),), deliveries = await query(club, "SELECT id FROM tables"), club.bot.services.deliveries
    (await deliveries.messages_of(table_id)).forget_what_is_shown()
    before = len(club.env.http_requests)
    deliveries.enqueue(table_id)
    with deliveries.holding(table_id):
        await until(lambda: not deliveries.is_delivering(table_id))
        assert len(club.env.http_requests) == before
    await until(lambda: not deliveries.backlog)
    assert len(club.env.http_requests) > before
