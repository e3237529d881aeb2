// A game: a row of the table, where that has the pieces, and the moves that led there.

/** @typedef {{step: Step, from: Cell, to: Cell}} Leg A step in its place on the board. */
/**
 * @typedef {object} Trip One piece's part in an action.
 * @property {number} piece The robot, the helpers, then the blocks.
 * @property {Leg[]} legs
 * @property {Cell | null} start
 * @property {Cell | null} end Null is off the board.
 */
/** @typedef {{robot: number, direction: number}} Action */
/** @typedef {Action & {trip: Trip, setback: Way["setback"], rowBefore: number}} Turn An action that was tried. */

/**
 * Below 0 if `a` comes first in reading order, and 0 if they are the same cell.
 * @param {Cell} a
 * @param {Cell} b
 */
function compareCells(a, b) {
  return a[0] - b[0] || a[1] - b[1];
}

/**
 * @param {Cell} cell
 * @param {Cell} offset
 * @returns {Cell}
 */
function shifted(cell, offset, times = 1) {
  return [cell[0] + offset[0] * times, cell[1] + offset[1] * times];
}

class Game {
  /**
   * @param {Table} table
   * @param {Cell[]} cells of the robots and then the blocks
   * @param {number} robotCount
   */
  constructor(table, cells, robotCount) {
    this.table = table;
    this.row = table.header.start;
    /** @type {(Cell | null)[]} */
    this.cells = [...cells];
    this.robotCount = robotCount;
    /** @type {Turn[]} */
    this.made = [];
  }

  get robots() {
    return /** @type {Cell[]} */ (this.cells.slice(0, this.robotCount));
  }

  get movesLeft() {
    return this.table.movesLeft(this.row);
  }

  get isWon() {
    return this.movesLeft === 0;
  }

  get actions() {
    return this.robots.flatMap((_, robot) => DIRECTIONS.map((_, direction) => ({ robot, direction })));
  }

  get isStuck() {
    return this.actions.every((action) => this.lookUp(action).way.setback !== null);
  }

  /** @param {Action} action */
  lookUp({ robot, direction }) {
    const robots = this.robots;
    const helpersBefore = robots.slice(1).filter((cell) => compareCells(cell, robots[robot]) < 0).length;
    return this.table.follow(this.row, robot === 0 ? 0 : 1 + helpersBefore, direction);
  }

  /**
   * The first move of a shortest way on, if there is one.
   * @param {number} preferred the robot to move, if that is as good as any
   */
  bestAction(preferred) {
    const best = this.actions.filter((action) => this.table.movesLeft(this.lookUp(action).row) === this.movesLeft - 1);
    return best.find((action) => action.robot === preferred) ?? best.at(0);
  }

  /**
   * Makes the action if it is a move. Either way, the result says what to show.
   * @param {Action} action
   * @returns {Turn}
   */
  attempt(action) {
    const { way, row } = this.lookUp(action);
    const turn = { ...action, trip: this.place(way, action.robot), setback: way.setback, rowBefore: this.row };
    if (way.setback === null) {
      this.row = row;
      this.cells[turn.trip.piece] = turn.trip.end;
      this.made.push(turn);
    }
    return turn;
  }

  takeBack() {
    const turn = this.made.pop();
    if (turn) {
      this.row = turn.rowBefore;
      this.cells[turn.trip.piece] = turn.trip.start;
    }
    return turn;
  }

  /**
   * Lays a way on the board, from a robot's cell on.
   * @param {Way} way
   * @param {number} robot
   * @returns {Trip}
   */
  place(way, robot) {
    let at = this.robots[robot];
    /** @type {Trip} */
    const trip = { piece: robot, legs: [], start: at, end: at };
    for (const step of way.steps) {
      const to = "by" in step ? shifted(at, step.by) : at;
      if (step.kind === "kick") {
        trip.piece = this.cells.findIndex((cell) => cell && compareCells(cell, to) === 0);
        trip.start = to;
      } else {
        trip.legs.push({ step, from: at, to });
      }
      at = to;
    }
    const falls = way.steps.some((step) => step.kind === "into_pit" || step.kind === "over_rim");
    trip.end = falls ? null : at;
    return trip;
  }
}
