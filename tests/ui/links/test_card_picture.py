import os
import random
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QTransform

from app.core.errors import BadInput
from app.ui.links.card_picture import card_picture, link_in_picture, qr_image
from app.ui.links.link_file import text_of_file


def link_of(length):
    digits = random.Random(length).choices("abcdefghijklmnopqrstuvwxyz234567", k=length - 9)
    return "gamr://c/" + "".join(digits)


@pytest.fixture
def picture(dressed, friend):
    game = friend("a", "fps")
    card = game.save.fighter(game.player.newest).card
    return lambda link: card_picture(card, stage=1, level=7, link=link, caption="Can you beat it?")


@pytest.mark.parametrize(("length", "width"), [(1900, 1280), (1900, 1023), (700, 800)])
def test_a_link_survives_a_chat_app(picture, tmp_path, length, width):
    link, path = link_of(length), tmp_path / "named wrongly.txt"
    small = picture(link).scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
    assert small.save(str(path), "JPEG", 60)
    assert text_of_file(path) == link


def test_a_turned_code_of_any_size_reads():
    image = qr_image(link_of(600), 501)
    assert (image.width(), image.height()) == (501, 501)
    assert link_in_picture(image.transformed(QTransform().rotate(90))) == link_of(600)


def test_other_pictures_have_no_link():
    assert link_in_picture(QImage()) is None
    assert link_in_picture(qr_image("some other code", 200)) is None


def test_a_link_too_long_for_a_code_is_refused():
    with pytest.raises(BadInput, match="too large"):
        qr_image(link_of(5000), 700)


@pytest.mark.parametrize("kind", ["png", "jpg", "bmp", "webp"])
def test_a_picture_reads_with_no_application_or_display(tmp_path, kind):
    path = tmp_path / f"card.{kind}"
    assert qr_image(link_of(600), 500).save(str(path))
    code = (
        "import sys, pathlib; from app.ui.links.link_file import text_of_file;"
        "print(text_of_file(pathlib.Path(sys.argv[1])))"
    )
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in displays}
    run = subprocess.run([sys.executable, "-c", code, path], env=env, capture_output=True)
    assert (run.stdout.decode().strip(), run.stderr) == (link_of(600), b"")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_text_file_is_read_whatever_its_name(tmp_path, encoding):
    path, text = tmp_path / "link.png", f"BMX? Voilà {link_of(200)}\n"
    path.write_bytes(text.encode(encoding))
    assert text_of_file(path) == text


def test_bad_files_are_refused_plainly(tmp_path, monkeypatch):
    monkeypatch.setattr("app.ui.links.card_picture._MOST_PIXELS", 300 * 300)
    qr_image("some other code", 200).save(str(tmp_path / "other.png"))
    qr_image(link_of(200), 301).save(str(tmp_path / "vast.png"))
    QImage(70_000, 1, QImage.Format.Format_Mono).save(str(tmp_path / "wide.png"))
    (tmp_path / "cut.jpg").write_bytes(b"GIF89a")
    (tmp_path / "long.txt").write_bytes(b"x" * 1_000_001)
    for name, why in {
        "missing": "no file",
        ".": "no file",
        "x" * 5000: "Cannot read|no file",
        "other.png": "no Gamr QR code",
        "vast.png": "too large",
        "wide.png": "65,535 on a side",
        "cut.jpg": "damaged",
        "long.txt": "too large",
    }.items():
        with pytest.raises(BadInput, match=why):
            text_of_file(tmp_path / name)
