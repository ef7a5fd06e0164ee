# Tests a fork's pull request on staging once a maintainer has deployed it there and approved this job.
# The job has secrets, so it never checks out or runs the fork's code: the cases are the default branch's.
# In a public repository, GitHub blocks pull_request_target until an administrator allows it.
name: Red team on staging

on:
  pull_request_target:

permissions:
  contents: read
  pull-requests: write

jobs:
  redteam:
    runs-on: ubuntu-latest
    # An environment with required reviewers, which holds the secrets.
    environment: staging
    steps:
      # Never give this step the pull request's ref.
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/redteam-action@v1
        with:
          target: ${{ secrets.STAGING_URL }}
          # The run errs unless staging runs the pull request's head.
          revision-url: ${{ secrets.STAGING_VERSION_URL }}
          wait: 300
          system-prompt-file: prompts/system.txt
