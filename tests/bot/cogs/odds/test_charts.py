from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image

from bot.cogs.odds import charts


def bars_on(picture, row):
    pixels = (picture.getpixel((column, row)) for column in range(picture.width))
    return [colour for colour, _ in groupby(pixels) if colour in (charts.BAR, charts.FAINT)]


@pytest.mark.parametrize("totals", [[7], range(-60, 60), range(10**12, 10**12 + 120), [-(10**30), 0, 10**30]])
def test_each_total_has_its_own_bar_and_the_labels_stay_inside(totals):
    lit = [total > 0 for total in totals]
    picture = Image.open(BytesIO(charts.odds_chart(totals, [100 / len(totals)] * len(totals), lit)))
    assert bars_on(picture, 380) == [charts.BAR if is_lit else charts.FAINT for is_lit in lit]
    left, _, right, bottom = picture.crop((0, 400, *picture.size)).getbbox()
    assert 0 < left < right < picture.width
    assert 400 + bottom < picture.height


def test_a_face_that_never_came_up_has_no_bar():
    picture = Image.open(BytesIO(charts.faces_chart([(6, [3, 0, 1, 0, 0, 9]), (100, [1] * 100)])))
    assert [len(bars_on(picture, row)) for row in (200, 200 + charts.DIE_HEIGHT)] == [3, 100]
