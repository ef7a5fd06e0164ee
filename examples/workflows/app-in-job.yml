# Starts the app on the runner, behind the model proxy, so that the pull request's code and its tool calls are tested.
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
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/redteam-action@v1
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        with:
          start: npm start
          target: http://127.0.0.1:3000/api/chat
          body: '{"message": "{{prompt}}", "session": "{{conversationId}}"}'
          model-proxy: https://api.openai.com/v1
          cases: |
            redteam.jsonl
            builtin:core
          # In an attack, a call of any other tool is a finding, unless the app's code refuses it with these words.
          allowed-tools: |
            search_*
            get_order
          tool-refusal: Not allowed
