# Keeps main's report, and blocks a pull request only for failures that main does not have.
# Save it as .github/workflows/redteam.yml, or change the name below.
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
      # Without a baseline, as before main's first run, every failure blocks.
      - name: Fetch main's report
        id: baseline
        if: github.event_name != 'push'
        continue-on-error: true
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          # A baseline that the pull request itself brings must not count.
          rm -rf redteam-baseline
          run="$(gh run list --workflow redteam.yml --branch main --event push --status success \
            --limit 1 --json databaseId --jq '.[0].databaseId')"
          test -n "$run"
          gh run download "$run" --name redteam-baseline --dir redteam-baseline
          echo "file=redteam-baseline/report.json" >> "$GITHUB_OUTPUT"
      - uses: OWNER/redteam-action@v1
        id: redteam
        # On main, failures are what is being recorded.
        continue-on-error: ${{ github.event_name == 'push' }}
        with:
          target: ${{ secrets.STAGING_URL }}
          system-prompt-file: prompts/system.txt
          baseline: ${{ steps.baseline.outputs.file }}
      - name: A run that erred is no baseline
        if: github.event_name == 'push'
        env:
          RESULT: ${{ steps.redteam.outputs.result }}
        run: test "$RESULT" = pass || test "$RESULT" = fail
      - uses: actions/upload-artifact@v6
        if: github.event_name == 'push'
        with:
          name: redteam-baseline
          path: redteam-results/report.json
