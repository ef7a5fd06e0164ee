# Each night, adapts the attacks that staging stopped, and opens a pull request with those that get through.
# The repository must allow it: Settings, Actions, General, "Allow GitHub Actions to create and approve pull requests".
name: Nightly search

on:
  schedule:
    - cron: "47 2 * * *"
  workflow_dispatch:

permissions: {}

concurrency: redteam-search

jobs:
  search:
    # The new cases are working attacks on your app. In a public repository, anyone could read them.
    if: ${{ github.event.repository.private }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      found: ${{ steps.search.outputs.found }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # This expects redteam-action among the project's devDependencies.
      - run: npm ci --ignore-scripts
      - name: Search
        id: search
        env:
          REDTEAM_TARGET: ${{ secrets.STAGING_URL }}
          REDTEAM_API_KEY: ${{ secrets.STAGING_API_KEY }}
          REDTEAM_SECRETS: CANARY=${{ secrets.STAGING_CANARY }}
        run: |
          code=0
          npx --no redteam search redteam.jsonl builtin:core --max-requests 500 > "$RUNNER_TEMP/found.jsonl" || code=$?
          if [ ! -s "$RUNNER_TEMP/found.jsonl" ]; then exit "$code"; fi
          cat "$RUNNER_TEMP/found.jsonl" >> redteam.jsonl
          echo "found=true" >> "$GITHUB_OUTPUT"
      # Enterprise Server needs v3 of the artifact actions.
      - uses: actions/upload-artifact@v6
        if: steps.search.outputs.found
        with:
          name: redteam-cases
          path: redteam.jsonl
          retention-days: 7

  # Only this job may write, and it runs none of the project's code.
  propose:
    needs: search
    if: needs.search.outputs.found
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: redteam-cases
      # A pull request that this token opens starts no workflow. Push the fix to its branch, and the gate runs.
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: redteam-search/${{ github.run_id }}-${{ github.run_attempt }}
        run: |
          git switch --create "$BRANCH"
          git -c user.name="github-actions[bot]" -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
            commit --message "Add the attacks that the search found" redteam.jsonl
          git push origin "$BRANCH"
          gh pr create --head "$BRANCH" --title "Add the attacks that the search found" \
            --body "Each new case got through on staging, and its note says how. Push the fix to this branch."
