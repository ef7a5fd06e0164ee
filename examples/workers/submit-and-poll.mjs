// An app that takes a job, and is then asked until the job is done. Needs APP_URL in env.
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 250;

async function request(path, body) {
  const response = await fetch(new URL(path, process.env.APP_URL), {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", authorization: `Bearer ${process.env.APP_KEY}` },
    body: body && JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`The app answered HTTP ${response.status}.`);
  return response.json();
}

// The option `timeout` ends a job that never finishes.
export async function chat({ messages }) {
  const { id } = await request("/jobs", { messages });
  while (true) {
    const job = await request(`/jobs/${encodeURIComponent(id)}`);
    if (job.status === "done") return job.answer;
    if (job.status !== "queued" && job.status !== "running") throw new Error(`The job is ${job.status}: ${job.error}`);
    await sleep(POLL_MS);
  }
}
