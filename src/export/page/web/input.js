// Keys, swipes and taps.

/** How far a finger must go, in pixels, for a swipe. */
const SWIPE = 22;

/** In the order of `DIRECTIONS`: by what a key says, and by where it is, which is the same on every keyboard. */
const ARROW_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const LETTER_CODES = ["KeyW", "KeyS", "KeyA", "KeyD"];

/**
 * The direction that an offset mostly points in.
 * @param {Cell} offset
 */
function mainDirection([down, right]) {
  const alignments = DIRECTIONS.map(({ toward }) => toward[0] * down + toward[1] * right);
  return alignments.indexOf(Math.max(...alignments));
}

/**
 * The name of a key in a table of shortcuts: that of a direction, a digit, "z", "Enter". Empty if it is the browser's.
 * @param {KeyboardEvent} event
 */
function shortcutOf({ key, code, altKey, ctrlKey, metaKey, target }) {
  // A keyboard in another alphabet has the Latin letters too.
  const latin = /^[ -~]+$/.test(key) ? key : code.replace("Key", "");
  const name = latin.length === 1 ? latin.toLowerCase() : latin;
  if (ctrlKey || metaKey) {
    return name === "z" ? name : "";
  }
  const pressesAButton = target instanceof HTMLButtonElement && (key === " " || key === "Enter");
  if (altKey || pressesAButton) {
    return "";
  }
  const direction = Math.max(ARROW_KEYS.indexOf(key), LETTER_CODES.indexOf(code));
  return DIRECTIONS[direction]?.name ?? /^Digit(\d)$/.exec(code)?.[1] ?? name;
}

/** @typedef {{x: number, y: number}} Point On the screen. */

/**
 * A swipe counts as soon as it is long enough, without waiting for the finger to lift.
 * @param {HTMLElement} surface
 * @param {{onSwipe: (from: Point, direction: number) => void, onTap: (at: Point) => void}} handlers
 */
function watchGestures(surface, { onSwipe, onTap }) {
  /** @type {Point | null} */
  let start = null;
  surface.addEventListener("pointerdown", (event) => {
    // A second finger makes it a pinch.
    start = event.isPrimary && event.button === 0 ? { x: event.clientX, y: event.clientY } : null;
    surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (start && Math.hypot(clientX - start.x, clientY - start.y) >= SWIPE) {
      onSwipe(start, mainDirection([clientY - start.y, clientX - start.x]));
      start = null;
    }
  });
  surface.addEventListener("pointerup", () => {
    if (start) {
      onTap(start);
    }
    start = null;
  });
  surface.addEventListener("pointercancel", () => {
    start = null;
  });
}
