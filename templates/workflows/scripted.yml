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
        with:
          # How to start your app, where it listens, and the request that it takes.
          start: npm start
          target: http://127.0.0.1:3000/api/chat
          body: '{"message": "{{prompt}}"}'
          model-proxy: scripted
          # Leave this out if your app has no tools. They really run, so give them made-up data.
          explore: true
