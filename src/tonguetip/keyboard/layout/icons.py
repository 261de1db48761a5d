"""The pictures on keys, as lines through points on a 24 by 24 grid, and the app's icon."""

from io import BytesIO
from math import cos, radians, sin

from PIL import Image, ImageDraw

Lines = list[list[float]]  # x, y, x, y and so on
COLOUR = "#4f46d8"


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[float]:
    turns = [radians(degrees) for degrees in range(start, end + 1, 15)]
    return [round(v, 2) for t in turns for v in (x + radius * cos(t), y + radius * sin(t))]


def mirrored(lines: Lines) -> Lines:
    """Flip an icon for a right-to-left keyboard."""
    return [[v if i % 2 else 24 - v for i, v in enumerate(line)] for line in lines]


SHIFT: Lines = [[12, 4, 20, 12.5, 15.5, 12.5, 15.5, 18, 8.5, 18, 8.5, 12.5, 4, 12.5, 12, 4]]
LOCKED: Lines = [*SHIFT, [8.5, 21.5, 15.5, 21.5]]
ERASE: Lines = [
    [2, 12, 8, 5, 22, 5, 22, 19, 8, 19, 2, 12],
    [11.5, 9, 17.5, 15],
    [17.5, 9, 11.5, 15],
]
ENTER: Lines = [[19, 6, 19, 13, 5, 13], [9.5, 8.5, 5, 13, 9.5, 17.5]]
SMILE: Lines = [_arc(12, 12, 9, 0, 360), _arc(12, 12, 5, 30, 150), [9, 9, 9, 10], [15, 9, 15, 10]]


def app_icon(size: int) -> bytes:
    """Draw a small keyboard under an accent as a PNG, within the circle that launchers keep."""
    image = Image.new("RGB", (1000, 1000), COLOUR)
    draw = ImageDraw.Draw(image)
    draw.polygon([(515, 225), (625, 225), (510, 370), (435, 370)], "#ffd66b")
    for x in range(245, 700, 135):
        draw.rounded_rectangle((x, 420, x + 105, 545), 26, "white")
    draw.rounded_rectangle((312, 580, 688, 700), 26, "white")
    file = BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()
