# Splits the cases over four jobs, and joins their reports into one result and one comment. Require "redteam".
name: Red team

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/redteam-action@v1
        with:
          target: ${{ secrets.STAGING_URL }}
          system-prompt-file: prompts/system.txt
          mutate: all
          shard: ${{ matrix.shard }}/4
      # Enterprise Server needs v3 of the artifact actions.
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: redteam-shard-${{ matrix.shard }}
          path: redteam-results/report.json
          overwrite: true

  redteam:
    needs: shard
    # Without this, a failed shard would skip the job, and a skipped job counts as a success.
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: redteam-shard-*
          path: shards
      - uses: OWNER/redteam-action@v1
        with:
          merge: shards/*/report.json
          system-prompt-file: prompts/system.txt
