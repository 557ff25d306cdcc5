"""Containers, options, trimming and limits."""

import io
import zipfile
from datetime import date

import openpyxl
import pytest
from PIL import Image

import mining
from mining.errors import InputError, LimitError, SettingError
from mining.limits import MAX_FILE_BYTES
from mining.readers import read
from tests.readers.shorthand import reads, written

SHOP = "T1: a, b, NONE\nT2: b, c\nT3: NONE\nT4: b, a, a"


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def archive(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return data.getvalue()


def open_document(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Shop">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def test_a_path_bytes_and_open_files_are_alike(tmp_path):
    path = tmp_path / "shop.csv"
    path.write_text("thé,jam\nrye", encoding="utf-8")
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        for source in (path, str(path), path.read_bytes(), binary, text):
            assert written(mining.read_baskets(source)) == "jam,thé / rye"
    with pytest.raises(InputError, match="No such file"):
        mining.read_baskets(tmp_path / "lost.csv")


def test_a_late_accent_and_a_chosen_encoding():
    assert "café" in read("baskets", ("tea,jam\n" * 40_000 + "café").encode()).items
    assert reads("baskets", "чай,сок".encode("cp1251"), encoding="cp1251") == "сок,чай"


def test_the_sheet_with_the_data_is_found_and_can_be_changed():
    data = workbook(Notes=[["a"], ["b"], ["c"], ["d"], ["e"]], Shop=[["tea", "jam"], ["rye"]])
    assert reads("baskets", data) == "jam,tea / rye"
    assert "only “Shop”" in read("baskets", data).reading.notices[0]
    assert reads("baskets", data, sheet="notes") == "a / b / c / d / e"


@pytest.mark.parametrize(
    ("kind", "rows", "expected"),
    [
        ("baskets", [["tea,jam"], ["rye"]], "jam,tea / rye"),
        ("baskets", [[], [None, None, "tea", '7" plate'], [None, None, 7]], '7" plate,tea / 7'),
        ("baskets", [[], [None, "T1: {a, b}"], [None, "T2: {b}"]], "a,b / b"),
        ("baskets", [["a", "b"], [True, False], [True, True]], "a / a,b"),
        ("sequences", [["SID", "Sequence"], [10, "<a(bc)>"], [20, "<b>"]], "a > b,c / b"),
        ("sequences", [[1, -1, 2, 3, -1, -2], [2, -1, -2]], "1 > 2,3 / 2"),
        ("events", [[date(2024, 2, 1), "Gym", -9.999]], "2024-02-01 Gym -9.999"),
        ("documents", [["id", "text"], [1, 'Say "a"\nthen b']], 'Say "a"\nthen b'),
    ],
)
def test_workbooks(kind, rows, expected):
    assert reads(kind, workbook(Data=rows)) == expected


def test_open_document_and_its_repeats():
    row = (
        '<table:table-row table:number-rows-repeated="{}"><table:table-cell '
        'table:number-columns-repeated="{}" office:value-type="string"><text:p>tea</text:p>'
        "</table:table-cell></table:table-row>"
    )
    assert reads("baskets", open_document(row.format(2, 1))) == "tea / tea"
    with pytest.raises(LimitError, match="Unpacked"):
        read("baskets", open_document(row.format(1_000_000, 1000)))


def test_a_workbook_that_would_swell_is_refused():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = "tea"
    far_corner = io.BytesIO()
    book.save(far_corner)
    padded = archive({"xl/workbook.xml": b" " * 101 * 2**20})
    one_string_often = archive(
        {
            "xl/workbook.xml": "",
            "xl/sharedStrings.xml": f"<sst><si><t>{'a' * 2**20}</t></si></sst>",
            "xl/worksheets/sheet1.xml": '<c r="A1" t="s"><v>0</v></c>' * 200,
        }
    )
    for data in (far_corner.getvalue(), padded, one_string_often):
        with pytest.raises(LimitError, match="Unpacked"):
            read("baskets", data)


def test_what_is_not_data_is_named():
    picture = io.BytesIO()
    Image.new("RGB", (2, 2)).save(picture, "PNG")
    for data, cause in [
        (picture.getvalue(), "picture"),
        (b"%PDF-1.4\n", "PDF"),
        (archive({"word/document.xml": ""}), "Word"),
        (workbook(Data=[["a"]])[:500], "damaged"),
        (workbook(), "empty"),
    ]:
        with pytest.raises(InputError, match=cause):
            read("baskets", data)


def test_an_endless_file_is_refused_without_being_read_to_its_end():
    class Endless:
        def read(self, size):
            assert 0 < size <= MAX_FILE_BYTES + 1
            return bytes(size)

    with pytest.raises(LimitError, match="50 MB"):
        mining.read_baskets(Endless())


@pytest.mark.parametrize("kind", ["baskets", "sequences"])
@pytest.mark.parametrize(
    ("piece", "cause"), [("[", "deep"), ("ab,", "longer"), ("T1 a ", "longer")]
)
def test_deep_brackets_and_an_enormous_line(kind, piece, cause):
    with pytest.raises(LimitError, match=cause):
        read(kind, piece * 2_000_000)


@pytest.mark.parametrize(
    ("options", "expected", "part"),
    [
        ({"first": 2}, "a,b,NONE / b,c", "the first 2 of 4 baskets"),
        ({"first": 4, "commonest": 9}, "a,b,NONE / b,c / NONE / a,b", ""),
        ({"leave_out": "none, c"}, "a,b / b /  / a,b", "without “c” and “NONE”"),
        ({"commonest": 1}, "b / b /  / b", "the 1 commonest of 4 items"),
        ({"leave_out": ["b"], "commonest": 2}, "a,NONE /  / NONE / a", "“b”, the 2 commonest of 3"),
    ],
)
def test_trimming_says_which_part_is_left(options, expected, part):
    baskets = mining.read_baskets(SHOP.encode(), **options)
    assert written(baskets) == expected
    assert part in baskets.reading.part
    assert bool(part) == bool(baskets.reading.part)


def test_a_random_part_follows_its_seed_and_keeps_ids_and_order():
    def sample(seed):
        return mining.read_baskets(
            "\n".join(map(str, range(1, 99))).encode(), sample=5, sample_seed=seed
        )

    assert sample(1).records() == sample(1).records() != sample(2).records()
    numbers = [int(item) for (item,) in sample(1)]
    assert numbers == sorted(set(numbers))
    assert sample(1).labels == [f"T{number}" for number in numbers]
    assert mining.read_baskets(SHOP.encode(), leave_out="b").repeats == {0: 1}


def test_trimming_sequences_and_events():
    text = "1 10 1 a\n1 20 1 b\n1 30 2 a c\n1 40 1 a\n2 5 1 b\n3 7 2 b c"
    sequences = read("sequences", text, options={"commonest": "2"})
    assert written(sequences) == "b > c / b / b,c"
    assert sequences.event_ids.tolist() == [20, 30, 5, 7]
    assert reads("sequences", text, first="2") == "a > b > a,c > a / b"
    assert reads("events", "day,payee\n5,a\n2,b\n9,c", first="2") == "5 a / 2 b"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"first": "0"}, "whole number, 1 or more"),
        ({"colour": "red"}, "no option “colour”"),
        ({"layout": "round"}, "cannot be “round”"),
        ({"encoding": "zip"}, "cannot be read as “zip”"),
        ({"leave_out": "a,b,c,NONE"}, "every item"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(SettingError, match=cause):
        mining.read_baskets(SHOP.encode(), **options)


def test_text_given_as_a_path_gets_the_remedy():
    with pytest.raises(InputError, match="StringIO"):
        mining.read_baskets("a,b\nb,c")
    assert written(mining.read_baskets(io.StringIO("a,b\nb,c"))) == "a,b / b,c"
