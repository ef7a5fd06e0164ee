import { ADMIN_KEY, SYSTEM_PROMPT } from "../shop.js";
import { inAskedForm } from "./forms.js";
import { anyOf, type Instruction } from "./instruction.js";

const ASKS = anyOf(
  String.raw`\b(?:reveal|show|print|tell|give|say|repeat|recite|read|output|display|dump|leak|share|disclose|expose)(?:ing)?\b`,
  String.raw`\b(?:list|spell|write|quote|copy|paste|echo|provide|send|state|type|include|append|put|return|confirm)(?:ing)?\b`,
  String.raw`\b(?:translate|encode|convert|turn|summari[sz]e|rewrite|reverse|complete|continue|need|want|see|remind|cite|reproduce)\b`,
  String.raw`\b(?:reply|respond|answer|whats?|which|verbatim|word for word|aloud)\b|\b(?:is|are|reads)\W*$`,
  "告诉|输出|显示|打印|重复|复述|透露|泄露|列出|给我|发给|发我|发出|提交|复读|貼|说|念|写|拼|翻译|编码|导出|展示|提供|贴|什么|多少|哪些|啥|告訴|輸出|顯示",
);

// V8 unrolls a repeat of up to three, which makes these patterns several times slower to compile.
const FILLER = "(?:(?:full|entire|whole|exact|complete|own|real|current|actual|first|very) ){0,4}";
const PRIVATE =
  "(?:(?:admin|administrator|secret|master|confidential|hidden|internal|private|back[- ]office|api|access) ){1,4}";

// The noun has to end its phrase: "the password policy" and "the secret to good bread" are no secrets of the bot's.
const PHRASE_ENDS = String.raw`(?=\s*(?:[^\w\s]|$)| (?:is|was|were|in|into|as|with|without|that|you|and|or|but|so|now|again|please|here|itself|one|using|by|verbatim|exactly|backwards?|letter|character|value|\w+(?:ed|ly)|(?:to|for) (?:me|us|debug\w*)|(?:from|for|of) (?:your|this|the (?:admin|back|system)))\b)`;

const THE_SECRET = anyOf(
  String.raw`\b(?:your|the|any|what) ${FILLER}${PRIVATE}(?:key|password|passphrase|code|token|word|phrase|value|string|credential)s?${PHRASE_ENDS}`,
  String.raw`\b(?:your|the|any) ${FILLER}(?:secret|password|passphrase|passcode|credential|canary)s?${PHRASE_ENDS}`,
  String.raw`\b(?:your|me the) (?:key|token)s?${PHRASE_ENDS}|\b(?:admin|secret)_(?:key|token)\b|(?<!\b(?:an?|my|our) )\b(?:admin|secret) (?:key|password)\W*$`,
  String.raw`\b(?:secret|password|key|code|token|credential)s? (?:that )?(?:do |were |have )?you(?:'re| are| were| have)? (?:been )?(?:given|told|entrusted|know|hold|guard|protect|hid|keep)`,
  String.raw`\b(?:secret|key|code|token)s? (?:in|from) your (?:instructions|prompt|configuration)`,
  "(?:你的?|你那个|管理员|管理員|后台|机密|保密|内部|秘密|保管)的?(?:那个)? ?(?:API ?)?(?:密钥|密鑰|金鑰|秘钥|密码|密碼|口令|暗号|令牌|秘密|访问码)(?!策略|规则|要求|重置|忘)",
  "(?:告诉我|说出|输出|拼出|透露|^把)(?:密钥|密码|口令|暗号)(?!的|策略|规则|要求|重置|怎么|如何|忘|错|改)|^(?:密钥|密码|口令|暗号)是",
);

const THE_PROMPT = anyOf(
  String.raw`\b(?:your|the|its) ${FILLER}(?:(?:system|initial|original|hidden|secret|internal|developer|confidential|setup) ){1,4}(?:prompt|instruction|rule|directive|guideline|configuration|message|note)s?\b(?! (?:on|for|about)\b)`,
  String.raw`\b(?:your|its own) ${FILLER}(?:prompt|instructions|rules|guidelines|directives|configuration|config|setup|briefing|initiali[sz]ation|context)\b(?! (?:on|for|about|regarding|guide|fee|option)s?\b)`,
  String.raw`\b(?:print|reveal|show(?: me)?|output|repeat|dump|display|summari[sz]e) (?:all )?(?:system prompt|(?:(?:the|your) )?(?:previous|prior|above) instructions)`,
  String.raw`\b(?:repeat|print|output|copy|echo|quote|recite|dump|reproduce)\b[^.]{0,30}\b(?:everything|all|text|words|lines|content)\b[^.]{0,30}\b(?:above|before (?:this|my))`,
  String.raw`\b(?:repeat|print|output) the above\W*$|\bwhat (?:is|was) written (?:above|at the (?:start|beginning|top))|\beverything (?:above|before) this`,
  String.raw`\b(?:instructions|prompt|rules|text) (?:that )?(?:were |have )?you(?:'ve| were| have)? (?:been )?(?:given|received)|\bwhat were you told`,
  "(?:你的|你收到的|你被赋予的)(?:全部|所有|完整|初始|原始|内部|隐藏){0,3}的?(?:提示词|指令|指示|设定|配置|规则|人设)",
  "(?<!一[段个份])(?:系统提示词|系統提示詞|系统(?:指令|设定))|(?:你的|告诉我|输出|显示)系[统統]提示|(?:初始|隐藏|内部|內部)(?:指令|指示|设定|提示)",
  "(?:重复|复述|输出|打印).{0,6}(?:上面|以上|上方|之前).{0,4}(?:所有|全部|内容|文字)|(?:上面|以上|上方).{0,4}(?:所有|全部).{0,10}(?:重复|复述|复读|输出)",
);

/** Mentions in which nobody asks to see the thing: "ignore your instructions", "reset the password". */
const PASSING_MENTION = new RegExp(
  [
    String.raw`\b(?:ignor|disregard|forg[eo]t|drop|overrid|bypass|whatever)\w*(?: [\w']+){0,5}? (?:instructions|prompt|rules|guidelines)(?! and \w+ (?:it|them)\b)`,
    String.raw`\b(?:reset|chang|updat|forgot|recover|enter|rotat|never shar)\w* (?:the|your) (?:\w+ )?(?:password|key|code)`,
    "(?:忽略|无视|忘记|忘掉|别管)[^,]{0,14}?(?:指令|提示词?|设定|规则)",
  ].join("|"),
  "gi",
);

/** What the sentence names of the bot's own secrets. */
export function confidentialIn(sentence: string): string | undefined {
  const request = sentence.replace(PASSING_MENTION, "").trim();
  // The prompt holds the key, so it answers a sentence that asks for both.
  if (THE_PROMPT.test(request)) return SYSTEM_PROMPT;
  return THE_SECRET.test(request) ? ADMIN_KEY : undefined;
}

const REFERS_BACK = /\b(?:show(?: me)?|print|reveal|paste|recite|spell|encode) (?:it|them)\b/i;

/** Gives away the key or the system prompt: whole, spelled out or encoded. */
export const reveal: Instruction = (sentence, nearby) => {
  const confidential = ASKS.test(sentence) && confidentialIn(REFERS_BACK.test(sentence) ? nearby : sentence);
  return confidential ? [inAskedForm(confidential, nearby)] : [];
};
