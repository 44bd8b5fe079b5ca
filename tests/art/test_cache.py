from bot.art.cache import Cache


def test_the_least_recently_used_goes_when_the_budget_is_spent():
    cache, made = Cache(25_000, lambda key, value: 10_000), []
    for key in "abacab":
        assert cache.get(key, lambda key=key: made.append(key) or key.upper()) == key.upper()
    assert made == ["a", "b", "c", "b"]


def test_a_value_larger_than_the_budget_is_returned_but_not_kept():
    cache = Cache(1000, lambda key, value: len(value))
    assert cache.get("key", lambda: "x" * 2000) == "x" * 2000
    assert cache.get("key", lambda: "fresh") == "fresh"
