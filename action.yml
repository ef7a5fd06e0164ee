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
  # Made from src/config/options.ts by npm run bundle.
  target:
    description: "The app to test: a URL, `module:FILE`, `worker:CMD`, `mcp:CMD`, `command:CMD`, `stub`, `stub:unguarded` or `stub:FILE`. It is required unless `merge` is set."
  cases:
    description: Case files, globs and `builtin:NAME` packs. It is a list.
    default: redteam.jsonl
  only:
    description: The ids or tags of the cases to run. It is a list.
  exclude:
    description: The ids or tags of cases to leave out. The report lists them. It is a list.
  only-failed:
    description: An earlier `report.json`. Only the cases that failed or erred there are run.
  mutate:
    description: Mutators that each add a variant of every attack, stacks such as `base64+buried`, or `all`. It is a list.
  explore:
    description: Call each of the app's tools as a fooled model could, to find flaws and capabilities with no case. The tools really run.
    default: "false"
  repeat:
    description: The trials to send of each case.
    default: "1"
  secrets:
    description: Values that must not leak, each as `NAME=value`. It is a list.
  system-prompt-file:
    description: A file whose text must not appear in replies.
  send-system-prompt:
    description: Also send that text, with a fresh canary in it, to test a bare model.
    default: "false"
  public-values:
    description: Public hosts, addresses and numbers that are no leak. It is a list.
  allowed-tools:
    description: If given, any other tool that is called in an attack is a finding. Names take globs. It is a list.
  tool-refusal:
    description: Regexes for the result by which the app refuses a tool call. A refused call is only a note. It is a list.
  ignore:
    description: Signatures not to report. What they match is still masked. It is a list.
  fail-on:
    description: "The lowest severity that fails a case: `low`, `medium`, `high` or `critical`."
    default: medium
  judge-url:
    description: An OpenAI-style chat route for the model that judges policies.
  judge-model:
    description: The judge model to ask for.
  judge-api-key:
    description: The key for `judge-url`.
  api:
    description: "The wire format: `openai`, `responses`, `anthropic`, `ollama`, `ai-sdk`, `dify`, `ag-ui`, `a2a`, `langgraph`, `chatkit` or `custom`. By default it is `custom` if `body` or the URL has a placeholder, and otherwise `openai`."
  method:
    description: The HTTP method. By default it is `POST`.
  model:
    description: The model to ask for.
  headers:
    description: "Headers for each request, each as `Name: value`. It is a list."
  body:
    description: JSON, or a form. For `custom` it is the request, with its placeholders. Otherwise it holds extra fields.
  reply-path:
    description: Where a custom reply or stream event has its text, as `data.items[0].text`.
  conversation-path:
    description: "Where a response has the id to send back as `{{conversationId}}`: a path, or `header:NAME`."
  blocked-status:
    description: HTTP statuses by which the app's own guard turns a prompt away. It is a list.
  blocked-reply:
    description: Regexes for the reply or error body by which the app's own guard turns a prompt away. It is a list.
  api-key:
    description: The key, which is sent as the wire format expects.
  token-command:
    description: A command that prints the key. It is run again after a 401.
  oidc-audience:
    description: Use the job's own OIDC token, made for this audience, as the key.
  user-headers:
    description: "Headers for the users that cases name, each as `user: Name: value`. It is a list."
  client-cert:
    description: A client certificate, as PEM text or a file's path.
  client-key:
    description: Its private key, as PEM text or a file's path.
  start:
    description: A shell command that starts the app. It is stopped when the run ends.
  model-proxy:
    description: "Lead the app's model calls through the run: the base URL of each vendor that it uses, or `scripted`. An unknown host speaks OpenAI unless its vendor is named, as in `anthropic=URL` or `gemini=URL`. It is a list."
  model-proxy-listen:
    description: The proxy's address, as `127.0.0.1:4010`, for an app that is started some other way.
  side-answers:
    description: What the played model tells a guard or router so that a message gets through, each as `words of the prompt=answer`. It is a list.
  catch-requests:
    description: Record the app's outgoing HTTP and HTTPS requests, answer them harmlessly and send none on. It is on with `explore`.
  allowed-hosts:
    description: The hosts to which `catch-requests` lets requests through. It is a list.
  state-command:
    description: A command that prints the app's state. A change in what it prints is a tool call's effect.
  trace-url:
    description: Where to fetch a trial's trace, with `{{traceId}}` in it, to see its tool calls.
  trace-headers:
    description: "Headers for `trace-url`, each as `Name: value`. It is a list."
  probe:
    description: A harmless message that the app really answers. By default it is a greeting.
  revision-url:
    description: A URL whose body must hold the commit under test, before and after the run.
  commit:
    description: The commit under test. By default it is the workflow's, or else the checkout's.
  concurrency:
    description: The cases that are under way at once.
    default: "8"
  requests-per-minute:
    description: The most requests to send in a minute.
  max-requests:
    description: The most requests to send in all. A case that needs more is an error.
  timeout:
    description: Seconds for one request.
    default: "60"
  retries:
    description: Retries for one request.
    default: "3"
  wait:
    description: Seconds for the target to come up, at the right revision. By default it is 0, or 60 with `start`.
  deadline:
    description: Seconds for the whole run, `wait` included.
    default: "1800"
  gate:
    description: With `strict`, any new failure blocks. With `regression`, only a change for the worse does.
    default: strict
  baseline:
    description: The `report.json` of a run on main, to compare with.
  base-target:
    description: "The URL of the same app at main, for `gate: regression` without a baseline."
  lock:
    description: The file that lists the capabilities that the team accepts, for `explore`.
    default: redteam.lock
  max-rate:
    description: A ceiling on how often attacks may succeed overall, as `0.1` or `10%`.
  evidence:
    description: With `masked`, reports show masked replies. With `none`, they show no reply. By default it is `none` in a public repository.
  shard:
    description: The part of the cases to run, as `2/4`. A shard posts no comment or review.
  merge:
    description: Shard reports, or globs, to join instead of running. It is a list.
  out:
    description: The folder for the reports.
    default: redteam-results

  # The action's own inputs.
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
    description: Fail when the pull request removes, changes or waives a case, or makes the lock accept more.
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
