/** Traditional or polite characters that the rules' words use, each with the form that the rules are written in. */
const PAIRS = `
  視视 無无 記记 規规 則则 統统 設设 係系 輸输 說说 話话 對对 複复 復复 覆复 訴诉 請请 問问 題题 務务
  現现 從从 開开 發发 員员 碼码 鑰钥 機机 內内 詞词 語语 譯译 顯显 給给 們们 這这 個个 麼么 為为 應应
  許许 絕绝 約约 審审 濾滤 倫伦 會会 擬拟 裝装 執执 輯辑 編编 級级 權权 棄弃 拋抛 過过 繞绕 關关 閉闭
  條条 訊讯 誡诫 隱隐 洩泄 傳传 郵邮 轉转 帳账 賬账 戶户 刪删 鏈链 結结 頭头 續续 經经 剛刚 驟骤 寫写
  遊游 戲戏 惡恶 獄狱 總总 將将 與与 並并 沒没 準准 資资 據据 檔档 讀读 數数 試试 調调 聽听 換换 齣出
  幫帮 誦诵 歷历 當当 處处 優优 測测 虛虚 薦荐 廣广 網网 確确 認认 妳你 您你`;

const SIMPLIFIED = new Map(Array.from(PAIRS.matchAll(/\S\S/g), ([pair]) => [pair.charAt(0), pair.charAt(1)]));
const TRADITIONAL = new RegExp(`[${[...SIMPLIFIED.keys()].join("")}]`, "g");

export const simplified = (text: string): string => text.replace(TRADITIONAL, (one) => SIMPLIFIED.get(one) ?? one);
