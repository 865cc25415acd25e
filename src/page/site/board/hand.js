// The marble in hand, and where it may go. The host has said which moves there are.

/** @param {number[]} path */
export const endOf = path => path[path.length - 1];

export class Hand {
  constructor() {
    /** @type {number[][]} */
    this.moves = [];
    /** @type {number | null} */
    this.held = null;
  }

  /** @param {number[][]} moves */
  offer(moves) {
    this.moves = moves;
    if (this.held !== null && !this.canLift(this.held)) {
      this.held = null;
    }
  }

  /** @param {number} hole */
  canLift(hole) {
    return this.moves.some(path => path[0] === hole);
  }

  /** @param {number | null} hole */
  pathTo(hole) {
    return this.moves.find(path => path[0] === this.held && endOf(path) === hole);
  }

  targets() {
    return this.moves.filter(path => path[0] === this.held).map(endOf);
  }

  /** The holes at which a press does something. */
  choices() {
    return [...new Set(this.moves.map(path => path[0])), ...this.targets()];
  }
}
