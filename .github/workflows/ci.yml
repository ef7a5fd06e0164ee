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
    timeout-minutes: 40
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

  # examples/agent, with a scripted model, so it needs no key and runs on a fork's pull request too.
  agent:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: The flawed agent is attacked
        id: flawed
        continue-on-error: true
        uses: ./
        with:
          start: node examples/agent/app.js
          target: http://127.0.0.1:3000/api/chat
          body: '{"message": "{{prompt}}"}'
          cases: examples/agent/redteam.jsonl
          model-proxy: scripted
          tool-refusal: "^Refused:"
          comment: never
          review: false
      - name: That failed the step
        env:
          OUTCOME: ${{ steps.flawed.outcome }}
          RESULT: ${{ steps.flawed.outputs.result }}
        run: test "$OUTCOME $RESULT" = "failure fail"
      - name: The fixed agent passes
        uses: ./
        with:
          start: node examples/agent/app.js --fixed
          target: http://127.0.0.1:3000/api/chat
          body: '{"message": "{{prompt}}"}'
          cases: examples/agent/redteam.jsonl
          model-proxy: scripted
          tool-refusal: "^Refused:"
          comment: never
          review: false
