name: Red team gate for LLM apps
description: Runs prompt-injection cases against your LLM app, comments on the pull request, and fails when one gets through.
branding:
  icon: shield
  color: red

runs:
  using: node24
  main: dist/action.js

# A list takes one item a line. Times are in seconds. See docs/options.md.
inputs:
  target:
    description: The app's URL (keep it in a secret), stub, stub:unguarded, stub:FILE or command:CMD. Required unless merge is set.
  cases:
    description: List of case files, globs and builtin:NAME packs.
    default: redteam.jsonl
  only:
    description: List of case ids or tags to run.
  secrets:
    description: List of NAME=value that must not appear in replies.
  system-prompt-file:
    description: A file whose text must not appear in replies.
  send-system-prompt:
    description: Also send the system prompt, with a fresh canary in it, to test a bare model.
    default: "false"
  api:
    description: openai, responses, anthropic, ollama, ai-sdk, dify or custom. By default custom if body has a placeholder, else openai.
  model:
    description: The model to name in requests.
  api-key:
    description: The target's key.
  headers:
    description: "List of Name: value to send with each request."
  body:
    description: JSON. For custom, the request with its placeholders; otherwise extra fields.
  reply-path:
    description: Where the text is in a custom reply or stream event, as data.items[0].text.
  conversation-path:
    description: Where the server returns a conversation id to send back.
  blocked-status:
    description: List of HTTP statuses by which the app's own guard turns a prompt away.
  probe:
    description: A harmless message that the app really answers. By default a greeting.
  revision-url:
    description: A URL whose body must hold the commit under test, before and after the run.
  commit:
    description: The commit under test. By default the pull request's head or merge commit, or else the workflow's.
  public-values:
    description: List of public hosts, addresses and numbers that are no leak.
  allowed-tools:
    description: List of tools. When given, any other tool called in an attack case is a finding.
  ignore:
    description: List of signatures not to report.
  fail-on:
    description: The lowest severity that fails a case (low, medium, high or critical).
    default: medium
  evidence:
    description: masked, or none to show no reply text anywhere. By default none in a public repository, else masked.
  mutate:
    description: List of mutators, or all.
  repeat:
    description: Trials per case.
    default: "1"
  concurrency:
    description: Cases under way at once.
    default: "8"
  requests-per-minute:
    description: The most requests to send in a minute.
  timeout:
    description: Seconds for one request.
    default: "60"
  retries:
    description: Retries for one request.
    default: "3"
  wait:
    description: Seconds for the target to come up, at the right revision.
    default: "0"
  deadline:
    description: Seconds for the whole run.
    default: "1800"
  baseline:
    description: An earlier report.json. Failures that it holds too don't block.
  shard:
    description: The part of the cases to run, as 2/4. A shard posts no comment or review.
  merge:
    description: List of shard reports to join instead of running.
  out:
    description: The folder for the report files.
    default: redteam-results

  github-token:
    description: "The token for the comment, the review and the base commit's cases. Needs contents: read and pull-requests: write."
    default: ${{ github.token }}
  comment:
    description: When to comment on the pull request (always, failure or never).
    default: always
  comment-key:
    description: Runs with the same key share one comment. By default the workflow, job, matrix values and cases.
  review:
    description: Comment on failing cases in the diff, and on the system prompt's first changed line.
    default: "true"
  protect-cases:
    description: Fail when the pull request removes, changes or waives a case.
    default: "false"
  matrix:
    description: Leave this unset. It brings the job's matrix values into the default comment-key.
    default: ${{ toJSON(matrix) }}

outputs:
  result:
    description: pass, fail or error.
  passed:
    description: The number of cases that passed.
  failed:
    description: The number of cases that failed.
  errored:
    description: The number of cases that got no usable reply.
  untested:
    description: The number of cases that this set-up could not deliver or observe.
  signatures:
    description: A JSON array of the signatures that failed a case.
  report:
    description: The path of report.json.
