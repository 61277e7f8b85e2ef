name: Build

on:
  push:
    branches: [main]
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
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - uses: actions/setup-node@v7
        if: runner.os == 'Linux'
        with:
          node-version: 26
      - name: Test on Linux
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test on macOS
        if: runner.os == 'macOS'
        run: ./mvnw --batch-mode --no-transfer-progress verify
      - name: Test on Windows
        if: runner.os == 'Windows'
        shell: cmd
        run: .\mvnw.cmd --batch-mode --no-transfer-progress verify
      - name: Package
        run: ./mvnw --batch-mode --no-transfer-progress -Pdist -DskipTests package
      - uses: actions/upload-artifact@v7
        with:
          name: bloomscope-${{ matrix.os }}
          if-no-files-found: error
          path: |
            target/bloomscope.jar
            target/dist/*.tar.gz
            target/dist/*.zip
            target/dist/*.deb
            target/dist/*.dmg
            target/dist/*.exe
