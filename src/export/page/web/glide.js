// One piece's way along its legs, in time. The pace is the editor's.

/** @typedef {{place: Cell, scale: number}} Pose */

/** Seconds in which a piece that falls shrinks to nothing. */
const VANISHING = 0.3;
/** A jump takes as long as a slide over this many cells. */
const JUMP_LENGTH = 2;
/** How far beyond its last cell's middle a piece goes over the rim. */
const OVER_RIM = 0.8;

/** @param {Leg} leg */
function lengthOf({ step }) {
  switch (step.kind) {
    case "slide":
      return Math.abs(step.by[0] + step.by[1]);
    case "wrap":
      return 1;
    case "jump":
      return JUMP_LENGTH;
    case "over_rim":
      return OVER_RIM;
    default:
      return 0;
  }
}

/**
 * @param {Leg} leg
 * @param {number} share of the way through it
 * @returns {Pose}
 */
function poseIn({ step, from, to }, share) {
  switch (step.kind) {
    case "slide":
      return { place: shifted(from, step.by, share), scale: 1 };
    case "wrap":
      return { place: share < 0.5 ? shifted(from, step.toward, share) : shifted(to, step.toward, share - 1), scale: 1 };
    case "jump":
      return { place: share < 0.5 ? from : to, scale: Math.abs(1 - 2 * share) };
    case "over_rim":
      return { place: shifted(from, step.toward, share * OVER_RIM), scale: 1 };
    default:
      return { place: from, scale: 1 };
  }
}

class Glide {
  /**
   * @param {Trip} trip
   * @param {"move" | "undo" | "void"} kind After a void one, all is as before.
   */
  constructor(trip, kind) {
    this.trip = trip;
    this.kind = kind;
    this.length = 0;
    /** How far along each leg starts. */
    this.starts = trip.legs.map((leg) => {
      const start = this.length;
      this.length += lengthOf(leg);
      return start;
    });
    // Bends take time of their own, so that the eye can follow them.
    const bends = Math.max(trip.legs.filter(lengthOf).length - 1, 0);
    this.travelSeconds = 0.07 + 0.045 * Math.min(Math.sqrt(this.length), 5) + 0.09 * Math.min(bends, 14);
    this.seconds = this.travelSeconds + (kind === "void" || trip.end === null ? VANISHING : 0);
  }

  /**
   * The piece's pose, and how many of its legs it has begun. An undo is the move played backwards.
   * @param {number} progress from 0 to 1
   */
  at(progress) {
    const elapsed = (this.kind === "undo" ? 1 - progress : progress) * this.seconds;
    // It slows down towards the end.
    const distance = this.length * (1 - (1 - Math.min(elapsed / this.travelSeconds, 1)) ** 2);
    const begun = this.starts.filter((start) => start < distance).length;
    const leg = this.trip.legs[Math.max(begun - 1, 0)];
    const share = begun === 0 ? 0 : (distance - this.starts[begun - 1]) / lengthOf(leg);
    const pose = poseIn(leg, share);
    pose.scale *= 1 - Math.max(elapsed - this.travelSeconds, 0) / VANISHING;
    return { pose, begun };
  }
}
