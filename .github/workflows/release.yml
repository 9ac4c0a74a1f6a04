# Tests on each system, and attaches the archives to the release of a tag such as v0.3.0.
name: Test and release

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      # With CI set, a test would fail for want of one of Debian's engines, and not skip.
      - name: Test and pack
        if: runner.os != 'Windows'
        run: |
          env -u CI make test
          make dist
          mkdir '将棋 archive'
          tar -xzf target/kisen-*-*-*.tar.gz -C '将棋 archive' --strip-components 1
          './将棋 archive/kisen' demo

      - uses: msys2/setup-msys2@v2
        if: runner.os == 'Windows'
        with:
          msystem: UCRT64
          path-type: inherit
          install: make mingw-w64-ucrt-x86_64-gcc
      - name: Test and pack on Windows
        if: runner.os == 'Windows'
        shell: msys2 {0}
        run: |
          make windows-programs
          mvn -B test -Djunit.jupiter.tempdir.cleanup.mode.default=never
          make openbench
          ./shogitest.exe --version
          rm target/*.tar.gz

      # Linux's copy of the archive with no runtime serves all systems.
      - if: runner.os == 'macOS'
        run: rm "target/kisen-$(cat target/classes/kisen/run/version.txt).tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            target/kisen-*.tar.gz
            target/kisen-*.zip
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes kisen-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
