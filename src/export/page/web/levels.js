// The levels, the player's progress in them, and their list.

/** @typedef {{scenery: Scenery, robots: string[], table: string}} GameData */
/** @typedef {{id: string, par: number | null, game: GameData | null}} LevelData Without a game it is a picture. */
/** @typedef {LevelData & {name: string, parText: string, parFigure: string, sheet: Element, answer: Element}} Level */

/** What is kept in the browser. If the browser refuses, it lasts for this visit. */
class Memory {
  /** @type {Map<string, string>} */
  kept = new Map();

  /** @param {string} key */
  get(key) {
    try {
      return this.kept.get(key) ?? localStorage.getItem(`ricochet:${key}`);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(`ricochet:${key}`, value);
    } catch {
      this.kept.set(key, value);
    }
  }
}

class LevelList {
  /**
   * @param {LevelData[]} data
   * @param {Memory} memory
   * @param {(index: number) => void} onPick
   */
  constructor(data, memory, onPick) {
    const sheets = document.querySelectorAll(".sheet");
    const answers = document.querySelectorAll(".answer");
    /** @type {Level[]} */
    this.levels = data.map((level, index) => ({
      ...level,
      name: find(".name", sheets[index]).textContent ?? "",
      parText: find(".par", sheets[index]).textContent ?? "",
      parFigure: sheets[index].querySelector(".par b")?.textContent ?? "–",
      sheet: sheets[index],
      answer: answers[index],
    }));
    this.memory = memory;

    // A pack may have a thousand pictures, so each is put in when it comes into sight.
    const inSight = new IntersectionObserver((entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        const { sheet } = this.levels[this.buttons.findIndex((button) => button === target)];
        find(".thumbnail", target).append(find(".board", sheet).cloneNode(true));
        inSight.unobserve(target);
      }
    });
    /** @type {HTMLElement[]} */
    this.buttons = this.levels.map((level, index) => {
      const thumbnail = html("span", "thumbnail");
      const medal = html("span", "medal");
      const label = html(
        "span",
        "label",
        html("span", "", `${index + 1}. `, html("bdi", "", level.name)),
        html("small", ""),
      );
      const button = html("button", "", thumbnail, label, medal);
      thumbnail.setAttribute("aria-hidden", "true");
      medal.setAttribute("aria-hidden", "true");
      button.addEventListener("click", () => onPick(index));
      find("#levels").append(html("li", "", button));
      inSight.observe(button);
      return button;
    });
    this.showProgress();
  }

  /**
   * The fewest moves in which the player has solved a level. It is kept by the puzzle, and not by its place.
   * @param {Level} level
   */
  bestOf(level) {
    const best = Number.parseInt(this.memory.get(level.id) ?? "");
    return Number.isNaN(best) ? null : best;
  }

  /**
   * @param {Level} level
   * @param {number} moves
   */
  record(level, moves) {
    this.memory.set(level.id, String(Math.min(moves, this.bestOf(level) ?? moves)));
    this.showProgress();
  }

  /** The levels that can be won. */
  get winnable() {
    return this.levels.filter((level) => level.game && level.par !== null);
  }

  /** The index of the first level that is still to be won, or -1. */
  get firstOpen() {
    const open = this.winnable.find((level) => this.bestOf(level) === null);
    return open ? this.levels.indexOf(open) : -1;
  }

  /**
   * The index of the level to go on to: the next, or after the last one the first that is still to be won, or -1.
   * @param {Level} level
   */
  after(level) {
    const next = this.levels.indexOf(level) + 1;
    return next < this.levels.length ? next : this.firstOpen;
  }

  showProgress() {
    for (const [index, level] of this.levels.entries()) {
      const best = this.bestOf(level);
      const isGold = best !== null && best === level.par;
      const facts = [level.parText];
      if (best !== null) {
        facts.push(isGold ? "solved at par" : `solved in ${best}`);
      } else if (!level.game) {
        facts.push("picture only");
      }
      find("small", this.buttons[index]).textContent = facts.join(" · ");
      const medal = find(".medal", this.buttons[index]);
      medal.textContent = best === null ? "" : isGold ? "★" : "✓";
      medal.classList.toggle("gold", isGold);
    }
    const solved = this.winnable.filter((level) => this.bestOf(level) !== null);
    const atPar = solved.filter((level) => this.bestOf(level) === level.par).length;
    find("#score").textContent =
      `${solved.length} of ${this.winnable.length} solved${atPar ? `, ${atPar} at par` : ""}`;
  }

  /** @param {number} current */
  mark(current) {
    for (const [index, button] of this.buttons.entries()) {
      button.setAttribute("aria-current", String(index === current));
      // Tab stops at one level, and the arrow keys reach the others.
      button.tabIndex = index === current ? 0 : -1;
    }
    this.buttons[current].scrollIntoView({ block: "nearest" });
  }

  get isOpen() {
    return find("#app").classList.contains("shows-list");
  }

  /** @param {boolean} isOpen whether it covers the game, as it must on a narrow screen */
  setOpen(isOpen) {
    find("#app").classList.toggle("shows-list", isOpen);
    find("#open-list").setAttribute("aria-expanded", String(isOpen));
    find("#level").inert = isOpen;
    find(isOpen ? "#levels [aria-current=true]" : "#stage").focus({ preventScroll: !isOpen });
  }

  /** @param {number} step from the level that has the focus */
  moveFocus(step) {
    this.buttons[this.buttons.findIndex((button) => button === document.activeElement) + step]?.focus();
  }
}
