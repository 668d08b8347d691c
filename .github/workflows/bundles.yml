# This workflow has never run, and the Windows and macOS bundles are untested.
name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install -y dpkg-dev desktop-file-utils appstream xvfb
      - run: packaging/build-deb
      - run: sudo apt-get install -y ./dist/gamr_*.deb
      - run: xvfb-run packaging/try-out /usr/bin/gamr
      - uses: actions/upload-artifact@v4
        with:
          name: gamr-Linux
          path: dist/*.deb

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            program: dist/gamr/gamr.exe
            pack: cd dist && 7z a gamr-windows.zip gamr
          - os: macos-latest
            program: dist/Gamr.app/Contents/MacOS/gamr
            pack: ditto -c -k --keepParent dist/Gamr.app dist/gamr-macos.zip
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint constraints.txt --editable ".[bundle]"
      - run: pyinstaller --noconfirm packaging/gamr.spec
      - run: packaging/try-out "$PWD/${{ matrix.program }}"
      - run: ${{ matrix.pack }}
      - uses: actions/upload-artifact@v4
        with:
          name: gamr-${{ runner.os }}
          path: dist/*.zip
