import pytest

from scripts import fuzz


@pytest.mark.parametrize(
    ("reader", "deep"),
    [
        ("links", "That result does not follow from the rules."),
        ("manifests", "{name}, line {line}: a quote is opened and never closed."),
    ],
)
def test_a_reader_raises_only_its_own_errors(reader, deep):
    endings, findings = fuzz.fuzz(reader, 1, range(400))
    assert findings == []
    assert endings["accepted"] > 20
    assert deep in endings


def test_a_crash_is_a_finding(monkeypatch):
    monkeypatch.setattr(fuzz, "open_link", lambda text: text[10**6])
    _, (finding,) = fuzz.fuzz("links", 1, range(5))
    assert "IndexError" in finding.what
