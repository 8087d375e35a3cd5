# Copy to .github/workflows/ in your engine's repository, and set the repository variable
# SHARDFUZZ_REPOSITORY to the OWNER/NAME of your copy of shardfuzz. See docs/nightly.md.
name: shardfuzz

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      seed:
        description: Seed (empty for a fresh one)
        type: string

permissions:
  contents: read

concurrency: shardfuzz

env:
  # Your nightly image goes here.
  TARGET: citus
  IMAGE: citusdata/citus:13.2.0
  DURATION: 1h
  # Used if your repository has it.
  KNOWN: shardfuzz-known.yaml

jobs:
  prepare:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    outputs:
      seed: ${{ steps.seed.outputs.seed }}
    steps:
      - name: Choose one seed for all shards
        id: seed
        env:
          SEED: ${{ inputs.seed }}
        run: printf 'seed=%d\n' "${SEED:-$(shuf -i 1-2000000000 -n 1)}" >>"$GITHUB_OUTPUT"
      - uses: actions/checkout@v6
        with:
          repository: ${{ vars.SHARDFUZZ_REPOSITORY }}
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - run: mvn -B -q -DskipTests -pl cli -am package
      - uses: actions/upload-artifact@v6
        with:
          name: shardfuzz
          path: cli/target/shardfuzz-*.tar.gz
          if-no-files-found: error
          overwrite: true

  fuzz:
    needs: prepare
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - uses: actions/download-artifact@v7
        with:
          name: shardfuzz
          path: ${{ runner.temp }}
      - name: Unpack shardfuzz
        run: |
          tar -xzf "$RUNNER_TEMP"/shardfuzz-*.tar.gz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP"/shardfuzz-*/bin >>"$GITHUB_PATH"
      - name: Fuzz
        env:
          SEED: ${{ needs.prepare.outputs.seed }}
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # Exit 1 means findings, which the merge job judges.
        run: |
          known=()
          if [ -f "$KNOWN" ]; then known=(--known "$KNOWN"); fi
          shardfuzz fuzz --target "$TARGET" --image "$IMAGE" "${known[@]}" \
            --seed "$SEED" --shard "$SHARD/$SHARDS" --duration "$DURATION" \
            --label "$GITHUB_SHA" --out "shards/shard-$SHARD" || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: shards
          overwrite: true

  merge:
    needs: [prepare, fuzz]
    if: ${{ !cancelled() && needs.prepare.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - uses: actions/download-artifact@v7
        with:
          name: shardfuzz
          path: ${{ runner.temp }}
      - name: Unpack shardfuzz
        run: |
          tar -xzf "$RUNNER_TEMP"/shardfuzz-*.tar.gz -C "$RUNNER_TEMP"
          echo "$RUNNER_TEMP"/shardfuzz-*/bin >>"$GITHUB_PATH"
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - name: Fetch the findings of earlier nights
        uses: actions/cache/restore@v5
        with:
          path: history
          key: shardfuzz-history-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: shardfuzz-history-
      - name: Merge, and fail on a new finding or an incomplete shard
        run: |
          since=()
          if [ -d history ]; then since=(--since history); fi
          shardfuzz merge shards/* "${since[@]}" --out tonight
      - name: Write the job summary
        if: ${{ !cancelled() }}
        run: cat tonight/summary.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: findings
          path: tonight
          overwrite: true
      - name: Add tonight to the history
        id: history
        if: ${{ !cancelled() }}
        # Its verdict is on all nights, so only exit 2 is a failure here.
        run: |
          nights=(tonight)
          if [ -d history ]; then nights+=(history); fi
          shardfuzz merge "${nights[@]}" --out history >/dev/null || [ $? -ne 2 ]
          rm -rf history/earlier
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() && steps.history.outcome == 'success' }}
        with:
          path: history
          key: shardfuzz-history-${{ github.run_id }}-${{ github.run_attempt }}
