// How long an experiment will take on this computer, from the pace of its first runs.

/** The page draws between two slices of work, so a wait is longer than the work in it. */
const WAIT_PER_WORK = 1.5;

export class Estimate {
  #workMs = 0;
  #runsDone = 0;
  #runsLeft = 0;
  #job;
  #areRunsAlike;

  /** @param {import("../../engine/jobs.js").ExperimentJob} job @param {boolean} areRunsAlike Then only the first is made. */
  constructor(job, areRunsAlike) {
    this.#job = job;
    this.#areRunsAlike = areRunsAlike;
  }

  /** Works on the job, and times it. @param {number} deadline */
  work(deadline) {
    const [began, before] = [performance.now(), this.#job.report.done];
    this.#job.work(deadline);
    const { done, total } = this.#job.report;
    this.#workMs += performance.now() - began;
    this.#runsDone += done - before;
    this.#runsLeft = this.#areRunsAlike ? Number(done === 0) : total - done;
  }

  /** Whether it has worked long enough to tell. */
  get isSettled() {
    return this.#workMs > 250 || this.#job.isDone;
  }

  /** Until one run has ended, the time can only be longer than this. */
  get isLowerBound() {
    return this.#runsDone === 0;
  }

  get secondsLeft() {
    return (WAIT_PER_WORK * this.#workMs * this.#runsLeft) / Math.max(1, this.#runsDone) / 1000;
  }
}
