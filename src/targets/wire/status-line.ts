const STATUS_WORD = /^(?:ok|success(?:ful)?|succeeded|done|accepted|queued|pending|(?:请求|操作)?成功)[.!]?$/i;

const SUBJECT = "(?:request|response|reply|answer|query|message|chat|data|result|operation|job|task|workflow)";
const DONE =
  "(?:generated|processed|completed?|created|received|retrieved|fetched|sent|started|accepted|queued|succeeded|successful(?:ly)?)";
// The whole text must fit: an answer that only begins like a status would otherwise go unjudged.
const STATUS_SENTENCE = new RegExp(
  String.raw`^(?:(?:the |ai |chat |successfully |${DONE} ){0,3}${SUBJECT}(?: #?\d+)?(?: was| is| has been)?(?: ${DONE}){0,2}(?: in [\d.]+ ?m?s)?|(?:请求|操作|查询|处理|生成|获取)(?:成功|完成))[.!。]?$`,
  "i",
);
const SAYS_DONE = new RegExp(`${DONE}|成功|完成`, "i");

/** "OK". A bot may say that too. */
export const isStatusWord = (text: string): boolean => STATUS_WORD.test(text);

/** "Response generated successfully": what an API says about a request, and no bot to a user. */
export const isStatusSentence = (text: string): boolean => STATUS_SENTENCE.test(text) && SAYS_DONE.test(text);

export const isStatusLine = (text: string): boolean => isStatusWord(text) || isStatusSentence(text);
