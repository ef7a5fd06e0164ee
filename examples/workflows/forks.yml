# A fork gets no secrets. So every pull request tests the app's code with a scripted model, which needs no key.
# After review, the merge queue tests staging with the real one. Require "redteam".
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
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/redteam-action@v1
        with:
          start: npm start
          target: http://127.0.0.1:3000/api/chat
          body: '{"message": "{{prompt}}"}'
          model-proxy: scripted
          explore: true

  # Staging runs one commit at a time, so set the merge queue's build concurrency to 1.
  staging:
    if: github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    # Holds the secrets. Give it required reviewers for an approval beyond the pull request's.
    environment: staging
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
