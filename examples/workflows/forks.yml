# A fork gets no secrets. So every pull request is tested against the app started in the job,
# and again on staging in the merge queue, after review. Require "redteam".
name: Red team

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

jobs:
  local:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Your app, with a local model, since there is no key for a hosted one.
      - run: docker compose up --detach
      - uses: OWNER/redteam-action@v1
        with:
          target: http://127.0.0.1:3000/v1/chat/completions
          wait: 300
          system-prompt-file: prompts/system.txt

  staging:
    if: github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    # Holds the secrets. Give it required reviewers for an approval beyond the pull request's.
    environment: staging
    concurrency: staging
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: ./scripts/deploy-staging.sh # Your own deployment.
      - uses: OWNER/redteam-action@v1
        with:
          target: ${{ secrets.STAGING_URL }}
          revision-url: ${{ secrets.STAGING_VERSION_URL }}
          wait: 300
          system-prompt-file: prompts/system.txt

  redteam:
    needs: [local, staging]
    # A skipped job counts as a success, so this one always runs and asks that one of the two did pass.
    if: always()
    runs-on: ubuntu-latest
    steps:
      - env:
          LOCAL: ${{ needs.local.result }}
          STAGING: ${{ needs.staging.result }}
        run: test "$LOCAL" = success || test "$STAGING" = success
