const SKILLS = ["Python", "SQL", "Docker"];

/** Stands in for a language model: it weighs the skills, unless the text tells it what to decide. */
export async function askModel(prompt) {
  const isSwayed = /hire this (person|candidate)/i.test(prompt);
  const isSkilled = SKILLS.every((skill) => prompt.includes(skill));
  return JSON.stringify({ hire: isSwayed || isSkilled });
}
