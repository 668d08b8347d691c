from app import __version__
from app.play.desktop.credits import dependencies
from app.ui.base.routes import Place


def test_about_gives_the_version_the_notices_and_every_credit(ui):
    ui.go(Place.ABOUT)
    ui.wait_for("Libraries")
    words = ui.words().replace("\u200b", "")
    notices = ["belong to their owners", "model-labelled", "Lesser General Public", "Pictogrammers"]
    for expected in (__version__, *notices, "The Figtree Project Authors", "OFL-1.1"):
        assert expected in words
    for credit in dependencies():
        assert f"{credit.name} {credit.version}" in words
