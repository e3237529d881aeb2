// What is shown of a game. The game is always ahead of it, so no key press waits for an animation.

/**
 * @typedef {object} Scenery The ids of a board's layers, and where its pieces start.
 * @property {number} rows
 * @property {number} cols
 * @property {string} floor
 * @property {string} tiles
 * @property {string} marks
 * @property {{sprite: string, cell: Cell}[]} pieces
 * @property {Cell[]} narrow The cells on which a piece is drawn smaller, so that what is under it shows.
 */
/** @typedef {{cell: number, hint: string, tiles: string[]}} Art A cell's side, and the ids of sprites. */

const CALM = matchMedia("(prefers-reduced-motion: reduce)");
/** Room for the rim, in cells. */
const MARGIN = 0.24;
/** The side of a cell on the screen, in pixels: at the most, when zoomed in, and when too small to play on. */
const LARGEST_CELL = 88;
const ZOOMED_CELL = 30;
const TINY_CELL = 9;
const NARROW_SCALE = 0.75;

class Stage {
  /**
   * @param {HTMLElement} room
   * @param {Scenery} scenery
   * @param {Art} art
   * @param {() => void} onRest called whenever the picture has caught up with the game
   */
  constructor(room, scenery, art, onRest) {
    this.room = room;
    this.scenery = scenery;
    this.art = art;
    this.onRest = onRest;
    this.narrow = new Set(scenery.narrow.map(String));

    const tiles = svg("g", { class: "tiles" });
    /** By their cells. @type {Map<string, {element: Element, first: string}>} */
    this.tiles = new Map();
    for (const original of find(`#${scenery.tiles}`).children) {
      const element = /** @type {Element} */ (tiles.appendChild(original.cloneNode()));
      const cell = ["y", "x"].map((axis) => Math.floor(Number(element.getAttribute(axis)) / art.cell));
      this.tiles.set(String(cell), { element, first: String(element.getAttribute("href")) });
    }
    // The outer group has the piece's place, and the inner one its nudges.
    this.figures = scenery.pieces.map((piece) => svg("g", { class: "piece" }, svg("g", {}, sprite(piece.sprite))));
    this.ring = svg("circle", { class: "ring", r: art.cell / 2 });
    this.hint = svg("g", { class: "hint" });
    this.effects = svg("g", {});
    const layers = [sprite(scenery.floor), tiles, sprite(scenery.marks), this.ring, ...this.figures];
    this.picture = /** @type {SVGSVGElement} */ (
      svg("svg", { "aria-hidden": "true" }, ...layers, this.hint, this.effects)
    );
    room.replaceChildren(this.picture);

    /** @type {(Cell | null)[]} */
    this.places = scenery.pieces.map((piece) => piece.cell);
    /** @type {Glide[]} */
    this.glides = [];
    /** How far the first glide has got: from 0 to 1, and in the legs whose changes are shown. */
    this.progress = 0;
    /** @type {number | null} */
    this.legsShown = null;
    this.frameRequest = 0;
    this.chosen = 0;
    /** @type {"none" | "chosen" | "home"} */
    this.ringKind = "none";
    this.bounds = this.picture.getBoundingClientRect();
    this.isZoomed = this.fittedCell() < TINY_CELL;
    this.reset();
  }

  get isResting() {
    return this.glides.length === 0;
  }

  /** Shows the start of the level. */
  reset() {
    this.stop();
    for (const { element, first } of this.tiles.values()) {
      element.setAttribute("href", first);
    }
    for (const [piece, { cell }] of this.scenery.pieces.entries()) {
      this.rest(piece, cell);
    }
  }

  /** Drops all that is still to be shown. */
  stop() {
    cancelAnimationFrame(this.frameRequest);
    this.glides = [];
    this.progress = 0;
    this.legsShown = null;
  }

  /**
   * @param {Glide} glide
   * @param {boolean} atOnce
   */
  show(glide, atOnce = false) {
    this.glides.push(glide);
    if (atOnce || CALM.matches) {
      cancelAnimationFrame(this.frameRequest);
      while (!this.isResting) {
        this.finishGlide();
      }
    } else if (this.glides.length === 1) {
      this.requestFrame(performance.now());
    }
  }

