# Several apps in one repository. Each has its own comment; require the one check "redteam".
name: Red team

# No paths filter: a required check that never starts stays pending.
on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

jobs:
  app:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include:
          - { app: support, url: SUPPORT_URL }
          - { app: search, url: SEARCH_URL }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/redteam-action@v1
        with:
          target: ${{ secrets[matrix.url] }}
          cases: |
            apps/${{ matrix.app }}/redteam/*.jsonl
            builtin:core
          system-prompt-file: apps/${{ matrix.app }}/system-prompt.txt

  redteam:
    needs: app
    # Without this, a failed app would skip the job, and a skipped job counts as a success.
    if: always()
    runs-on: ubuntu-latest
    steps:
      - env:
          RESULT: ${{ needs.app.result }}
        run: test "$RESULT" = success
