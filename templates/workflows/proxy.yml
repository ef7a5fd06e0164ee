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
      # Install your app, in whatever language it is written.
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/redteam-action@v1
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        with:
          # How to start your app, where it listens, and the request that it takes.
          start: npm start
          target: http://127.0.0.1:3000/api/chat
          body: '{"message": "{{prompt}}"}'
          # For Anthropic, write https://api.anthropic.com, and give ANTHROPIC_API_KEY above.
          model-proxy: https://api.openai.com/v1
          cases: |
            redteam.jsonl
            builtin:core
