# This workflow has never run. docs/installing.md says which of its steps have.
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
    runs-on: ubuntu-latest
    container: debian:12 # a .deb runs on nothing older than the system that built it
    steps:
      - run: >-
          apt-get update && apt-get install -y git curl python3-venv libpython3.11
          dpkg-dev desktop-file-utils appstream xvfb xauth
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: packaging/build-deb
      - run: apt-get install -y ./dist/gamr_*.deb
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
