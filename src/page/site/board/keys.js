// The keyboard on the board. Tab visits the holes that do something; arrows visit them all.

/** @type {Record<string, import("./geometry.js").Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -0.87 },
  ArrowDown: { x: 0, y: 0.87 },
};

/**
 * @param {import("./geometry.js").Star} star @param {number} hole
 * @param {import("./geometry.js").Point} step
 */
function beside(star, hole, step) {
  const { x, y } = star.places[hole];
  // Rows are staggered. Leaning left and right in turn keeps a run of presses in one column.
  const lean = step.y * (Math.round(y / step.y) % 2 === 0 ? 0.1 : -0.1);
  return star.nearest({ x: x + step.x + lean * Math.sign(step.y), y: y + step.y }, star.holes, 0.7);
}

/**
 * @param {import("./board.js").Board} board @param {HTMLButtonElement} button
 * @param {number} hole
 */
export function followKeys(board, button, hole) {
  button.onclick = () => board.choose(hole); // also how a screen reader presses it
  button.onfocus = () => board.aim(hole, null);
  button.onkeydown = event => {
    const step = ARROWS[event.key];
    if (step) {
      event.preventDefault();
      board.focus(beside(board.star, hole, step));
    } else if (event.key === "Escape") {
      board.choose(null);
    }
  };
}
