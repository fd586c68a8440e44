# Tests every push. A tag vVERSION also builds the installers and drafts a release. See docs/releasing.md.
name: Sandtable

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Fetch the test corpus
        env:
          CORPUS_URL: ${{ vars.CORPUS_URL }}
        run: |
          if [ -z "$CORPUS_URL" ]; then
            echo "::error::The repository variable CORPUS_URL is not set. Set it to the address of a .tar.gz of the test corpus, as docs/releasing.md says."
            exit 1
          fi
          mkdir -p ../shared
          curl --fail --location --silent --show-error --globoff --url "$CORPUS_URL" | tar -xz -C ../shared corpus
      - name: Run the checks
        run: ./sandtable test
      - name: Record a match
        run: ./sandtable play sample-project --headless --ticks 3600 --record target/linux.replay
      - uses: actions/upload-artifact@v4
        with:
          name: replay
          path: target/linux.replay
          if-no-files-found: error

  # The runners for Windows and macOS have no Vulkan driver, so nothing here draws.
  system:
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: linux-x64, sandtable: ./sandtable }
          - { runner: windows-2022, target: windows-x64, sandtable: ./sandtable.cmd }
          - { runner: macos-15, target: macos-arm64, sandtable: ./sandtable }
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      SANDTABLE: ${{ matrix.sandtable }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - uses: actions/download-artifact@v4
        with:
          name: replay
          path: target
      - name: Test the simulation
        if: runner.os != 'Linux'
        run: mvn --batch-mode --no-transfer-progress --projects engine-runtime '-Dtest=**/sim/*Test,**/nav/*Test' test
      - name: Check the sample, and verify the match that Linux recorded
        run: |
          "$SANDTABLE" check sample-project
          "$SANDTABLE" replay target/linux.replay --project sample-project --headless
      - name: Package the sample, and verify the match in that game
        run: |
          launcher=$("$SANDTABLE" package sample-project --target "$TARGET" --out target/game --json | jq --join-output .launcher)
          "$launcher" --replay target/linux.replay --headless

      - name: Build the installers
        if: github.ref_type == 'tag'
        run: |
          "$SANDTABLE" installer --out target/release
      - name: Trim the game runtime of every target
        if: github.ref_type == 'tag' && runner.os == 'Linux'
        run: |
          for target in linux-x64 linux-arm64 windows-x64 macos-arm64; do
            ./sandtable runtime --target "$target" --out "target/runtime-$target"
            tar -czf "target/release/runtime-$target.tar.gz" -C target "runtime-$target"
          done
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: release-${{ matrix.target }}
          path: target/release
          if-no-files-found: error
          compression-level: 0

  release:
    needs: system
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
          path: release
      - name: Draft the release
        working-directory: release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if [ ! -e "sandtable-${GITHUB_REF_NAME#v}-linux-x64.tar.gz" ]; then
            echo "::error::The tag is not v followed by the version in pom.xml. Correct one of them."
            exit 1
          fi
          sha256sum -- * >../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./* ../SHA256SUMS
