// A level's positions and moves, as `table.rs` and `ways.rs` write them.

/** @typedef {[number, number]} Cell A row and a column, or so many down and to the right. */
/**
 * @typedef {{kind: "kick", by: Cell} | {kind: "slide", by: Cell} | {kind: "jump", by: Cell}
 *   | {kind: "wrap", by: Cell, toward: Cell} | {kind: "change", before: number, after: number}
 *   | {kind: "into_pit"} | {kind: "over_rim", toward: Cell}} Step
 */
/** @typedef {{steps: Step[], setback: string | null}} Way One that is no move has a sentence that says why. */
/** @typedef {{rows: number, start: number, tallies: string[], ways: Way[]}} TableHeader */

/** In the order of the table's columns. @type {{name: string, toward: Cell, degrees: number}[]} */
const DIRECTIONS = [
  { name: "up", toward: [-1, 0], degrees: -90 },
  { name: "down", toward: [1, 0], degrees: 90 },
  { name: "left", toward: [0, -1], degrees: 180 },
  { name: "right", toward: [0, 1], degrees: 0 },
];

/** The moves left from a position that cannot be solved. */
const LOST = -1;

class Table {
  /** @param {string} base64 */
  static async unpack(base64) {
    const text = atob(base64);
    const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    return new Table(new Uint8Array(await new Response(stream).arrayBuffer()));
  }

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
    /** @type {TableHeader} */
    this.header = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
    /** @type {Int32Array[]} */
    this.columns = [];
    while (at < bytes.length) {
      const column = new Int32Array(this.header.rows);
      let number = 0;
      for (let row = 0; row < column.length; row++) {
        // Its difference from the number above, in zigzag LEB128.
        let zigzag = 0;
        let shift = 0;
        do {
          zigzag |= (bytes[at] & 0x7f) << shift;
          shift += 7;
        } while (bytes[at++] & 0x80);
        number += (zigzag >>> 1) ^ -(zigzag & 1);
        column[row] = number;
      }
      this.columns.push(column);
    }
  }

  /** @param {number} row */
  movesLeft(row) {
    return this.columns[0][row];
  }

  /** @param {number} row */
  tallies(row) {
    return this.header.tallies.map((label, index) => ({ label, count: this.columns[1 + index][row] }));
  }

  /**
   * The way that an action goes, and the row after it.
   * @param {number} row
   * @param {number} rank 0 for the robot, then the helpers in reading order of their cells
   * @param {number} direction
   */
  follow(row, rank, direction) {
    const column = 1 + this.header.tallies.length + 2 * (DIRECTIONS.length * rank + direction);
    return { way: this.header.ways[this.columns[column][row]], row: row + this.columns[column + 1][row] };
  }
}
