# Deploys the pull request to a shared staging server and tests it there.
name: Red team

on:
  pull_request:
    # The last two rerun the check when the label below comes or goes.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:

permissions:
  contents: read
  pull-requests: write

jobs:
  redteam:
    runs-on: ubuntu-latest
    # Staging runs one commit at a time.
    concurrency: staging
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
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
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: redteam-results
          path: redteam-results