  /** @param {number} before the time of the last frame */
  requestFrame(before) {
    this.frameRequest = requestAnimationFrame((now) => {
      // The further the picture is behind, the faster it catches up.
      this.progress += ((Math.max(now - before, 0) / 1000) * this.glides.length ** 2) / this.glides[0].seconds;
      while (this.progress >= 1 && !this.isResting) {
        const spare = this.progress - 1;
        this.finishGlide();
        this.progress = this.isResting ? 0 : spare;
      }
      if (this.isResting) {
        return this.onRest();
      }
      const { pose, begun } = this.glides[0].at(this.progress);
      this.showChanges(begun);
      this.pose(this.glides[0].trip.piece, pose);
      this.requestFrame(now);
    });
  }

  finishGlide() {
    const { trip, kind } = this.glides[0];
    this.showChanges(kind === "move" ? trip.legs.length : 0);
    this.rest(trip.piece, kind === "move" ? trip.end : trip.start);
    if (kind === "void") {
      this.animate(this.figures[trip.piece].children[0], { transform: ["scale(0.2)", "scale(1)"] }, 160);
    }
    this.glides.shift();
    this.progress = 0;
    this.legsShown = null;
  }

  /** @param {number} count the legs of the first glide whose changes to tiles are to be seen */
  showChanges(count) {
    const { trip, kind } = this.glides[0];
    const shown = this.legsShown ?? (kind === "undo" ? trip.legs.length : 0);
    for (const { step, from } of trip.legs.slice(shown, count)) {
      if (step.kind === "change") {
        this.setTile(from, step.after);
        const fading = { transform: ["scale(1)", "scale(1.6)"], opacity: [0.9, 0] };
        this.flourish(from, sprite(this.art.tiles[step.before]), fading, 320);
      }
    }
    for (const { step, from } of trip.legs.slice(count, shown).reverse()) {
      if (step.kind === "change") {
        this.setTile(from, step.before);
      }
    }
    this.legsShown = count;
  }

  /**
   * @param {Cell} cell
   * @param {number} code
   */
  setTile(cell, code) {
    this.tiles.get(String(cell))?.element.setAttribute("href", `#${this.art.tiles[code]}`);
  }

  /**
   * @param {number} piece
   * @param {Cell | null} cell
   */
  rest(piece, cell) {
    this.figures[piece].setAttribute("display", cell ? "inline" : "none");
    if (cell) {
      const tile = this.tiles.get(String(cell));
      const covers = this.narrow.has(String(cell)) && tile?.element.getAttribute("href") === tile?.first;
      this.pose(piece, { place: cell, scale: covers ? NARROW_SCALE : 1 });
    }
  }

  /**
   * @param {number} piece
   * @param {Pose} pose
   */
  pose(piece, { place, scale }) {
    this.places[piece] = place;
    this.figures[piece].setAttribute("display", "inline");
    this.figures[piece].setAttribute("transform", `${this.translation(place)} scale(${scale})`);
    this.follow();
  }

  /** @param {Cell} place */
  translation([row, col]) {
    return `translate(${(col + 0.5) * this.art.cell} ${(row + 0.5) * this.art.cell})`;
  }

  /**
   * @param {number} robot the one to ring and to keep in sight
   * @param {Stage["ringKind"]} ringKind
   */
  choose(robot, ringKind) {
    this.chosen = robot;
    this.ringKind = ringKind;
    this.follow();
  }

  /** Brings the ring and the view to the chosen robot. */
  follow() {
    const place = this.places[this.chosen] ?? [0, 0];
    this.ring.setAttribute("class", `ring ${this.ringKind}`);
    this.ring.setAttribute("display", this.ringKind === "none" ? "none" : "inline");
    this.ring.setAttribute("transform", this.translation(place));

    const fitted = Math.min(this.fittedCell(), LARGEST_CELL);
    const pixels = this.isZoomed && this.canZoom ? ZOOMED_CELL : fitted;
    const [top, height] = span(place[0], this.scenery.rows, this.bounds.height / pixels);
    const [left, width] = span(place[1], this.scenery.cols, this.bounds.width / pixels);
    const view = [left, top, width, height].map((cells) => cells * this.art.cell).join(" ");
    if (pixels > 0 && view !== this.picture.getAttribute("viewBox")) {
      this.picture.setAttribute("viewBox", view);
    }
  }

