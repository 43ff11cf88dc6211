from itertools import chain

from pbntools.formats.few_at_a_time import few_at_a_time


def test_the_first_item_waits_for_no_other():
    items = iter("abc")
    assert (next(few_at_a_time(items, len)), list(items)) == (["a"], ["b", "c"])


def test_the_lists_grow_to_a_hundred_and_lose_nothing():
    lists = list(few_at_a_time(range(1000), lambda item: 1))
    assert (list(chain(*lists)), max(map(len, lists))) == (list(range(1000)), 100)


def test_a_long_item_ends_its_list():
    assert list(few_at_a_time([1, 1, 10**6, 1], int)) == [[1], [1, 10**6], [1]]
