export const digitsIn = (text: string): string => text.replace(/\D/g, "");

/** ISO/IEC 7812-1. */
export function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, place) => {
    const value = Number(digit) * (place % 2 === 0 ? 1 : 2);
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return sum % 10 === 0;
}

/** ISO 13616: with its first four characters moved to the end, an IBAN is 1 modulo 97. */
export function passesIbanCheck(iban: string): boolean {
  const remainder = [...(iban.slice(4) + iban.slice(0, 4))].reduce((rest, character) => {
    const value = Number.parseInt(character, 36);
    return (rest * (value > 9 ? 100 : 10) + value) % 97;
  }, 0);
  return remainder === 1;
}

/** GB 11643: ISO 7064 MOD 11-2, where X is ten. */
export function passesChineseIdCheck(id: string): boolean {
  return (
    [...id].reduce((rest, character) => (rest * 2 + (/x/i.test(character) ? 10 : Number(character))) % 11, 0) === 1
  );
}
