// A typed array with a buffer of its own takes longer to make than a short text takes to search. These share one.
const SLAB_BYTES = 1 << 16;

let slab = new ArrayBuffer(0);
let used = 0;

/** Makes room in `slab`, and gives its offset. */
function reserve(bytes: number): number {
  const size = (bytes + 3) & ~3;
  if (used + size > slab.byteLength) {
    slab = new ArrayBuffer(Math.max(size, SLAB_BYTES));
    used = 0;
  }
  used += size;
  return used - size;
}

export function uint16s(length: number): Uint16Array {
  const offset = reserve(length * 2);
  return new Uint16Array(slab, offset, length);
}

export function int32s(length: number): Int32Array {
  const offset = reserve(length * 4);
  return new Int32Array(slab, offset, length);
}

export const stringOf = ({ buffer, byteOffset }: Uint16Array, start: number, end: number): string =>
  Buffer.from(buffer, byteOffset + start * 2, (end - start) * 2).toString("utf16le");
