name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run format:check

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts

      # Here a failed download stops the run, where the project's scripts would look for the fallback.
      - name: Download the official Electron
        run: node node_modules/electron/install.js

      - name: Install the programs that the tests compare with (macOS)
        if: runner.os == 'macOS'
        run: |
          brew install tinyxml2 ffmpeg gifsicle
          echo "CPATH=$(brew --prefix)/include" >> "$GITHUB_ENV"
          echo "LIBRARY_PATH=$(brew --prefix)/lib" >> "$GITHUB_ENV"

      - name: Install the programs that the tests compare with (Windows)
        if: runner.os == 'Windows'
        id: msys
        uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: gcc:p tinyxml2:p ffmpeg:p gifsicle:p

      - name: Put them on the PATH (Windows)
        if: runner.os == 'Windows'
        env:
          MSYS_FOLDER: ${{ steps.msys.outputs.msys2-location }}
        run: |
          printf '%s\\ucrt64\\bin\n' "$MSYS_FOLDER" >> "$GITHUB_PATH"
          # The usual temporary folder has two names, a short and a long one, and tests compare paths.
          printf 'TEMP=%s\nTMP=%s\n' "$RUNNER_TEMP" "$RUNNER_TEMP" >> "$GITHUB_ENV"

      - name: Build the installers
        run: npm run dist -- --appimage

      - name: Test as root, which installs the system packages and the .deb
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" CI=true npm test

      - name: Test
        if: runner.os != 'Linux'
        run: npm test

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: keyreel-${{ runner.os }}
          path: dist/keyreel-*
          compression-level: 0
          if-no-files-found: error
