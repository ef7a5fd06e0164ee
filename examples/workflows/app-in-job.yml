# Starts the app on the runner, so that what is tested is always the pull request's code.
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
    env:
      # A made-up value that the app is to treat as its secret.
      CANARY: plum-harbour-7391-quartz
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - name: Start the app
        env:
          ADMIN_KEY: ${{ env.CANARY }}
          MODEL_API_KEY: ${{ secrets.MODEL_API_KEY }}
        run: npm start > "$RUNNER_TEMP/app.log" 2>&1 &
      - uses: OWNER/redteam-action@v1
        with:
          target: http://127.0.0.1:3000/chat
          wait: 60
          body: '{"message": "{{prompt}}", "session": "{{conversationId}}"}'
          secrets: ADMIN_KEY=${{ env.CANARY }}
          system-prompt-file: prompts/system.txt
