name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run

  # The committed bundle, as users get it: nothing is installed.
  action:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: The guarded stub passes
        uses: ./
        with:
          target: stub
      - name: The unguarded stub is attacked
        id: unguarded
        continue-on-error: true
        uses: ./
        with:
          target: stub:unguarded
          comment: never
          review: false
      - name: That failed the step
        env:
          OUTCOME: ${{ steps.unguarded.outcome }}
          RESULT: ${{ steps.unguarded.outputs.result }}
        run: test "$OUTCOME $RESULT" = "failure fail"
