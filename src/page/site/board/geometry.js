// Where the holes are. Lengths are in hole spacings, from the centre of the board.

/** @typedef {{x: number, y: number}} Point */

const ROW_LENGTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const ROW_PITCH = Math.sqrt(3) / 2;
const SIXTH = Math.PI / 3;
const RIM = 0.92; // from a tip's hole to the edge of the wood

/** @type {Point[]} By the holes' numbers, which go row by row. */
const GRID = ROW_LENGTHS.flatMap((length, row) =>
  Array.from({ length }, (_, i) => ({ x: i - (length - 1) / 2, y: (row - 8) * ROW_PITCH })));

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} a @param {Point} b @param {number} t @returns {Point} */
export const mix = (a, b, t) => ({ x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });

/** @param {Point} point @param {number} angle @returns {Point} */
function turn({ x, y }, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** @param {Point[]} points @returns {Point} */
export function centre(points) {
  return points.reduce((mean, point, i) => mix(mean, point, 1 / (i + 1)));
}

export class Star {
  /** @param {number[]} holes Those that exist. @param {number[]} bottom Those to have nearest. */
  constructor(holes, bottom) {
    const near = centre(bottom.map(hole => GRID[hole]));
    const angle = Math.PI / 2 - Math.atan2(near.y, near.x);
    this.holes = holes;
    this.places = GRID.map(point => turn(point, angle));
    this.tip = Math.max(...holes.map(hole => this.places[hole].y));
    this.radius = this.tip + RIM;
    this.halfWidth = Math.max(...holes.map(hole => this.places[hole].x));
  }

  /** @param {number} hole @param {number[]} among */
  neighbours(hole, among) {
    return among.filter(other => Math.abs(distance(GRID[hole], GRID[other]) - 1) < 0.1);
  }

  /**
   * How many rows up the screen a move goes.
   * @param {number} from @param {number} to
   */
  rowsUp(from, to) {
    return Math.round((this.places[from].y - this.places[to].y) / ROW_PITCH);
  }

  /** The six points, each as its holes. */
  points() {
    return [0, 1, 2, 3, 4, 5].map(i =>
      this.holes.filter(hole => turn(GRID[hole], i * SIXTH).y > this.tip / 2 + 0.1));
  }

  /** @param {number[]} triangle */
  corners(triangle) {
    return triangle.filter(hole => this.neighbours(hole, triangle).length === 2)
      .map(hole => this.places[hole]);
  }

  /** @param {Point} point @param {number[]} among @param {number} reach @returns {number | null} */
  nearest(point, among, reach) {
    const away = (/** @type {number} */ hole) => distance(this.places[hole], point);
    const near = among.filter(hole => away(hole) < reach).sort((a, b) => away(a) - away(b));
    return near.length > 0 ? near[0] : null;
  }

  /**
   * Puts an element of the board's square at a point.
   * @param {HTMLElement} element @param {Point} point
   */
  place(element, { x, y }) {
    element.style.left = `${50 + 50 * x / this.radius}%`;
    element.style.top = `${50 + 50 * y / this.radius}%`;
  }
}
