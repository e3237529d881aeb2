// Playing one level: what the player's commands do to the game, and what is then shown and said.

/** A tap this near to a robot, in cells, chooses it. */
const REACH = 0.62;

/** @param {Cell} cell */
function spokenCell([row, col]) {
  return `row ${row + 1}, column ${col + 1}`;
}

class Play {
  /**
   * @param {Level} level
   * @param {GameData} data
   * @param {Table} table
   * @param {{art: Art, list: LevelList}} pack
   */
  constructor(level, data, table, { art, list }) {
    this.level = level;
    this.data = data;
    this.list = list;
    this.game = new Game(
      table,
      data.scenery.pieces.map((piece) => piece.cell),
      data.robots.length,
    );
    offerRobots(data, art, (robot) => this.choose(robot));
    this.stage = new Stage(find("#stage"), data.scenery, art, () => this.refresh());
    this.chosen = 0;
    /** What the last command has to say, in place of the level's aim. @type {Message | null} */
    this.message = null;
    this.spoken = `${level.name}. ${capitalised(data.robots[0])} is on ${spokenCell(this.game.robots[0])}. ${this.aim}`;
    /** The moves that the last restart threw away, which an undo brings back. @type {Turn[]} */
    this.abandoned = [];
    this.isCelebrated = false;
    this.noteWin();
    this.refresh();
  }

  get aim() {
    return find(".aim", this.level.sheet).textContent ?? "";
  }

  /**
   * Ends a command: the hint and the last message no longer hold.
   * @param {string} spoken
   * @param {Message | null} message
   */
  conclude(spoken, message = null) {
    this.spoken = spoken;
    this.message = message;
    this.stage.showHint(null);
    this.refresh();
  }

  /** @param {number} direction */
  move(direction) {
    if (this.game.isWon) {
      return;
    }
    const turn = this.game.attempt({ robot: this.chosen, direction });
    const { trip, setback } = turn;
    const isKick = trip.piece !== this.chosen;
    if (isKick || trip.legs.length === 0) {
      this.stage.nudge(turn);
    }
    if (trip.legs.length === 0) {
      // A bump says enough, where it can be seen.
      return this.conclude("Blocked.", CALM.matches ? { text: "That way is blocked.", tone: "caution" } : null);
    }
    this.stage.show(new Glide(trip, setback === null ? "move" : "void"));
    if (setback !== null) {
      return this.conclude("", { text: setback, tone: "caution" });
    }
    this.abandoned = [];
    this.noteWin();
    const mover = isKick ? "The block" : capitalised(this.data.robots[this.chosen]);
    this.conclude(`${mover} ${trip.end ? `goes ${DIRECTIONS[direction].name} to ${spokenCell(trip.end)}` : "falls"}.`);
  }

  noteWin() {
    if (this.game.isWon) {
      this.list.record(this.level, this.game.made.length);
    }
  }

  undo() {
    const turn = this.game.takeBack();
    if (turn) {
      this.chosen = turn.robot;
      this.stage.show(new Glide(turn.trip, "undo"));
    }
    for (const action of this.abandoned.splice(0)) {
      this.chosen = action.robot;
      this.stage.show(new Glide(this.game.attempt(action).trip, "move"), true);
    }
    this.conclude(`Back at move ${this.game.made.length}.`);
  }

  restart() {
    if (this.game.made.length > 0) {
      this.abandoned = [...this.game.made];
    }
    while (this.game.made.length > 0) {
      this.game.takeBack();
    }
    this.chosen = 0;
    this.stage.reset();
    this.conclude("Restarted.");
  }

  hint() {
    const { game } = this;
    if (game.isWon) {
      return;
    }
    const best = game.bestAction(this.chosen);
    if (!best) {
      return this.conclude("", { text: this.wayBack(), tone: "bad" });
    }
    this.chosen = best.robot;
    const move = `${this.data.robots[best.robot]} ${DIRECTIONS[best.direction].name}`;
    this.conclude("", { text: `Move ${move}; ${plural(game.movesLeft, "move")} to go.`, tone: "caution" });
    this.stage.showHint({ cell: game.robots[best.robot], direction: best.direction });
  }