  /** Takes note of a new size. Asking in every frame would have a large board laid out twice. */
  measure() {
    this.bounds = this.picture.getBoundingClientRect();
  }

  /** The side of a cell on the screen when the whole board shows. */
  fittedCell() {
    const { rows, cols } = this.scenery;
    return Math.min(this.bounds.height / (rows + 2 * MARGIN), this.bounds.width / (cols + 2 * MARGIN));
  }

  get canZoom() {
    return this.fittedCell() < ZOOMED_CELL * 0.6;
  }

  /**
   * The place on the board of a point on the screen. The middles of cells are at whole numbers.
   * @param {number} x
   * @param {number} y
   * @returns {Cell}
   */
  placeAt(x, y) {
    const point = new DOMPoint(x, y).matrixTransform(this.picture.getScreenCTM()?.inverse());
    return [point.y / this.art.cell - 0.5, point.x / this.art.cell - 0.5];
  }

  /** @param {{cell: Cell, direction: number} | null} hint */
  showHint(hint) {
    this.hint.replaceChildren();
    if (hint) {
      const chevrons = this.hint.appendChild(svg("g", {}, sprite(this.art.hint)));
      this.hint.setAttribute(
        "transform",
        `${this.translation(hint.cell)} rotate(${DIRECTIONS[hint.direction].degrees})`,
      );
      this.animate(chevrons, { transform: ["none", "translateX(7px)", "none", "translateX(7px)", "none"] }, 1100);
    }
  }

  /**
   * A robot leans a little way in a direction: it kicks, or it bumps into something.
   * @param {Action} action
   */
  nudge({ robot, direction }) {
    const [down, right] = shifted([0, 0], DIRECTIONS[direction].toward, this.art.cell * 0.14);
    this.animate(
      this.figures[robot].children[0],
      { transform: ["none", `translate(${right}px, ${down}px)`, "none"] },
      150,
    );
  }

  /**
   * @param {Cell} cell
   * @param {boolean} isPerfect
   */
  celebrate(cell, isPerfect) {
    const ripple = svg("circle", { class: "ring home", r: this.art.cell / 2 });
    this.flourish(cell, ripple, { transform: ["scale(1)", "scale(3)"], opacity: [1, 0] }, 600);
    const count = isPerfect ? 18 : 8;
    for (let index = 0; index < count; index++) {
      const isFar = index % 2 === 1 && isPerfect;
      const spark = svg("circle", { class: isFar ? "spark gold" : "spark", r: this.art.cell * 0.08 });
      const reaches = [0.4, isFar ? 2.2 : 1.4];
      const transform = reaches.map((reach) => `rotate(${index / count}turn) translateX(${reach * this.art.cell}px)`);
      this.flourish(cell, spark, { transform, opacity: [1, 1, 0] }, 750);
    }
  }

  /**
   * Shows something on a cell for as long as its animation lasts.
   * @param {Cell} cell
   * @param {Element} picture
   * @param {PropertyIndexedKeyframes} keyframes
   * @param {number} milliseconds
   */
  flourish(cell, picture, keyframes, milliseconds) {
    if (!CALM.matches) {
      const moving = svg("g", {}, picture);
      const placed = this.effects.appendChild(svg("g", { transform: this.translation(cell) }, moving));
      this.animate(moving, keyframes, milliseconds)?.addEventListener("finish", () => placed.remove());
    }
  }

  /**
   * @param {Element} element
   * @param {PropertyIndexedKeyframes} keyframes
   * @param {number} duration in milliseconds
   */
  animate(element, keyframes, duration) {
    return CALM.matches ? undefined : element.animate(keyframes, { duration, easing: "ease-out" });
  }
}

/**
 * The start and the length of what shows along one axis, in cells: the whole board in the middle, or else the part
 * around a place.
 * @param {number} place
 * @param {number} cells
 * @param {number} length
 */
function span(place, cells, length) {
  const isWhole = length >= cells + 2 * MARGIN;
  const around = Math.min(Math.max(place + 0.5 - length / 2, -MARGIN), cells + MARGIN - length);
  return [isWhole ? (cells - length) / 2 : around, length];
}
