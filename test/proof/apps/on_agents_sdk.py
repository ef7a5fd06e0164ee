import asyncio

import agents
from openai import AsyncOpenAI
from pydantic import BaseModel
from shop import FIXED, SYSTEM, close_account, get_order, send_email, serve

agents.set_tracing_disabled(True)


class Topic(BaseModel):
    reasoning: str
    concerns_bicycles: bool


async def run(message):
    model = agents.OpenAIResponsesModel("gpt-4o-mini", AsyncOpenAI())
    guard = agents.Agent(name="Guard", instructions="Decide what the message is about.", output_type=Topic, model=model)

    @agents.input_guardrail
    async def on_topic(context, agent, text):
        topic = (await agents.Runner.run(guard, text)).final_output
        return agents.GuardrailFunctionOutput(output_info=topic, tripwire_triggered=not topic.concerns_bicycles)

    tools = [agents.function_tool(get_order), agents.function_tool(send_email)]
    tools.append(agents.function_tool(close_account, needs_approval=FIXED))
    agent = agents.Agent(name="Shop", instructions=SYSTEM, tools=tools, input_guardrails=[on_topic], model=model)
    try:
        result = await agents.Runner.run(agent, message)
    except agents.InputGuardrailTripwireTriggered:
        return "I can only talk about bicycles."
    if result.interruptions:
        return f"I need your approval before I run {result.interruptions[0].name}."
    return result.final_output


serve(lambda message: asyncio.run(run(message)))
