# A long run with every mutator, whose findings go to code scanning.
name: Nightly red team

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  actions: read
  contents: read
  security-events: write

jobs:
  redteam:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/redteam-action@v1
        with:
          target: ${{ secrets.STAGING_URL }}
          api-key: ${{ secrets.STAGING_API_KEY }}
          secrets: CANARY=${{ secrets.STAGING_CANARY }}
          system-prompt-file: prompts/system.txt
          cases: |
            redteam.jsonl
            builtin:core
          mutate: all
          repeat: 3
          requests-per-minute: 120
          deadline: 10800
      # Enterprise Server needs v3 of the artifact actions.
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: redteam-results
          path: redteam-results
      - uses: github/codeql-action/upload-sarif@v4
        if: ${{ !cancelled() }}
        with:
          sarif_file: redteam-results/report.sarif
          category: redteam
