# Pushing a tag such as v1.2.0 checks that commit and then moves v1 to it.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

concurrency: release

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - name: The bundle is what the source builds, and the tests pass
        run: .ci/run

  # A job of its own, so that no dependency's code runs beside a token that can write.
  move-tag:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - name: Move the major tag, never backwards
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          newest="$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9.]+$' | tail -n 1)"
          if [ "$newest" = "$GITHUB_REF_NAME" ]; then
            git tag --force "$major" HEAD
            git push --force origin "refs/tags/$major"
          else
            echo "$major stays where it is: $newest is newer."
          fi
