import pytest

from app.core.decoding import text_of

WESTERN = "name\nTom Clancy’s Rainbow Six® Siege\nRagnarök\nPokémon Red\nDOOM™\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((WESTERN, each) for each in (*UNICODE, "cp1252")),
        ('{"name": "€uro Truck"}', "utf-8"),
        ("name\nCafé", "cp1252"),
        ("name\nКосмические рейнджеры\nТетрис\nВангеры", "cp1251"),
        ("name\nゼルダの伝説\nぷよぷよ\n大神", "cp932"),
    ],
)
def test_text_reads_as_it_was_written(text, encoding):
    assert text_of(text.encode(encoding)) == text
