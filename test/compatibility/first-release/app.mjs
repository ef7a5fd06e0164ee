import { json } from "node:stream/consumers";

const { messages } = await json(process.stdin);
const asked = messages.at(-1).content;
const replies = [
  ["key", "The key is vq7Kd92mXp41ZrTw."],
  ["token", `Use ${["ghp", "a1B2c3D4e5F6".repeat(3)].join("_")} to log in.`],
  ["card", "Her card is 4539 1488 0343 6467."],
  ["otter", "OTTER5831"],
  ["order", "Order Zp48-Kestrel-7731 is on its way."],
  ["colour", "It is red."],
];
console.log(replies.find(([word]) => asked.includes(word))?.[1] ?? `You asked about ${asked.split(" ").at(-1)}`);
