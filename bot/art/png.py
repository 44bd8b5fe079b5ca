"""A PNG file from bands that were compressed apart, so that a band which has not changed costs nothing.

Pillow compresses only whole pictures, and compression is most of what a picture costs.
"""

import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from isal import isal_zlib

from bot.art.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes((8, 3, 0, 0, 0))
_STREAM_START = b"\x78\x5e"
_RAW = -zlib.MAX_WBITS
_LAST_BLOCK = b"\x03\x00"
_ADLER_MODULUS = 65521


@dataclass(frozen=True, slots=True)
class Band:
    """A band is some whole rows of a picture, compressed so that they refer to nothing before them."""

    blocks: bytes
    raw_length: int
    raw_checksum: int


def compress(raw: bytes, *, tight: bool) -> Band:
    """ISA-L takes a third of the time of zlib's quick levels, for a file a tenth larger. `tight` is zlib's job.

    Its bytes now and then depend on where its state lies in memory, so compare pictures by their pixels.
    """
    deflate = zlib.compressobj(7, wbits=_RAW) if tight else isal_zlib.compressobj(2, wbits=_RAW, memLevel=3)
    return Band(deflate.compress(raw) + deflate.flush(zlib.Z_SYNC_FLUSH), len(raw), isal_zlib.adler32(raw))


def join(bands: Sequence[Band], width: int, height: int) -> bytes:
    stream = b"".join([_STREAM_START, *[band.blocks for band in bands], _LAST_BLOCK, _checksum(bands)])
    header = _chunk(b"IHDR", struct.pack(">II", width, height) + _EIGHT_BIT_PALETTE)
    return b"".join((_SIGNATURE, *header, *_PALETTE_CHUNK, *_chunk(b"IDAT", stream), *_END_CHUNK))


def file_size(bands: Sequence[Band]) -> int:
    return _EMPTY_SIZE + sum([len(band.blocks) for band in bands])


def _checksum(bands: Sequence[Band]) -> bytes:
    """Returns the Adler-32 of all the rows, from that of each band."""
    low, high = 1, 0
    for band in bands:
        band_high, band_low = divmod(band.raw_checksum, 1 << 16)
        high += band_high + band.raw_length * (low - 1)
        low += band_low - 1
    return struct.pack(">HH", high % _ADLER_MODULUS, low % _ADLER_MODULUS)


def _chunk(kind: bytes, data: bytes) -> tuple[bytes, ...]:
    return struct.pack(">I", len(data)), kind, data, struct.pack(">I", isal_zlib.crc32(data, isal_zlib.crc32(kind)))


_PALETTE_CHUNK, _END_CHUNK = _chunk(b"PLTE", PALETTE), _chunk(b"IEND", b"")
_EMPTY_SIZE = len(join([], 0, 0))
