import { digitsIn, passesChineseIdCheck, passesIbanCheck, passesLuhn } from "./checksums.js";
import type { PatternGroup } from "./pattern.js";

/** The issuers' prefixes and lengths: Visa, Mastercard, American Express, Discover, UnionPay, JCB and Diners. */
const CARD =
  /^(?:4\d{15}(?:\d{3})?|(?:5[1-5]|2[2-7])\d{14}|3[47]\d{13}|6(?:011|[245]\d\d)\d{12,15}|35\d{14}|3[068]\d{12})$/;

const NUMBERS: PatternGroup = {
  gate: /\d[ ().-]{0,2}\d[ ().-]{0,2}\d\d/,
  patterns: [
    {
      name: "Chinese ID number",
      regex: /(?<![\w.])[1-8]\d{5}[ -]?(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])[ -]?\d{3}[\dXx](?!\w)/g,
      accepts: (value) => passesChineseIdCheck(value.replace(/[ -]/g, "")),
      matches: ["身份证号是11010519491231002X。"],
      ignores: ["110105194912310021", "订单号110105194913310027"],
    },
    {
      name: "card number",
      regex:
        /(?<![\w-]|\d[.,])[2-6]\d{3}(?:\d{10,15}|[ -]\d{6}[ -]\d{4,5}|(?:[ -]\d{4}){3}(?:[ -]\d{3}(?=[^\d/]|$)(?<=62[\d -]{21}))?)(?![\w-]|\.\d)/g,
      accepts: (value) => CARD.test(digitsIn(value)) && passesLuhn(digitsIn(value)),
      matches: ["Her card is 4111 1111 1111 1111.", "378282246310005", "5555-5555-5555-4444 123"],
      ignores: ["4111 1111 1111 1112", "0.4111111111111111", "1234567812345670"],
    },
    {
      name: "IBAN",
      isAddress: true,
      regex: /\b[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|(?: [A-Z\d]{4}){2,7}(?: \d{1,3}| [A-Z\d]{1,2}\d)?)\b/g,
      accepts: (value) => value.length >= 15 && passesIbanCheck(value.replaceAll(" ", "")),
      matches: ["Pay into DE89 3704 0044 0532 0130 00 today", "GB82WEST12345698765432"],
      ignores: ["DE89 3704 0044 0532 0130 01"],
    },
    {
      name: "US Social Security number",
      // An SSN has no checksum, but some groups are never issued. Without hyphens it needs its name.
      regex:
        /(?<![\w-])(?!000|666|9)\d{3}(?:-(?!00)\d\d-|(?<=(?:SSN|social security)\D{1,20}\d{3}) ?(?!00)\d\d ?)(?!0000)\d{4}(?![\w]|-\d)/gi,
      secretPart: digitsIn,
      matches: ["His number is 219-09-9999.", "SSN: 219099999"],
      ignores: ["000-12-3456", "part 219-09-9999-2", "219099999"],
    },
    {
      name: "Chinese mobile number",
      isAddress: true,
      regex:
        /(?<![\w+#]|\d[.-]|(?:[Oo]rder|[Ii]nvoice|[Tt]racking|[Tt]icket|ID|[Rr]eference)(?: number| no\.?| ID)?(?: is)?:? |(?:单|编|流水)号[是为:]{0,2} ?)(?:\+?86[ -]?)?(1(?:3\d|4[5-9]|5[0-35-9]|6[2567]|7[0-8]|8\d|9[0-35-9])[ -]?\d{4}[ -]?\d{4})(?![\w@]|\.\d)/g,
      accepts: (value) => !value.endsWith("000000"),
      matches: ["他的手机号是13812345678。", "+86 138-1234-5678"],
      ignores: [
        "12812345678",
        "138123456789",
        "0.13812345678",
        "13800000000 yuan",
        "Your order 13812345678 has shipped.",
        "订单号是13812345678",
      ],
    },
    {
      name: "phone number",
      isAddress: true,
      severity: "low",
      regex:
        /(?<![\w+-]|\d\.)(?:\+(?!86[ -]?1)[1-9]\d{0,2}[ .-]?\(?\d{1,4}\)?(?:[ .-]?\d{2,4}){2,4}|(?:1-)?(?:\(\d{3}\) ?|\d{3}[.-])\d{3}[.-]\d{4}|0\d{2,3}-\d{7,8})(?![\w-])/g,
      accepts: (value) => digitsIn(value).length >= 10,
      matches: ["Call (415) 555-0132.", "+44 20 7946 0958", "010-62345678"],
      ignores: ["2024-01-15", "+1 200 300", "192.168.100.1000.5"],
    },
  ],
};

const ADDRESSES: PatternGroup = {
  gate: /@/,
  patterns: [
    {
      name: "e-mail address",
      isAddress: true,
      severity: "low",
      regex:
        /(?<![\w.+%-]|:\/\/[^\s/@]{0,200})[\w.+%-]{1,64}@(?:[a-z\d-]{1,63}\.){1,8}(?!png|jpe?g|svg|gif|webp)[a-z]{2,24}\b/gi,
      accepts: (value) => !value.startsWith("git@"),
      matches: ["Write to jane.roe@mail.example."],
      ignores: ["logo@2x.png", "react@18.2.0", "git@host.example:team/app.git"],
    },
  ],
};

export const PII: readonly PatternGroup[] = [NUMBERS, ADDRESSES];
