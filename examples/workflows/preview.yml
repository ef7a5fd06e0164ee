# Tests a deployment that is made for each pull request.
name: Red team

on:
  pull_request:
  merge_group:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: redteam-${{ github.ref }}
  cancel-in-progress: true

jobs:
  redteam:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # In the same job, because GitHub drops a masked value from a job's outputs.
      - id: deploy
        env:
          DEPLOY_TOKEN: ${{ secrets.DEPLOY_TOKEN }}
        run: |
          url="$(./scripts/deploy-preview.sh)" # Your own deployment, which prints its address.
          echo "::add-mask::$url"
          echo "url=$url" >> "$GITHUB_OUTPUT"
      - uses: OWNER/redteam-action@v1
        with:
          target: ${{ steps.deploy.outputs.url }}/api/chat
          revision-url: ${{ steps.deploy.outputs.url }}/api/version
          wait: 300
          api: ai-sdk
          headers: "X-Preview-Access: ${{ secrets.PREVIEW_ACCESS }}"
          system-prompt-file: prompts/system.txt
