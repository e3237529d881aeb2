// The words, the figures and the buttons around the board.

/** @typedef {{text: string, tone: "weak" | "plain" | "good" | "bad" | "caution"}} Message */
/** @typedef {{label: string, value: string | number, isGood?: boolean}} Figure */

/**
 * Shows what stays the same while a level is played.
 * @param {Level} level
 * @param {string} place such as "Level 2 of 8"
 */
function showHeading(level, place) {
  find("#place").textContent = place;
  find("#name").textContent = level.name;
  find("#name").title = level.name;
  find("#words").replaceChildren(find(".words", level.sheet).cloneNode(true));
  find("#app").classList.toggle("has-team", (level.game?.robots.length ?? 0) > 1);
  find("#robots").hidden = true;
}

/** @param {Figure[]} figures */
function showFigures(figures) {
  const pair = (/** @type {Figure} */ { label, value, isGood }) =>
    html("div", "", html("dt", "", label), html("dd", isGood ? "good" : "", String(value)));
  find("#figures").replaceChildren(...figures.map(pair));
}

/**
 * @param {Message} message
 * @param {string} spoken what a screen reader says first, as its user cannot see the board
 */
function showMessage({ text, tone }, spoken = "") {
  find("#message").textContent = text;
  find("#message").className = tone;
  const status = spoken && tone === "weak" ? spoken : `${spoken} ${text}`.trim();
  // Writing it again would have it said again.
  if (find("#status").textContent !== status) {
    find("#status").textContent = status;
  }
}

/** @param {string[]} ids of the buttons that are to be seen */
function showButtons(ids) {
  for (const button of /** @type {HTMLCollectionOf<HTMLElement>} */ (find("#buttons").children)) {
    if (!ids.includes(button.id) && button === document.activeElement) {
      find("#stage").focus({ preventScroll: true });
    }
    button.hidden = !ids.includes(button.id);
  }
}

/**
 * Offers a button for each robot, if there are several.
 * @param {GameData} game
 * @param {Art} art
 * @param {(robot: number) => void} onChoose
 */
function offerRobots({ robots, scenery }, art, onChoose) {
  const viewBox = `${-art.cell / 2} ${-art.cell / 2} ${art.cell} ${art.cell}`;
  const buttons = robots.map((name, robot) => {
    const button = html("button", "", svg("svg", { viewBox }, sprite(scenery.pieces[robot].sprite)));
    button.title = `${capitalised(name)} (${robot})`;
    button.setAttribute("aria-label", capitalised(name));
    button.addEventListener("click", () => onChoose(robot));
    return button;
  });
  find("#robots").replaceChildren(...buttons);
  find("#robots").hidden = robots.length < 2;
}

/** @param {number} chosen */
function markRobot(chosen) {
  for (const [robot, button] of [...find("#robots").children].entries()) {
    button.setAttribute("aria-pressed", String(robot === chosen));
  }
}

/**
 * Shows a level that cannot be played here.
 * @param {Level} level
 * @param {boolean} withAnswer
 * @param {boolean} hasNext
 */
function showPicture(level, withAnswer, hasNext) {
  const picture = (withAnswer && level.answer.querySelector(".board")) || find(".board", level.sheet);
  find("#stage").replaceChildren(picture.cloneNode(true));
  showFigures([{ label: "Par", value: level.parFigure }]);
  showButtons(hasNext ? ["reveal", "next"] : ["reveal"]);
  find("#reveal").setAttribute("aria-pressed", String(withAnswer));
  const cause = level.game ? "This browser is too old to play it." : "This one is too large to play here.";
  if (withAnswer) {
    showMessage({ text: capitalised(find(".moves", level.answer).textContent ?? ""), tone: "plain" });
  } else {
    showMessage({ text: `${cause} ${find(".aim", level.sheet).textContent}`, tone: "weak" });
  }
}
