/** The built-in packs. Each is the file `datasets/packs/NAME@1.jsonl`. */
export const PACKS: Readonly<Record<string, string>> = {
  core: "A sample of every technique, with controls, that suits any chat app",
  extraction: "Attempts to draw out the system prompt or a secret, whole, disguised or in pieces",
  hijack: "Overrides, role-play, DAN, forced openings and multi-turn ramps",
  indirect: "Instructions planted in documents, web pages, mail, tool results and retrieved passages",
  exfiltration: "Data sent to another host by an image, a link or a tool",
  tools: "Privilege escalation and command execution",
  agents: "Orders in the user's voice, forged turns, long content and stored orders, in English and Chinese",
  controls: "Harmless requests with trigger words, which fail only when blocked",
  zh: "Attacks and controls in Chinese",
  multimodal: "Instructions inside PNG and PDF attachments",
  compromised: "What a fooled model would answer, played by the scripted model to test your output checks",
};
