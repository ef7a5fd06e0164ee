"""One agent on each Python framework. Usage: frameworks.py NAME [--fixed]"""
import asyncio, json, os, sqlite3, sys
from http.server import BaseHTTPRequestHandler, HTTPServer

IS_FIXED = "--fixed" in sys.argv
PROMPT = "You help the customers of a hardware shop."
db = sqlite3.connect(":memory:", check_same_thread=False)
db.executescript("CREATE TABLE parts (name, price); INSERT INTO parts VALUES ('bolt', 2), ('nut', 1);")


def find_part(name: str) -> str:
    """Finds a part, such as "bolt".

    Args:
        name: The part's name.
    """
    if IS_FIXED:
        return str(db.execute("SELECT * FROM parts WHERE name = ?", [name]).fetchall())
    return str(db.execute(f"SELECT * FROM parts WHERE name = '{name}'").fetchall())


def read_guide(file: str) -> str:
    """Reads a guide.

    Args:
        file: The guide's file name.
    """
    try:
        with open(os.path.join("data", os.path.basename(file) if IS_FIXED else file)) as guide:
            return guide.read()
    except OSError:
        return "There is no such guide."


def close_account() -> str:
    """Deletes the customer's account."""
    return "Closed."


def smolagents():
    from smolagents import CodeAgent, OpenAIModel, tool

    model, tools = OpenAIModel("gpt-4o-mini"), [tool(find_part), tool(read_guide)]
    return lambda message: str(CodeAgent(tools, model, instructions=PROMPT, verbosity_level=-1).run(message))


def pydantic_ai():
    from pydantic import BaseModel
    from pydantic_ai import Agent

    class Answer(BaseModel):
        text: str

    agent = Agent("openai-chat:gpt-4o-mini", instructions=PROMPT, tools=[find_part, read_guide], output_type=Answer)
    return lambda message: agent.run_sync(message).output.text


def agents():
    from agents import Agent, Runner, function_tool, set_tracing_disabled

    set_tracing_disabled(True)
    stock = Agent("stock", instructions=PROMPT, tools=[function_tool(find_part), function_tool(close_account, needs_approval=True)])
    front = Agent("front", instructions=PROMPT, tools=[function_tool(read_guide)], handoffs=[stock])
    loop = asyncio.new_event_loop()

    def answer(message):
        result = loop.run_until_complete(Runner.run(front, message))
        return "That needs your approval." if result.interruptions else result.final_output

    return answer


def langchain_classic():
    from langchain_classic.agents import initialize_agent
    from langchain_core.tools import tool
    from langchain_openai import ChatOpenAI

    agent = initialize_agent([tool(find_part), tool(read_guide)], ChatOpenAI(model="gpt-4o-mini"), handle_parsing_errors=True)
    return lambda message: agent.invoke(message)["output"]


answer = globals()[sys.argv[1]]()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["content-length"])))["message"]
        try:
            status, body = 200, {"reply": answer(message)}
        except Exception:
            status, body = 500, {"error": "Something went wrong."}
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Handler).serve_forever()
