import pytest

from app.play.desktop.credits import Credit, dependencies


@pytest.fixture
def install(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def install(name, *fields, licence_text=""):
        folder = tmp_path / f"{name}-1.0.dist-info"
        folder.mkdir()
        (folder / "METADATA").write_text("\n".join([f"Name: {name}", "Version: 1.0", *fields]))
        (folder / "LICENSE").write_text(licence_text, newline="\r\n")
        (folder / "RECORD").write_text(f"{folder.name}/LICENSE,,\n")

    return install


def test_it_follows_what_is_needed_here_and_nothing_else(install):
    needs = ["near[more]", "absent", "tool; extra == 'dev'"]
    install("root", *(f"Requires-Dist: {need}" for need in needs))
    install("near", "Requires-Dist: far; extra == 'more'", "Requires-Dist: old; os_name == 'dos'")
    install("far", "Requires-Dist: Near")
    for name in ("tool", "old"):
        install(name)
    assert [credit.name for credit in dependencies("root")] == ["far", "near"]


@pytest.mark.parametrize(
    ("fields", "licence", "authors"),
    [
        (["License-Expression: MIT", "License: Other", "Author: A Team"], "MIT", "A Team"),
        (["License: ISC", "Author-email: A Team <team@example.org>"], "ISC", "A Team"),
        (["License: Long\n text", "Classifier: License :: OSI :: BSD"], "BSD", "Copyright 2020 Us"),
        ([], "Our Licence", "Copyright 2020 Us"),
    ],
)
def test_each_way_of_stating_a_licence_is_read(install, fields, licence, authors):
    text = "Our Licence\nCopyright 2020 Us\nTerms"
    install("root", "Requires-Dist: part")
    install("part", *fields, licence_text=text)
    assert dependencies("root") == [Credit("part", "1.0", licence, authors, text)]


def test_a_copy_that_was_never_installed_has_no_credits():
    assert dependencies("never-installed") == []


def test_everything_gamr_needs_states_a_licence():
    licences = {credit.name: credit.licence for credit in dependencies()}
    assert "LGPL-3.0" in licences["PySide6_Essentials"]
    assert all(licences.values())
    assert "pytest" not in licences
