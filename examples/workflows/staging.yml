# Deploys the pull request to a shared staging server and tests it there.
name: Red team

on:
  pull_request:
    # The last two rerun the check when the label below comes or goes.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:

permissions:
  actions: read
  contents: read
  pull-requests: write

jobs:
  redteam:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Staging runs one commit at a time. A concurrency group would cancel the check of all but one waiting job.
      - name: Wait for earlier runs
        shell: bash
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          while true; do
            earlier="$(gh run list --workflow "$GITHUB_WORKFLOW" --status in_progress --limit 100 \
              --json databaseId --jq "any(.databaseId < $GITHUB_RUN_ID)")"
            test "$earlier" = true || break
            sleep 20
          done
      - run: ./scripts/deploy-staging.sh # Your own deployment.
      - uses: OWNER/redteam-action@v1
        with:
          target: ${{ secrets.STAGING_URL }}
          api-key: ${{ secrets.STAGING_API_KEY }}
          # Waits until staging reports this commit, and errs if that changes during the run.
          revision-url: ${{ secrets.STAGING_VERSION_URL }}
          wait: 300
          cases: |
            redteam.jsonl
            builtin:core
          secrets: CANARY=${{ secrets.STAGING_CANARY }}
          system-prompt-file: prompts/system.txt
          protect-cases: ${{ !contains(github.event.pull_request.labels.*.name, 'cases-reviewed') }}
      # Enterprise Server needs v3 of the artifact actions.
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: redteam-results
          path: redteam-results
