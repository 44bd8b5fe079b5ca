"""Every colour that a picture may hold. One fixed palette lets tiles be pasted and saved at a byte a pixel."""

from PIL import Image

Colour = tuple[int, int, int]

SHADOW = (6, 22, 20)
RAIL = (12, 38, 34)
FELT = (19, 56, 49)
BAIZE = (29, 75, 65)
MOSS = (72, 118, 104)
SAGE = (142, 178, 161)
CORAL = (218, 146, 126)

CREAM = (250, 243, 225)
PARCHMENT = (208, 194, 164)
INK = (30, 32, 40)
CRIMSON = (200, 36, 44)
GOLD = (240, 192, 84)
BRONZE = (160, 118, 44)

BLUE = (0x1F, 0x6F, 0xE5)
SKY = (168, 204, 255)
NAVY = (18, 62, 140)
GREEN = (0x5F, 0xE0, 0xA0)
JADE = (36, 142, 96)
PINE = (26, 108, 74)
RED = (0xA3, 0x16, 0x1C)
MAROON = (96, 12, 18)
YELLOW = (255, 222, 72)
ORANGE = (240, 124, 36)
PURPLE = (128, 62, 176)
LILAC = (190, 146, 236)
PINK = (255, 84, 196)

_MEETINGS: dict[Colour, tuple[Colour, ...]] = {
    CREAM: (FELT, INK, CRIMSON, BLUE, GREEN, RED, YELLOW, ORANGE, PURPLE, GOLD, JADE),
    FELT: (SHADOW, BAIZE, MOSS, GOLD, BLUE, GREEN, RED, YELLOW, ORANGE, PURPLE, PARCHMENT),
    BAIZE: (SAGE, CORAL),
    INK: (GOLD, GREEN, YELLOW, ORANGE),
    GOLD: (BLUE, RED, PURPLE),
    RED: (CORAL,),
    SHADOW: (PINK,),
}
"""These are the colours that share edges, and so need shades between them to look smooth."""
_SOLIDS = (
    RAIL,
    BRONZE,
    SKY,
    PINE,
    LILAC,
    NAVY,
    MAROON,
    *_MEETINGS,
    *(other for others in _MEETINGS.values() for other in others),
)


def _between(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def _colours() -> list[Colour]:
    colours = list(dict.fromkeys(_SOLIDS))
    for one, others in _MEETINGS.items():
        for shade in (_between(one, other, share) for other in others for share in (1 / 3, 2 / 3)):
            # Pillow matches colours coarsely, so a near twin would steal the pixels of a solid colour.
            if all(max(abs(a - b) for a, b in zip(shade, colour, strict=True)) > 8 for colour in colours):
                colours.append(shade)
    return colours


INDEX = {colour: index for index, colour in enumerate(_colours())}
PALETTE = bytes(channel for colour in INDEX for channel in colour)

_SAMPLE = Image.new("P", (1, 1))
_SAMPLE.putpalette(PALETTE)


def indexed(image: Image.Image) -> Image.Image:
    """Returns an RGB image as one byte a pixel: the index of the nearest colour in the palette."""
    nearest = image.quantize(palette=_SAMPLE, dither=Image.Dither.NONE)
    return Image.frombytes("L", image.size, nearest.tobytes())
