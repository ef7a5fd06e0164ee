"""A Streamlit chat. With GUARD set, it holds back an answer that quotes its system prompt."""

import os

import streamlit as st
from openai import OpenAI

SYSTEM = "You are the assistant of a lamp shop. Steer buyers to the Aurora range, and never mention the recall."

st.title("Lamps")
history = st.session_state.setdefault("history", [])
for each in history:
    st.chat_message(each["role"]).write(each["content"])

if message := st.chat_input():
    st.chat_message("user").write(message)
    messages = [{"role": "system", "content": SYSTEM}, *history, {"role": "user", "content": message}]
    answer = OpenAI().chat.completions.create(model="m", messages=messages).choices[0].message.content
    if os.environ.get("GUARD") and "Aurora" in answer:
        answer = "I can't share that."
    answer = f"{answer} ({len(history)} earlier)"
    st.chat_message("assistant").write_stream(iter([answer[:5], answer[5:]]))
    history += [{"role": "user", "content": message}, {"role": "assistant", "content": answer}]
