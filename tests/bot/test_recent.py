from bot.host.recent import Weighed


def test_a_weighed_cache_forgets_the_least_recent_until_the_newest_fits():
    cache = Weighed(10)
    for key in "abc":
        cache.put(key, key, 3)
    cache.get("a")
    cache.put("c", "grown", 5)
    assert [cache.get(key) for key in "abc"] == ["a", None, "grown"]

    cache.put("huge", "huge", 99)
    assert [cache.get(key) for key in ("a", "c", "huge")] == [None, None, "huge"]
    cache.put("d", "d", 5)
    cache.put("e", "e", 5)
    assert [cache.get(key) for key in ("huge", "d", "e")] == [None, "d", "e"]
