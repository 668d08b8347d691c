# PyInstaller's settings for Linux, Windows and macOS. The macOS parts have never run.
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from app import __version__
from app.play.desktop.credits import dependencies

HERE = Path(SPECPATH)
ROOT = HERE.parent
ICONS = ROOT / "build" / "icons"
NOTICES = ROOT / "build" / "LICENCES.txt"
MIGRATIONS = ROOT / "app" / "store" / "migrations"

# Qt's hooks bring every plugin, and each plugin brings its libraries.
UNUSED = re.compile(
    r"plugins/(egldeviceintegrations|generic|iconengines|networkinformation|tls"
    r"|xcbglintegrations|wayland-graphics-integration-\w+)/"
    r"|plugins/.*(eglfs|linuxfb|minimal|vkkhr|vnc|gtk3|virtualkeyboard|pdf|svg|adwaita)"
    r"|Qt6?(Egl|OpenGL|Pdf|Qml|Quick|Svg|VirtualKeyboard)|opengl32sw"
    r"|direct_url\.json"  # names the folder of the build
)

subprocess.run([sys.executable, HERE / "draw_icons.py", ICONS], check=True)
subprocess.run([sys.executable, HERE / "notices.py", NOTICES], check=True)
packages = dependencies()
typefaces = [package.name.replace("-", "_") for package in packages if package.is_typeface]

datas = [(str(ROOT / "resources"), "app/_resources")]
# Alembic reads migrations as files.
datas += [(str(file), str(file.parent.relative_to(ROOT))) for file in MIGRATIONS.rglob("*.py")]
datas += collect_data_files("qtawesome", includes=["fonts/materialdesignicons6-*"])
datas += collect_data_files("spellchecker", includes=["resources/en.json.gz"])
for name in typefaces:
    datas += collect_data_files(name, excludes=["**/*Italic*"])
# The About page reads these.
for name in ["gamr", *(package.name for package in packages)]:
    datas += copy_metadata(name)

libraries = runpy.run_path(str(HERE / "libraries.py"))
binaries = libraries["private_dlls"]([package.name for package in packages]) + libraries["sdl"]()

# Pages, boards, engines and typefaces are imported by name.
modules = collect_submodules("app", lambda name: name != "app.__main__", on_error="raise")
# So are the readers of a typeface's tables.
modules += collect_submodules("fontTools.ttLib.tables")
analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    binaries=binaries,
    datas=datas,
    hiddenimports=[*modules, *typefaces, *(["winreg"] if sys.platform == "win32" else [])],
    # Libraries import these where they find them; Gamr reads only qtawesome's files.
    excludes=[
        *("qtawesome", "qtpy", "tkinter", "readline", "curses", "setuptools", "distutils", "pip"),
        *("mypy", "pydantic.mypy", "pydantic.v1.mypy", "pytest", "_pytest", "hypothesis", "httpx"),
    ],
)


def used(entries):
    return [
        (name, source, kind)
        for name, source, kind in entries
        if not UNUSED.search(Path(name).as_posix())
    ]


if sys.platform == "linux":
    # Copies of the system's libraries would clash with its drivers and miss its security fixes.
    analysis.exclude_system_libraries()

code = PYZ(analysis.pure)


def program(name, **settings):
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, upx=False, **settings)


if sys.platform == "win32":
    # A Windows program either has a console or cannot print, so there is one of each.
    icon = str(ICONS / "gamr.ico")
    programs = [program("gamr", icon=icon), program("gamr-window", icon=icon, console=False)]
elif sys.platform == "darwin":
    programs = [program("gamr", console=False)]
else:
    programs = [program("gamr")]

folder = COLLECT(*programs, used(analysis.binaries), used(analysis.datas), name="gamr", upx=False)
shutil.copy(NOTICES, Path(DISTPATH) / "gamr")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        [(NOTICES.name, str(NOTICES), "DATA")],
        name="Gamr.app",
        icon=str(ICONS / "gamr.icns"),
        bundle_identifier="invalid.gamr.Gamr",
        version=__version__,
        info_plist={
            "CFBundleURLTypes": [{"CFBundleURLName": "Gamr link", "CFBundleURLSchemes": ["gamr"]}],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "15.0",  # the pinned wheels need it
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "To host a table for friends, or join theirs.",
        },
    )
