"""What a bundle must hold. `packaging/try-out` tries a built one."""

import runpy
from pathlib import Path

PACKAGING = Path(__file__).parents[2] / "packaging"
libraries = runpy.run_path(str(PACKAGING / "libraries.py"))


def test_each_wheel_keeps_its_own_copy_of_a_dll(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    for name in ("one", "two"):
        for folder in (f"{name}.libs", f"{name}-1.dist-info"):
            (tmp_path / folder).mkdir()
        (tmp_path / f"{name}.libs/msvcp.dll").touch()
        (tmp_path / f"{name}.py").touch()
        (tmp_path / folder / "RECORD").write_text(f"{name}.libs/msvcp.dll,,\n{name}.py,,\n")
    assert libraries["private_dlls"](["one", "two"]) == [
        (str(tmp_path / "one.libs/msvcp.dll"), "one.libs"),
        (str(tmp_path / "two.libs/msvcp.dll"), "two.libs"),
    ]


def test_sdl_comes_without_its_extras():
    files = [file for file, _ in libraries["sdl"]()]
    assert files
    assert not [file for file in files if "SDL2_" in file]


def test_the_licences_that_wheels_leave_out_are_there_in_full():
    text = " ".join(runpy.run_path(str(PACKAGING / "notices.py"))["notices"]().split())
    lesser, general, apache = text.split("-" * 80)[-3:]
    assert "GNU LESSER GENERAL PUBLIC LICENSE Version 3" in lesser
    assert lesser.endswith("to choose that version for the Library. ")
    assert "GNU GENERAL PUBLIC LICENSE Version 3" in general
    assert "17. Interpretation of Sections 15 and 16" in general
    assert "Apache License Version 2.0" in apache
    assert apache.endswith("END OF TERMS AND CONDITIONS")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
