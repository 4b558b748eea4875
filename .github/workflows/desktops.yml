# Builds Pong for the three desktops, and plays its replay on each. This file has not been run.
name: desktops

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates gcc-mingw-w64-x86-64-win32
      - uses: actions/checkout@v4
      - name: Build the package, and Pong for Linux and Windows
        run: |
          ./dev build
          build/pawl build examples/pong -o out
          build/pawl build examples/pong --target windows -o out
          ./dev package
          cp build/pawl_*.deb out
      - name: Record a replay, and play it
        run: |
          build/pawl run examples/pong --headless --steps 600 --record out/pong.replay --hash >out/hash.txt
          out/pong --headless --replay out/pong.replay --hash | diff - out/hash.txt
      - name: Make and build a game with the installed package
        run: |
          apt-get install -y ./out/pawl_*.deb
          cd "$(mktemp -d)"
          pawl new g && pawl run g --headless --screenshot g.png && pawl build g
      - uses: actions/upload-artifact@v4
        with: {name: linux-and-windows, path: out}

  # Pawl's own program does not run on Windows, so this plays the .exe that Linux built.
  windows:
    needs: linux
    runs-on: windows-latest
    steps:
      - uses: actions/download-artifact@v4
        with: {name: linux-and-windows}
      - run: ./pong.exe --headless --replay pong.replay --hash | diff - hash.txt

  macos:
    needs: linux
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: linux-and-windows, path: from-linux}
      - name: Build Pawl
        run: |
          brew install ninja sdl2 xxhash mesa && brew install --cask font-inter
          git clone --depth 1 https://github.com/nothings/stb ../stb
          cmake -B build -G Ninja -DPAWL_TESTS=OFF -DCMAKE_INCLUDE_PATH="$PWD/../stb"
          cmake --build build
      - name: Build Pong, and play the replay
        run: |
          build/pawl build examples/pong -o out
          packaging/finish-app.sh out/pong.app
          out/pong.app/Contents/MacOS/game --headless --replay from-linux/pong.replay --hash |
            diff - from-linux/hash.txt
          ditto -c -k --keepParent out/pong.app pong-macos.zip
      - uses: actions/upload-artifact@v4
        with: {name: macos, path: pong-macos.zip}
