// The choices for a new table, and the order that they make.

import { marbleIcon } from "../board/marble.js";
import { fill, html } from "../dom.js";
import { checkbox, choice } from "../panel/widgets.js";
import { _, say } from "../text/i18n.js";
import { colourTitles, levelTitles } from "../text/names.js";
import { fivePlayersCaution } from "../text/rules.js";

/** @typedef {[string, string][]} Options */

const MOST_EXTRA_TURNS = 20;

export class TableForm {
  constructor() {
    this.picked = { marbles: "10", players: "2", teams: "0", preset: "standard",
      favoured: "", extraTurns: "1" };
    this.switches = { dice: false, long_hops: false, hints: false };
    this.controls = Object.keys(colourTitles()).map(() => "human");
    this.boardRow = html("div");
    this.seatRows = html("div");
    this.teamRow = html("div");
    this.headStartRow = html("div");
    this.extraTurnsRow = this.pick("extraTurns", _("Extra turns"),
      Array.from({ length: MOST_EXTRA_TURNS }, (_value, i) => [`${i + 1}`, `${i + 1}`]));
    this.element = html("div", {},
      this.pick("players", _("Players"), ["2", "3", "4", "5", "6"].map(count => [count, count])),
      this.seatRows, this.boardRow,
      html("details", {}, html("summary", {}, _("More rules")),
        this.pick("preset", _("Rules"),
          [["standard", _("Standard")], ["traditional", _("Traditional")]]),
        this.teamRow, this.headStartRow, this.extraTurnsRow,
        this.toggle("dice", _("Dice")),
        this.toggle("long_hops", _("Long hops")),
        this.toggle("hints", _("Allow hints"))));
    this.fitToPlayers();
  }

  /** @returns {import("../net/protocol.js").Order} */
  order() {
    const { marbles, players, teams, preset, favoured, extraTurns } = this.picked;
    const { hints, ...switches } = this.switches;
    const traditional = { blocking: "swap", goal_lock: true, side_points: "pass" };
    return { type: "create", hints, record: {
      rules: { ...(preset === "traditional" ? traditional : {}), ...switches,
        marbles: Number(marbles), teams: Number(teams) },
      players: this.controls.slice(0, Number(players)).map((control, seat) =>
        ({ control, head_start: String(seat) === favoured ? Number(extraTurns) : 0 })),
      moves: [],
    } };
  }

  /**
   * Choices that do not apply to this many players are hidden.
   * @private
   */
  fitToPlayers() {
    const players = Number(this.picked.players);
    /** @type {Options} */
    const boards = [["6", _("Quick: 6 marbles")], ["10", _("Classic: 10 marbles")],
      ["15", _("Long: 15 marbles")]];
    /** @type {Options} */
    const teams = [["0", _("No teams")], ["2", _("Two teams")], ["3", _("Three teams")]];
    const teamChoices = teams.filter(([count]) => count === "0" ||
      (players % Number(count) === 0 && players > Number(count)));
    /** @type {Options} */
    const computers = Object.entries(levelTitles())
      .map(([level, title]) => [level, say(_("Computer: %s"), title)]);
    fill(this.boardRow, this.pick("marbles", _("Board"), boards.slice(0, players === 2 ? 3 : 2)));
    const teamList = this.pick("teams", _("Teams"), teamChoices);
    fill(this.teamRow, teamChoices.length > 1 && teamList);
    const colours = Object.entries(colourTitles()).slice(0, players);
    fill(this.seatRows, ...colours.map(([colour, title], seat) => seat > 0 && choice(
      [marbleIcon({ colour, team: null }), title],
      [["human", _("A friend")], ...computers], this.controls[seat],
      control => this.controls.splice(seat, 1, control))),
    players === 5 && html("small", {}, fivePlayersCaution()));
    /** @type {Options} */
    const seats = colours.map(([, title], seat) => [String(seat), seat > 0 ? title : _("You")]);
    fill(this.headStartRow, this.pick("favoured", _("Head start"), [["", _("Nobody")], ...seats]));
    this.extraTurnsRow.hidden = !this.picked.favoured;
  }

  /**
   * @private
   * @param {keyof TableForm["picked"]} key @param {string} label @param {Options} options
   */
  pick(key, label, options) {
    if (!options.some(([value]) => value === this.picked[key])) {
      this.picked[key] = key === "marbles" ? "10" : options[0][0];
    }
    return choice([label], options, this.picked[key], value => {
      this.picked[key] = value;
      this.extraTurnsRow.hidden = !this.picked.favoured;
      if (key === "players") {
        this.fitToPlayers();
      }
    });
  }

  /** @private @param {keyof TableForm["switches"]} key @param {string} label */
  toggle(key, label) {
    return checkbox(label, this.switches[key], on => {
      this.switches[key] = on;
    });
  }
}
