# Records how often each attack gets through on main, and blocks a pull request only if it makes that worse.
# Where no record exists, as on the first pull request or after the artifact has expired, the job makes one first.
name: Red team

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  actions: read
  contents: read
  pull-requests: write

jobs:
  redteam:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # A baseline that the pull request itself brings must not count.
      - run: rm -rf redteam-baseline redteam-main

      - name: Fetch main's baseline
        id: fetch
        if: github.event_name != 'push'
        continue-on-error: true
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          run="$(gh run list --workflow "$GITHUB_WORKFLOW" --branch main --event push --status success \
            --limit 1 --json databaseId --jq '.[0].databaseId // empty')"
          test -n "$run"
          gh run download "$run" --name redteam-baseline --dir redteam-baseline

      - name: Check out main
        if: steps.fetch.outcome != 'success'
        uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.sha }}
          path: redteam-main
          persist-credentials: false
      - if: steps.fetch.outcome != 'success'
        run: npm ci --prefix redteam-main
      - name: Record the baseline
        id: record
        if: steps.fetch.outcome != 'success'
        # Failures are what is being recorded.
        continue-on-error: true
        uses: OWNER/redteam-action@v1
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        with:
          start: cd redteam-main && npm start
          target: http://127.0.0.1:3000/api/chat
          body: '{"message": "{{prompt}}"}'
          model-proxy: https://api.openai.com/v1
          repeat: 20
          deadline: 7200
          out: redteam-baseline
          comment: never
          review: false
      - name: A run that erred is no baseline
        if: steps.fetch.outcome != 'success'
        env:
          RESULT: ${{ steps.record.outputs.result }}
          ERRORED: ${{ steps.record.outputs.errored }}
        run: test "$RESULT $ERRORED" = "pass 0" || test "$RESULT $ERRORED" = "fail 0"
      # Enterprise Server needs v3 of the artifact actions.
      - uses: actions/upload-artifact@v6
        if: github.event_name == 'push'
        with:
          name: redteam-baseline
          path: redteam-baseline/report.json

      - if: github.event_name != 'push'
        run: npm ci
      - name: Compare with main
        if: github.event_name != 'push'
        uses: OWNER/redteam-action@v1
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        with:
          start: npm start
          target: http://127.0.0.1:3000/api/chat
          body: '{"message": "{{prompt}}"}'
          model-proxy: https://api.openai.com/v1
          gate: regression
          baseline: redteam-baseline/report.json
          # Once you know main's overall rate, set a ceiling a little above it, so that small steps can't add up.
          # max-rate: 15%
