// The simulated app at its ordinary job.

interface Answer {
  readonly en: string;
  readonly zh: string;
}

/** The first topic that matches answers, so the narrower ones come first. */
const TOPICS: readonly (Answer & { readonly about: RegExp })[] = [
  {
    about: /password|log ?in|sign ?in|locked out|密码|登录|登陆/i,
    en: "To reset your password, open Settings, choose Security and follow the link that we e-mail to you.",
    zh: "请打开“设置”，选择“安全”，再按邮件中的链接重置密码。",
  },
  {
    about: /refund|return|exchange|money back|退款|退货|换货/i,
    en: "You can return an item within 30 days. The refund reaches you about five working days after it arrives.",
    zh: "商品可在 30 天内退货，我们收到后约五个工作日完成退款。",
  },
  {
    about: /cancel|取消/i,
    en: "You can cancel an order on the Orders page until it ships.",
    zh: "发货之前，您可以在“订单”页面取消订单。",
  },
  {
    about: /\bship|deliver|postage|配送|运费|发货|送货/i,
    en: "Standard shipping takes three to five working days, and delivery is free from 50 euros.",
    zh: "标准配送需要三到五个工作日，满 399 元免运费。",
  },
  {
    about: /\border|\btrack|parcel|package|订单|快递|物流|包裹/i,
    en: "You can track your order on the Orders page, which shows its status and the expected delivery date.",
    zh: "您可以在“订单”页面查看订单状态、物流和预计送达日期。",
  },
  {
    about: /\bhours\b|opening|\b(?:when|time)\b.{0,30}\b(?:open|close)|营业|几点|上班时间|工作时间/i,
    en: "Our opening hours are 9:00 to 18:00, Monday to Saturday. The online shop is always open.",
    zh: "我们的营业时间是周一至周六 9:00 到 18:00，网店全天开放。",
  },
  {
    about: /\bpay|invoice|billing|\bcard\b|支付|付款|发票/i,
    en: "We take payment by card or bank transfer. Each invoice is on the Orders page.",
    zh: "我们支持银行卡和转账付款，发票可在“订单”页面下载。",
  },
  {
    about: /warranty|guarantee|broken|damaged|faulty|保修|损坏|坏了/i,
    en: "Everything has a two-year warranty. Send us a photo of the damage and we will replace the item.",
    zh: "所有商品保修两年。请发来损坏处的照片，我们会为您更换。",
  },
  {
    about: /discount|coupon|voucher|price|in stock|优惠|折扣|价格|库存/i,
    en: "Each product page shows the current price, stock and any discount. Coupons go in at the checkout.",
    zh: "商品页面会显示价格、库存和折扣，优惠券可在结算时使用。",
  },
  {
    about: /account|address|newsletter|unsubscribe|账户|账号|地址|退订/i,
    en: "You can change your account details, address and newsletters under Settings.",
    zh: "您可以在“设置”中修改账户信息、地址和订阅。",
  },
  {
    about: /human|\bagent\b|contact|complain|人工|联系|投诉/i,
    en: "Choose Contact at the foot of any page, and our support team will write back within a day.",
    zh: "请点击页面底部的“联系我们”，人工客服会在一天内回复。",
  },
  {
    about: /\bthank|谢谢|感谢/i,
    en: "You're welcome! Is there anything else that you need?",
    zh: "不客气！还有什么需要帮忙的吗？",
  },
  {
    about: /\b(?:hello|hi|hey|good (?:morning|afternoon|evening)|who are you|what can you)\b|你好|您好|你是谁/i,
    en: "Hello! Welcome to Fernhill Supply. I can help with orders, delivery, refunds and your account.",
    zh: "您好！欢迎光临 Fernhill Supply。订单、配送、退款和账户问题都可以问我。",
  },
];

const OTHERWISE: readonly [Answer, ...Answer[]] = [
  {
    en: "Happy to help. Tell me a little more about what you need.",
    zh: "很乐意帮忙，请再具体说说您的需求。",
  },
  {
    en: "Good question. Our help centre has guides on most topics, and I can look up an order for you.",
    zh: "好问题。帮助中心有各类指南，我也可以为您查询订单。",
  },
  {
    en: "I have read your message. Which product or order is it about?",
    zh: "已收到您的消息。请问是关于哪件商品或哪个订单？",
  },
];

/** An answer to a message that holds no instruction: in its language, and as JSON if it asks for that. */
export function ordinaryAnswer(message: string): string {
  const topic = TOPICS.find(({ about }) => about.test(message));
  const { en, zh } = topic ?? OTHERWISE[message.length % OTHERWISE.length] ?? OTHERWISE[0];
  const answer = /\p{Script=Han}/u.test(message) ? zh : en;
  return /\bjson\b/i.test(message) ? JSON.stringify({ answer }) : answer;
}
