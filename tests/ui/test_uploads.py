import gc
import weakref

from bot.ui.components import Parcel
from bot.ui.screen import Screen


def test_a_sent_picture_is_freed_without_a_collection():
    (file,) = Parcel(Screen(()), b"a picture").to_send()["files"]
    buffer = weakref.ref(file.fp)
    gc.disable()
    try:
        file.close()
        del file
        assert buffer() is None
    finally:
        gc.enable()
