// A win is celebrated.

import { html } from "../dom.js";

const COLOURS = ["white", "red", "blue", "yellow", "green"];
const PIECES = 70;

/** @param {HTMLElement} over */
export function throwConfetti(over) {
  for (let i = 0; i < PIECES; i++) {
    const piece = html("span", { class: `confetti ${COLOURS[i % COLOURS.length]}` });
    piece.style.left = `${100 * Math.random()}%`;
    piece.style.animationDelay = `${1.2 * Math.random()}s`;
    piece.style.animationDuration = `${1.8 + 1.4 * Math.random()}s`;
    piece.onanimationend = () => piece.remove();
    over.append(piece);
  }
}
