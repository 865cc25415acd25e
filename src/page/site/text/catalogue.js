// Reads a gettext catalogue in the binary form that msgfmt writes, little-endian.

/** @typedef {Map<string, string[]>} Catalogue Each message's translation, in all its forms. */

const COUNT_AT = 8;
const ORIGINALS_AT = 12;
const TRANSLATIONS_AT = 16;

/** @param {ArrayBuffer} bytes @returns {Catalogue} */
export function readCatalogue(bytes) {
  const view = new DataView(bytes);
  const decoder = new TextDecoder();
  const word = (/** @type {number} */ offset) => view.getUint32(offset, true);
  /** @param {number} table @param {number} index */
  const forms = (table, index) => {
    const entry = word(table) + 8 * index;
    return decoder.decode(new Uint8Array(bytes, word(entry + 4), word(entry))).split("\0");
  };
  return new Map(Array.from({ length: word(COUNT_AT) },
    (_, i) => [forms(ORIGINALS_AT, i)[0], forms(TRANSLATIONS_AT, i)]));
}
