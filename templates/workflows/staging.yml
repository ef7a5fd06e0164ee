name: Red team
on:
  pull_request:
  merge_group:
permissions:
  contents: read
  pull-requests: write
jobs:
  redteam:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/redteam-action@v1
        with:
          # An OpenAI-style chat URL. For other apps, set `api`, or `body` and `reply-path`.
          target: ${{ secrets.STAGING_URL }}
          api-key: ${{ secrets.STAGING_API_KEY }}
          cases: |
            redteam.jsonl
            builtin:core
          # A made-up value that you have put in staging's system prompt.
          secrets: |
            CANARY=${{ secrets.STAGING_CANARY }}
