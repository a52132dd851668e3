import pytest

from gumdrop.core.board_file import read_board
from gumdrop.errors import UserError

BOARD = [[1, 2, 3], [4, 1, 2]]


def read(tmp_path, data):
    path = tmp_path / "board.txt"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_board(path, range(1, 5))


@pytest.mark.parametrize(
    "data",
    [
        "123\n412",
        " 1  2 3 \n4 1 2\n",
        "1,2,3\r\n4, 1, 2\r\n",
        "1;2;3\r4;1;2",
        "1\t2\t3\t\n4\t1\t2\t\n\t\t\t\n",
        ',"1","2","3"\n,"4","1","2"',
        "1.0,2.0,3.0\n4.0,1.0,2.0",
        "\n\n123\n\n412\n\n",
        "Region of 5\n-----\n123\n412",
        "```\n\uff11\xa02 3\n4 1 2\n```",
        "2x3 board\n123\n412",
        "Board [easy] (2 by 3)\n123\n412",
        "A,B,C\n1,2,3\n4,1,2",
        "# a comment\n123  # top\n412",
        "[[1, 2, 3], [4, 1, 2]]",
        "Lab 4\nboard = [\n    [1, 2, 3],\n    [4,\n     1, 2,],\n]\n",
        "[1, 2, 3]\n[4, 1, 2]",
        "((1, 2, 3), (4, 1, 2))",
        "\ufeff123\n412",
        "Título\r\n123\r\n412".encode("utf-16"),
        "123\n412".encode("utf-16-le"),
        "123\n412".encode("utf-16-be"),
        "Título\n123\n412".encode("cp1252"),
    ],
)
def test_reads_a_board_as_people_save_it(tmp_path, data):
    assert read(tmp_path, data) == BOARD


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("Title\n123\n\n41", "line 4: this row has 2 cells, but the row on line 2 has 3"),
        ("[[1, 2],\n [1, 2, 3]]", "line 2: this row has 3 cells"),
        ("123\n452", "line 2: 5 is out of range"),
        ("1 0\n1 1", "line 1: 0 is out of range"),
        ("1 -1\n1 1", "line 1: -1 is out of range"),
        ("12 34\n12 34", "line 1: 12 is out of range"),
        ("1x3\n412", "line 1: 'x' is not a whole number"),
        ("NaN,2,3\n4,1,2", "line 1: 'NaN' is not a whole number"),
        ("#REF!,2,3\n4,1,2", "line 1: '#REF!' is not a whole number"),
        ("about 1,2,3\n4,1,2", "line 1: 'about' is not a whole number"),
        ("l 2 3\n4 1 2", "line 1: 'l' is not a whole number"),
        ("123\nthe end", "line 2: 'the' is not a whole number"),
        ("1,,3\n4,1,2", "line 1: a cell is blank"),
        ("[[1, 2],\n 3, 4]", "line 2: '3' is not inside"),
        ("", "empty"),
        ("Only a title\n", "empty"),
        ("[]", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "line 2: this is binary"),
        ("11\n" * 51, "line 51: too many rows"),
        ("1" * 51, "line 1: too many columns"),
        pytest.param("1" * 300_000, "too large", id="huge"),
    ],
)
def test_names_the_line_and_the_cause(tmp_path, data, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, data)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(UserError, match=r"Cannot read the board file .*absent"):
        read_board(tmp_path / "absent", [1])
    with pytest.raises(UserError, match="it is a folder"):
        read_board(tmp_path, [1])
