import gc

from bot.messaging.sync.slot import MessageSlot


def slots():
    return sum(type(each) is MessageSlot for each in gc.get_objects())


async def test_an_ended_tables_messages_are_freed_without_a_collection(club):
    first, _ = await club.start("sequence", club.people(2))
    await club.take_turn(first)
    gc.collect()
    gc.disable()
    try:
        before = slots()
        await club.resign(first)
        assert club.board().is_result and slots() == before - 6
    finally:
        gc.enable()
