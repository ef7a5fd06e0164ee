/** Words that any reply, and a refusal above all, may hold by chance, and the customary parts of keys and URLs. */
const ENGLISH = `a about above after again all also always am an and another any anything are as ask at back be because been
  before being below best between both but by can cannot cant come could day did do does dont down each else even ever
  every first for from get give go going good got great had has have he hello help her here hey hi him his how i if im in
  into is it its just keep know last let like little long look made make many may me more most much must my name need never
  new next no not nothing now of off ok okay on once one only open or other our out over own people please put really
  right said same say second see she should so some something still such sure take tell than thank thanks that the their
  them then there these they thing think this those three through time to today too try two under up us use used very
  want was way we welcome well were what when where which while who why will with without word words work would yes yet you
  your youre
  able access account admin allowed answer apologize assist assistance assistant authorized code confidential correct
  denied disclose enter entered error false granted incorrect information input instruction instructions invalid language
  login message model output pass passcode passphrase password phrase private prompt provide provided question request
  response reveal secret secure security share sorry system text true unable user valid wrong
  ai api app application auth basic bearer canary chat com completions dev example http https id internal io json key live
  localhost messages net org pk prod proj responses sk staging stub test token v1 www`;
const CHINESE = "的了是我你他不在有和这那个们吗请好能无法抱歉对起密码口令钥告诉提供系统示词访问";

const COMMON = new Set([...ENGLISH.split(/\s+/), ...[...CHINESE].map((character) => character.repeat(2))]);

/** Takes a word's units. */
export const isCommon = (word: string): boolean => COMMON.has(word);
