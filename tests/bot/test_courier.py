from tests.cogs.common.deeds import query
from tests.wire.process import until


async def test_a_round_that_has_not_begun_gives_way_to_a_later_hold(club, ann, bob):
    await club.play("psywar", ann, bob)
    ((table_id,),), courier = await query(club, "SELECT id FROM tables"), club.bot.courier
    (await courier.desk(table_id)).distrust()
    before = len(club.env.http_requests)
    courier.wake(table_id)
    with courier.holding(table_id):
        await until(lambda: not courier.is_delivering(table_id))
        assert len(club.env.http_requests) == before
    await until(lambda: not courier.backlog)
    assert len(club.env.http_requests) > before
