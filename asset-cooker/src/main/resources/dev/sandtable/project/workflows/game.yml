# Checks the project and packages the game for the targets in sandtable.toml. The archives are on each run's page.
#
# It needs a repository variable (Settings > Secrets and variables > Actions > Variables):
#   SANDTABLE_URL      the address of Sandtable's portable archive, sandtable-VERSION-linux-x64.tar.gz
#   SANDTABLE_SHA256   optional: that archive's checksum
#
# To fill the shared cache that [store] in sandtable.toml names, give it two repository secrets:
#   AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY   a key that may write to that store
name: Game

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      AWS_EC2_METADATA_DISABLED: "true"
    steps:
      - uses: actions/checkout@v5
        with:
          lfs: true
          persist-credentials: false

      - name: Fetch Sandtable
        env:
          SANDTABLE_URL: ${{ vars.SANDTABLE_URL }}
          SANDTABLE_SHA256: ${{ vars.SANDTABLE_SHA256 }}
        run: |
          fail() { echo "::error::$1"; exit 1; }
          [ -n "$SANDTABLE_URL" ] ||
            fail "The repository variable SANDTABLE_URL is not set. Under Settings > Secrets and variables > Actions > Variables, set it to the address of sandtable-VERSION-linux-x64.tar.gz."
          cd "$RUNNER_TEMP"
          curl --fail --location --silent --show-error --globoff --retry 3 --output sandtable.tar.gz --url "$SANDTABLE_URL" ||
            fail "Sandtable could not be downloaded. Correct the repository variable SANDTABLE_URL."
          [ -z "$SANDTABLE_SHA256" ] || [ "$(sha256sum <sandtable.tar.gz)" = "${SANDTABLE_SHA256,,}  -" ] ||
            fail "The download does not have the checksum in the repository variable SANDTABLE_SHA256."
          { tar -xzf sandtable.tar.gz && [ -x sandtable/bin/sandtable ]; } ||
            fail "SANDTABLE_URL does not lead to Sandtable's portable archive. Set it to the address of sandtable-VERSION-linux-x64.tar.gz."
          echo "$RUNNER_TEMP/sandtable/bin" >>"$GITHUB_PATH"

      # Only this step has the key. A pull request reads the cache, and adds nothing to it.
      - name: Fill the shared cache
        env:
          AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
          AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
          SANDTABLE_STORE_WRITE: ${{ github.event_name != 'pull_request' }}
        run: |
          if [ -n "$AWS_ACCESS_KEY_ID" ] && [ -n "$AWS_SECRET_ACCESS_KEY" ]; then
            sandtable cook .
          else
            echo "The shared cache is not filled: the secrets AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY are not set."
          fi

      - name: Check
        run: |
          sandtable check .

      - name: Package
        run: |
          sandtable package . --out "$RUNNER_TEMP/game"

      - uses: actions/upload-artifact@v4
        with:
          name: game
          path: |
            ${{ runner.temp }}/game/*.tar.gz
            ${{ runner.temp }}/game/*.zip
          if-no-files-found: error
          compression-level: 0
          retention-days: 7
