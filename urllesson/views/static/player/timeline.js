// A place in one trace. Frame 0 is the start, frames 1 to n show the steps, and n + 1 the outcome.

const FINISH = "finish";
const FAIL = "fail";

class Timeline {
  constructor(trace) {
    this.trace = trace;
    this.steps = trace.steps;
    this.last = trace.steps.length + 1;
    this.moveTo(0);
  }

  // While `asking`, the frame shows what its step is about to read, but not yet what it does.
  moveTo(frame, asking = false) {
    this.frame = Math.max(0, Math.min(this.last, frame));
    this.step = this.steps[this.frame - 1];
    this.asking = asking && Boolean(this.step);
    this.guess = null;
  }

  get ended() {
    return this.frame === this.last;
  }

  // How many steps have had their effect.
  get done() {
    return Math.min(this.frame - this.asking, this.steps.length);
  }

  // Where this frame's step leads: a state, FINISH or FAIL.
  get destination() {
    return this.steps[this.frame]?.state ?? (this.trace.failure ? FAIL : FINISH);
  }

  // The next frame in a direction. By state, that is the next step that leaves its state or finds a flaw.
  neighbour(direction, byState) {
    let frame = this.frame + direction;
    const isRoutine = (step) => step && step.state === this.steps[frame]?.state && !step.errors.length;
    while (byState && isRoutine(this.steps[frame - 1])) frame += direction;
    return frame;
  }

  // The next frame that reads a character, coming round again after the last one.
  frameReading(position) {
    const frames = [];
    this.steps.forEach((step, index) => {
      if (step.pointer <= position && position < step.pointer + step.length) frames.push(index + 1);
    });
    const skippedBy = this.steps.findLastIndex((step) => step.pointer <= position) + 1;
    return frames.find((frame) => frame > this.frame) ?? frames[0] ?? skippedBy;
  }

  // The states so far, with a stay of many steps counted once.
  route() {
    const states = this.steps.slice(0, this.frame).map((step) => step.state);
    return states.filter((state, index) => state !== states[index - 1]);
  }

  errorsSoFar() {
    return [...this.trace.early, ...this.steps.slice(0, this.done).flatMap((step) => step.errors)];
  }

  // Replay the changes. A variable that this frame changed has its old items in `before`.
  variables() {
    const values = new Map();
    const apply = (changes, fresh) => {
      for (const name in changes) {
        const { kind, keep, items } = changes[name];
        const all = values.get(name)?.items ?? [];
        const before = fresh ? [...all] : null;
        all.length = keep;
        for (const item of items) all.push(item);
        values.set(name, { kind, items: all, before });
      }
    };
    apply(this.trace.initial, false);
    for (let index = 0; index < this.done; index++) {
      apply(this.steps[index].changes, index === this.frame - 1);
    }
    return values;
  }
}
