# For a tag such as v0.2.0: the commands, the wheels and the studio, in a draft of a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUST: "1.96.0"

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build the wheel, and on Linux the command too, against glibc 2.17
        uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: ${{ env.RUST }}
          target: ${{ matrix.target }}
          manylinux: "2014"
          args: --release --out wheels
          before-script-linux: cargo build --release --locked --target ${{ matrix.target }}
      - name: Build the command
        if: runner.os != 'Linux'
        run: cargo "+$RUST" build --release --locked --target "$TARGET"
      - name: Check that both draw the same figure
        run: |
          python -m pip install --no-index --find-links wheels gametree
          "target/$TARGET/release/gametree" draw coin-split n=10 --view compare -o command.pdf
          python -m gametree draw coin-split n=10 --view compare -o wheel.pdf
          cmp command.pdf wheel.pdf
      - name: Pack
        run: |
          name="gametree-$GITHUB_REF_NAME-$TARGET"
          mkdir dist "$name"
          cp wheels/*.whl dist
          cp -R README.md LICENSE-* docs examples "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/gametree.exe" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/gametree" "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  studio:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install "$RUST" --profile minimal --target wasm32-unknown-unknown
      - run: rustup run "$RUST" bindings/web/build
      - uses: actions/upload-artifact@v7
        with:
          name: studio
          path: out/gametree.html
          if-no-files-found: error

  release:
    needs: [native, studio]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        working-directory: dist
        run: |
          sha256sum -- * > ../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./* ../SHA256SUMS
