import pytest

from mining.readers import read, read_documents
from tests.readers.shorthand import reads

FIRST, SECOND = "It rains, and hard.", "We eat fruit"


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST}\n\n{SECOND}\n",
        f"D1: {FIRST}\nD2: {SECOND}",
        f"1. {FIRST}\n2. {SECOND}",
        f"Review\n{FIRST}\n{SECOND}",
        f"ham\t{FIRST}\nspam\t{SECOND}",
        f"Review\tLiked\n{FIRST}\t1\n{SECOND}\t0",
        f'text\n"{FIRST}"\n{SECOND}',
        f'"{FIRST}",1\n{SECOND},0',
        f'v1,v2,,\nham,"{FIRST}",,\nspam,{SECOND},,',
        f'label,message\nham,"{FIRST}"\nspam,{SECOND}',
        f"Shop reviews\n\nid;review;stars\n1;{FIRST};5\n2;{SECOND};2",
        f'id,title,body\n1,Weather,"{FIRST}"\n2,Empty,\n3,Food,{SECOND}',
        f"corpus = [\n  '{FIRST}',\n  \"{SECOND}\",\n]",
    ],
)
def test_the_same_documents_however_written(text):
    assert reads("documents", text) == f"{FIRST} / {SECOND}"


@pytest.mark.parametrize(
    "lines",
    [
        ["Yes, we can", "Yes, we did"],
        ["In 1999, it rained", "In 2001, it snowed"],
        ['"Stop," he said', 'She said "no'],
        ["# 1 fan of tea", "% of what?"],
        ["the cat sat on the mat all day long", "the dog ran round the yard all night"],
        ["Order, please", "1, 2, 3"],
        ["tea,jam", "rye,oil"],
    ],
)
def test_plain_lines_are_left_alone(lines):
    assert read("documents", "\n".join(lines)).records() == lines


def test_each_way_of_cutting_prose():
    text = "One. Two\n\nMr. Lee came."
    assert reads("documents", text, layout="sentences") == "One. / Two / Mr. Lee came."
    assert reads("documents", text, layout="paragraphs") == "One. Two / Mr. Lee came."
    assert reads("documents", text, layout="file") == text


def test_one_document_per_file(tmp_path):
    (tmp_path / "day10.txt").write_text("Snow\nfell", encoding="utf-16")
    (tmp_path / "day2.txt").write_text("Rain")
    (tmp_path / "empty.txt").write_text("")
    documents = read_documents(tmp_path)
    assert documents.records() == ["Rain", "Snow\nfell"]
    assert documents.labels == ["day2.txt", "day10.txt"]
    assert "empty.txt was left out" in documents.reading.notices[0]
    assert read_documents([tmp_path / "day10.txt", b"Sun"], first=1).records() == ["Snow\nfell"]
