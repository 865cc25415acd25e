// The host's messages, as docs/protocol.md describes them.

export const PROTOCOL = 1;

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} colour
 * @property {"person" | "computer" | "open"} kind
 * @property {number} strength
 * @property {string | null} level
 * @property {boolean} connected
 * @property {"absent" | "resigned" | null} stand_in
 * @property {number[]} home
 * @property {number[]} goal
 * @property {number | null} team
 * @property {number} in_goal
 * @property {number} distance
 * @property {number} start_distance
 * @property {boolean} finished
 *
 * @typedef {object} Ply
 * @property {number} ply
 * @property {number} player
 * @property {string} path
 * @property {"steps" | "hops" | "swap"} kind
 * @property {number[][]} exchanges
 * @property {number[]} finishers
 * @property {number[]} skipped
 *
 * @typedef {object} Rules
 * @property {string} [blocking]
 * @property {boolean} [goal_lock]
 * @property {string} [side_points]
 * @property {boolean} [long_hops]
 * @property {boolean} [dice]
 *
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} serial
 * @property {number} game
 * @property {number} ply
 * @property {string} cells
 * @property {number | null} player
 * @property {boolean} over
 * @property {number[]} places
 * @property {number[]} [dice]
 * @property {number[]} [roll]
 * @property {boolean} extra
 * @property {boolean} waiting
 * @property {string[]} legal
 * @property {{move: string, player: number}[]} gifts
 * @property {number | null} you
 * @property {boolean} maker
 * @property {string[]} may
 * @property {boolean} hints
 * @property {number[]} holes
 * @property {Seat[]} seats
 * @property {number} watchers
 * @property {Ply[]} last
 * @property {number} stall
 * @property {string | null} ending
 * @property {number | null} resigned
 * @property {{kind: string, player: number, awaited: number[]} | null} request
 * @property {{rules?: Rules, players: {head_start?: number}[]}} record
 *
 * @typedef {{type: "error", code: string, cause: string, about?: string,
 *   detail?: string}} Refusal
 * @typedef {State | Refusal
 *   | {type: "hello", protocol: number, create: boolean}
 *   | {type: "pong"}
 *   | {type: "table", table: string, owner: string}
 *   | {type: "seat", player: number, token: string}
 *   | {type: "said", player: number, phrase: string}
 *   | {type: "hint", serial: number, move: string}
 *   | {type: "declined", player: number, request: string}} Message
 *
 * @typedef {{type: string} & Record<string, unknown>} Order What the page sends.
 */

/** @param {string} path Such as "1-8-30". */
export const holesOf = path => path.split("-").map(Number);
