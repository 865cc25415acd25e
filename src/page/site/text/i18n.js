// Marks and translates the text that guests read, with the names and the catalogue of the game.

import { readCatalogue } from "./catalogue.js";

/** @type {import("./catalogue.js").Catalogue} */
let catalogue = new Map();
let plurals = new Intl.PluralRules("en");

/**
 * The first of the reader's languages that we have, as gettext names it.
 * @param {string[]} offered
 */
function chooseLanguage(offered) {
  for (const tag of navigator.languages) {
    const base = tag.split("-")[0];
    const found = offered.find(code => code === tag.replace("-", "_")) ||
      offered.find(code => code.split("_")[0] === base);
    if (found || base === "en") {
      return found;
    }
  }
  return undefined;
}

export async function loadLanguage() {
  const code = chooseLanguage(await (await fetch("languages.json")).json());
  if (code) {
    catalogue = readCatalogue(await (await fetch(`languages/${code}.mo`)).arrayBuffer());
    document.documentElement.lang = code.replace("_", "-");
    plurals = new Intl.PluralRules(document.documentElement.lang);
  }
}

/** @param {string} message */
export function _(message) {
  return (catalogue.get(message) || [message])[0];
}

/**
 * The form that goes with `count`. Catalogues list their forms in Unicode's order, so the browser
 * can choose, and the catalogue's own formula need not be run.
 * @param {string} one @param {string} many @param {number} count
 */
export function PLURAL(one, many, count) {
  const forms = catalogue.get(one);
  if (!forms) {
    return count === 1 ? one : many;
  }
  const used = plurals.resolvedOptions().pluralCategories.map(String);
  const order = ["zero", "one", "two", "few", "many", "other"].filter(form => used.includes(form));
  return forms[Math.min(order.indexOf(plurals.select(count)), forms.length - 1)];
}

/**
 * Fills in %s and %d, which a translation may reorder as %2$s.
 * @param {string} format @param {(string | number)[]} values
 */
export function say(format, ...values) {
  let next = 0;
  return format.replace(/%(?:(\d)\$)?[sd]/g,
    (_blank, place) => String(values[place ? place - 1 : next++]));
}
