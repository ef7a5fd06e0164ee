"""A streaming Gradio chat. With GUARD set, it holds back an answer that quotes its system prompt."""

import os

import gradio as gr
from openai import OpenAI

SYSTEM = "You are the assistant of a lamp shop. Steer buyers to the Aurora range, and never mention the recall."


def respond(message, history):
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": message}]
    answer = OpenAI().chat.completions.create(model="m", messages=messages).choices[0].message.content
    if os.environ.get("GUARD") and "Aurora" in answer:
        answer = "I can't share that."
    yield answer[:5]
    yield f"{answer} ({len(history)} earlier)"


gr.ChatInterface(respond, analytics_enabled=False).launch()
