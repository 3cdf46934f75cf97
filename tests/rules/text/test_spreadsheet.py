import pytest

from rules.text.spreadsheet import spreadsheet_readings


@pytest.mark.parametrize(
    "text",
    [
        'Party\nName,Gear\nIlse,"mace, shield"\nDagr,',
        "\ufeffParty;;\r\n;;\r\nName;Gear;\r\nIlse;mace, shield;\r\n\r\nDagr;;\r\n",
        "sep=:\nParty\nName:Gear\nIlse:mace, shield\nDagr",
        'Party\r\tName\tGear\r\tIlse\t"mace,\nshield"\r\tDagr\t',
        "Party\n| Name | Gear |\n|---|:--|\n| Ilse | mace, shield |\n| Dagr | |",
    ],
)
def test_every_way_of_saving_gives_the_same_cells(text):
    sheet = spreadsheet_readings(text)[0].checked()
    assert sheet.title == ["Party"]
    assert sheet.rows == [["Name", "Gear"], ["Ilse", "mace, shield"], ["Dagr", ""]]
