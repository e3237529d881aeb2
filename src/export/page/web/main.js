// The page: which level is open, and which command each key and button gives.

class App {
  /** @param {Art & {levels: LevelData[]}} data */
  constructor(data) {
    this.art = data;
    this.memory = new Memory();
    this.list = new LevelList(data.levels, this.memory, (index) => {
      this.list.setOpen(false);
      this.open(index);
    });
    this.index = 0;
    /** Null while a table is unpacked, and for a level that is only a picture. @type {Play | null} */
    this.play = null;
    /** Counts the levels opened, so that a table that comes too late is dropped. */
    this.visits = 0;
    this.isOpening = false;
    this.showsAnswer = false;
  }

  get level() {
    return this.list.levels[this.index];
  }

  start() {
    const prefersLight = matchMedia("(prefers-color-scheme: light)");
    const followTheme = () => {
      document.documentElement.dataset.theme = this.memory.get("theme") ?? (prefersLight.matches ? "light" : "dark");
    };
    followTheme();
    prefersLight.addEventListener("change", followTheme);
    find("#app").classList.toggle("has-pack", this.list.levels.length > 1);
    find("#app").hidden = false;
    this.listen();
    this.open(this.indexInAddress() ?? Math.max(this.list.firstOpen, 0));
    find("#stage").focus({ preventScroll: true });
  }

  /** `game.html#3` opens the third level. */
  indexInAddress() {
    const index = Number(location.hash.slice(1)) - 1;
    return this.list.levels[index] ? index : null;
  }

  /** @param {number} index */
  async open(index) {
    const level = this.list.levels[index];
    if (!level) {
      return;
    }
    const visit = ++this.visits;
    this.index = index;
    this.play?.stage.stop();
    this.play = null;
    this.isOpening = true;
    find("#stage").setAttribute("aria-busy", "true");
    this.list.mark(index);
    try {
      history.replaceState(null, "", `#${index + 1}`);
    } catch {
      // A frame in another page may forbid it, and then a reload only starts at the first unsolved level.
    }

    const table = level.game && "DecompressionStream" in window ? await Table.unpack(level.game.table) : null;
    if (visit !== this.visits) {
      return;
    }
    this.isOpening = false;
    showHeading(level, `Level ${index + 1} of ${this.list.levels.length}`);
    find("#app").classList.toggle("is-still", !table);
    if (level.game && table) {
      this.play = new Play(level, level.game, table, this);
    } else {
      this.reveal(false);
      find("#stage").setAttribute("aria-busy", "false");
    }
  }

  /** @param {boolean} showsAnswer */
  reveal(showsAnswer) {
    this.showsAnswer = showsAnswer;
    showPicture(this.level, showsAnswer, this.list.after(this.level) >= 0);
  }

  goOn() {
    if (!this.isOpening && !find("#next").hidden) {
      this.open(this.list.after(this.level));
    }
  }

  toggleTheme() {
    const theme = document.documentElement.dataset.theme === "light" ? "dark" : "light";
    document.documentElement.dataset.theme = theme;
    this.memory.set("theme", theme);
  }

  /**
   * What each key does just now.
   * @param {boolean} isInList whether the focus is on the list of levels
   * @returns {Record<string, (() => void) | undefined>}
   */
  shortcuts(isInList) {
    const { list, play } = this;
    if (isInList || list.isOpen) {
      return { up: () => list.moveFocus(-1), down: () => list.moveFocus(1), Escape: () => list.setOpen(false) };
    }
    const anywhere = {
      p: () => this.open(this.index - 1),
      n: () => this.open(this.index + 1),
      Enter: () => this.goOn(),
    };
    if (!play) {
      return anywhere;
    }
    return {
      ...anywhere,
      ...Object.fromEntries(DIRECTIONS.map(({ name }, direction) => [name, () => play.move(direction)])),
      ...Object.fromEntries(play.game.robots.map((_, robot) => [robot, () => play.choose(robot)])),
      " ": () => (play.game.isWon ? this.goOn() : play.chooseNext()),
      z: () => play.undo(),
      u: () => play.undo(),
      Backspace: () => play.undo(),
      r: () => play.restart(),
      h: () => play.hint(),
      m: () => play.toggleZoom(),
    };
  }

  listen() {
    document.addEventListener("keydown", (event) => {
      const command = this.shortcuts(find("#list").contains(document.activeElement))[shortcutOf(event)];
      if (command) {
        event.preventDefault();
        command();
      }
    });
    watchGestures(find("#stage"), {
      onSwipe: (from, direction) => this.play?.swipe(from, direction),
      onTap: (point) => this.play?.tap(point),
    });
    const commands = {
      "open-list": () => this.list.setOpen(true),
      "close-list": () => this.list.setOpen(false),
      theme: () => this.toggleTheme(),
      undo: () => this.play?.undo(),
      restart: () => this.play?.restart(),
      hint: () => this.play?.hint(),
      zoom: () => this.play?.toggleZoom(),
      reveal: () => this.reveal(!this.showsAnswer),
      next: () => this.goOn(),
      print: () => print(),
    };
    for (const [id, command] of Object.entries(commands)) {
      find(`#${id}`).addEventListener("click", command);
    }
    // After a click with the mouse, Space and Enter belong to the game again.
    find("#level").addEventListener("click", ({ detail, target }) => {
      if (detail > 0 && target instanceof Element && target.closest("button") && !this.list.isOpen) {
        find("#stage").focus({ preventScroll: true });
      }
    });
    addEventListener("hashchange", () => this.open(this.indexInAddress() ?? this.index));
    addEventListener("resize", () => {
      // A wide screen has the list beside the game, and no button to close it.
      if (this.list.isOpen && find("#close-list").offsetParent === null) {
        this.list.setOpen(false);
      }
    });
    new ResizeObserver(() => this.play?.resize()).observe(find("#stage"));
  }
}

new App(JSON.parse(find("#data").textContent ?? "")).start();
