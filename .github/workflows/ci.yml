name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  rules:
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu, windows, macos]
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: ${{ matrix.python }}
      - run: uv run --frozen pytest tests/game/simulation tests/game/replay/test_pinned.py
      - run: uv run --frozen python scripts/checksums.py > checksums.txt
      - uses: actions/upload-artifact@v6
        with:
          name: checksums-${{ matrix.system }}-${{ matrix.python }}
          path: checksums.txt

  same-run-everywhere:
    needs: rules
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: checksums-*
      - run: diff --strip-trailing-cr --from-file ./*/checksums.txt

  bundle:
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu, windows, macos]
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.13"
      - run: bash scripts/bundle
      - run: dist/warpbrood/warpbrood sim --pilot expert --ticks 600 --mod ricochet
      - run: dist/warpbrood/warpbrood doctor | tee doctor.txt && grep 'gamepads  *none' doctor.txt
      # An artifact would lose the executable bit and the links, which tar keeps.
      - run: tar -czf warpbrood-${{ matrix.system }}.tar.gz -C dist .
      - uses: actions/upload-artifact@v6
        with:
          name: warpbrood-${{ matrix.system }}
          path: warpbrood-${{ matrix.system }}.tar.gz
