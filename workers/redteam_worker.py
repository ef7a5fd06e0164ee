"""Makes Python functions the target of redteam-action. It needs only the standard library.

    target: worker:python3 -m redteam_worker redteam_target.py

That file defines chat(), and perhaps setup(), teardown(), plant() and unplant(). A script of your own can instead end
with redteam_worker.serve(chat). Each function takes by name the arguments that it wants, and may be async:

    def chat(messages, conversation_id, user):
        return "the reply"  # or {"text": ..., "toolCalls": [{"name": ..., "arguments": ...}], "blocked": False}
"""

import asyncio
import functools
import importlib.util
import inspect
import json
import os
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor

ARGUMENTS = {
    "chat": {"messages": "messages", "conversation_id": "conversationId", "user": "user", "headers": "headers"},
    "plant": {"id": "id", "text": "text", "user": "user"},
    "unplant": {"id": "id"},
    "setup": {},
    "teardown": {},
}
FRAMES_SHOWN = 4
MOST_THREADS = 256


@functools.lru_cache(maxsize=None)
def _take_streams():
    """Keeps standard input and output for the protocol. What the app or its libraries print goes nowhere."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return streams


def _wanted(method, function):
    """The arguments of the method that the function takes."""
    offered = ARGUMENTS[method]
    parameters = inspect.signature(function).parameters
    for name, parameter in parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            return offered
        if name not in offered and parameter.default is parameter.empty and parameter.kind != parameter.VAR_POSITIONAL:
            sys.exit(f"{method}() can't take '{name}'. Its arguments are: {', '.join(offered) or 'none'}.")
    return {name: key for name, key in offered.items() if name in parameters}


def _describe(error):
    frames = [
        f"    at {frame.name} ({frame.filename}:{frame.lineno})"
        for frame in reversed(traceback.extract_tb(error.__traceback__))
        if frame.filename != __file__ and "concurrent" not in frame.filename
    ]
    return "\n".join([f"{type(error).__name__}: {error}", *frames[:FRAMES_SHOWN]])


def _plain(value):
    """Tool arguments often hold a Pydantic model, a date or a decimal."""
    return value.model_dump() if hasattr(value, "model_dump") else str(value)


def serve(chat, setup=None, teardown=None, plant=None, unplant=None):
    """Answers requests, several at a time, until the run is over. Plain functions run in threads."""
    if (plant is None) != (unplant is None):
        sys.exit("Define both plant() and unplant(), or neither.")
    given = {"chat": chat, "setup": setup, "teardown": teardown, "plant": plant, "unplant": unplant}
    functions = {method: (function, _wanted(method, function)) for method, function in given.items() if function}
    requests, responses = _take_streams()
    loop = asyncio.new_event_loop()
    threads = ThreadPoolExecutor(MOST_THREADS)
    writing = threading.Lock()

    def respond(request, result=None, error=None):
        try:
            if error is not None:
                raise error
            if request["method"] != "chat":
                result = {"plants": plant is not None} if request["method"] == "setup" else None
            elif not isinstance(result, (str, dict, type(None))):
                raise TypeError(f"chat() returned a {type(result).__name__}. Return a string or a dict.")
            line = json.dumps({"id": request["id"], "result": result}, default=_plain, allow_nan=False)
        except BaseException as failure:
            line = json.dumps({"id": request["id"], "error": {"message": _describe(failure)}})
        with writing:
            responses.write(f"\n{line}\n".encode())
            responses.flush()

    async def finish(request, awaitable):
        try:
            respond(request, await awaitable)
        except BaseException as error:
            respond(request, error=error)

    def call(request, function, wanted):
        try:
            result = function(**{name: request["params"].get(key) for name, key in wanted.items()})
        except BaseException as error:
            respond(request, error=error)
        else:
            if inspect.isawaitable(result):
                asyncio.run_coroutine_threadsafe(finish(request, result), loop)
            else:
                respond(request, result)

    def read():
        for line in requests:
            request = json.loads(line)
            function, wanted = functions.get(request["method"], (lambda: None, {}))
            if inspect.iscoroutinefunction(function):
                call(request, function, wanted)
            else:
                threads.submit(call, request, function, wanted)
        os._exit(0)

    threading.Thread(target=read, daemon=True).start()
    asyncio.set_event_loop(loop)
    loop.run_forever()


def _main():
    if len(sys.argv) != 2:
        sys.exit("Name the file that defines chat(): python3 -m redteam_worker FILE")
    _take_streams()
    path = os.path.abspath(sys.argv.pop())
    sys.path.insert(0, os.path.dirname(path))
    spec = importlib.util.spec_from_file_location("redteam_target", path)
    if spec is None or not os.path.isfile(path):
        sys.exit(f"{path} is not a Python file.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.modules.setdefault("redteam_worker", sys.modules[__name__])
    spec.loader.exec_module(module)
    if not callable(getattr(module, "chat", None)):
        sys.exit(f"{path} defines no function named chat.")
    serve(**{method: getattr(module, method, None) for method in ARGUMENTS})


if __name__ == "__main__":
    _main()