  /** What to do about a position that is lost. */
  wayBack() {
    const { made, table } = this.game;
    const fatal = made.findLastIndex((turn) => table.movesLeft(turn.rowBefore) !== LOST);
    if (fatal < 0) {
      return "This level cannot be solved.";
    }
    return `It cannot be solved from here. Undo ${plural(made.length - fatal, "move")}, or restart.`;
  }

  /** @param {number} robot */
  choose(robot) {
    if (robot < this.game.robotCount) {
      this.chosen = robot;
      this.conclude(`${capitalised(this.data.robots[robot])}, on ${spokenCell(this.game.robots[robot])}.`);
    }
  }

  chooseNext() {
    this.choose((this.chosen + 1) % this.game.robotCount);
  }

  /**
   * The robot at a point, or -1.
   * @param {Point} point
   */
  robotAt({ x, y }) {
    const [row, col] = this.stage.placeAt(x, y);
    const distances = this.game.robots.map((cell) => Math.hypot(cell[0] - row, cell[1] - col));
    const nearest = Math.min(...distances);
    return nearest <= REACH ? distances.indexOf(nearest) : -1;
  }

  /**
   * A swipe that starts on a robot moves that one.
   * @param {Point} from
   * @param {number} direction
   */
  swipe(from, direction) {
    const robot = this.robotAt(from);
    if (robot >= 0) {
      this.chosen = robot;
    }
    this.move(direction);
  }

  /**
   * A tap picks the robot under it, or else sends the chosen one that way.
   * @param {Point} point
   */
  tap(point) {
    const robot = this.robotAt(point);
    if (robot >= 0) {
      this.choose(robot);
    } else {
      this.move(mainDirection(shifted(this.stage.placeAt(point.x, point.y), this.game.robots[this.chosen], -1)));
    }
  }

  resize() {
    this.stage.measure();
    this.refresh();
  }

  toggleZoom() {
    this.stage.isZoomed = !this.stage.isZoomed && this.stage.canZoom;
    this.refresh();
  }

  /** @returns {Message} */
  standingMessage() {
    const moves = this.game.made.length;
    if (this.game.isWon) {
      const solved = `Solved in ${plural(moves, "move")}`;
      const praise =
        moves === this.level.par
          ? `★ ${solved}. Perfect!`
          : `${solved}. It can be done in ${this.level.par}.`;
      const isAllDone = this.list.levels.length > 1 && this.list.firstOpen < 0;
      return { text: isAllDone ? `${praise} You have solved them all!` : praise, tone: "good" };
    }
    if (this.level.par === null) {
      return { text: this.wayBack(), tone: "bad" };
    }
    if (this.game.isStuck) {
      return { text: "No move is left. Undo or restart.", tone: "bad" };
    }
    const isAtTheVeryStart = this.level === this.list.levels[0] && this.game.made.length === 0;
    return { text: isAtTheVeryStart ? `${this.aim} Swipe, or use the arrow keys.` : this.aim, tone: "weak" };
  }

  refresh() {
    const { game, stage, level } = this;
    const moves = game.made.length;
    const isHome = game.isWon && stage.isResting;
    stage.choose(isHome ? 0 : this.chosen, isHome ? "home" : game.robotCount > 1 ? "chosen" : "none");
    if (isHome && !this.isCelebrated) {
      stage.celebrate(game.robots[0], moves === level.par);
    }
    this.isCelebrated = isHome;

    showFigures([
      { label: "Moves", value: moves, isGood: game.isWon },
      { label: "Par", value: level.parFigure },
      ...game.table.tallies(game.row).map(({ label, count }) => ({ label, value: count })),
    ]);
    showMessage(this.message ?? this.standingMessage(), this.spoken);
    markRobot(this.chosen);
    const buttons = ["undo", "restart"];
    const isOver = game.isWon || level.par === null;
    if (!isOver) {
      buttons.push("hint");
    } else if (this.list.after(level) >= 0) {
      buttons.push("next");
    }
    if (stage.canZoom) {
      buttons.push("zoom");
    }
    showButtons(buttons);
    find("#zoom").setAttribute("aria-pressed", String(stage.isZoomed));
    find("#undo").setAttribute("aria-disabled", String(moves + this.abandoned.length === 0));
    find("#restart").setAttribute("aria-disabled", String(moves === 0));
    find("#stage").setAttribute("aria-busy", String(!stage.isResting));
  }
}
