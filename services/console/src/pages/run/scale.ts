// The time axis. An hour's wait for an approver would leave no room for the work, so long idle stretches are folded.
export type Span = readonly [from: number, to: number];

export interface Fold {
  from: number;
  to: number;
}

export interface Scale {
  /** A time's place on the axis, from 0 to 1. */
  place(at: number): number;
  timeAt(place: number): number;
  folds: Fold[];
}

const LEAST_FOLDED_MS = 3_000;
/** The width of one fold, and of all together, against that of the rest. */
const FOLD_SHARE = 0.14;
const ALL_FOLDS_SHARE = 0.5;

function idleStretches([start, end]: Span, busy: Span[]): Fold[] {
  const stretches: Fold[] = [];
  let reached = start;
  for (const [from, to] of [...busy.toSorted((a, b) => a[0] - b[0]), [end, end] as const]) {
    if (from > reached) stretches.push({ from: reached, to: from });
    reached = Math.max(reached, to);
  }
  return stretches;
}

const lengthOf = (stretches: Fold[]): number => stretches.reduce((sum, { from, to }) => sum + to - from, 0);

/** Between points that rise on both sides. */
function interpolate(inputs: number[], outputs: number[], value: number): number {
  const at = Math.min(
    Math.max(
      inputs.findLastIndex((input) => input <= value),
      0,
    ),
    inputs.length - 2,
  );
  const [from = 0, to = 0] = inputs.slice(at, at + 2);
  const [low = 0, high = 0] = outputs.slice(at, at + 2);
  return to > from ? low + (high - low) * Math.min(Math.max((value - from) / (to - from), 0), 1) : low;
}

export function timeScale(whole: Span, busy: Span[]): Scale {
  const [start, end] = whole;
  const idle = idleStretches(whole, busy);
  const busyMs = end - start - lengthOf(idle);
  const folds = idle.filter(({ from, to }) => to - from > Math.max(LEAST_FOLDED_MS, busyMs / 2));
  const unfoldedMs = Math.max(1, end - start - lengthOf(folds));
  const foldWidth = unfoldedMs * Math.min(FOLD_SHARE, ALL_FOLDS_SHARE / folds.length);

  const times = [start, ...folds.flatMap(({ from, to }) => [from, to]), end];
  let width = 0;
  const widths = times.map((time, at) => {
    if (at > 0) width += at % 2 === 0 ? foldWidth : time - (times[at - 1] ?? time);
    return width;
  });
  const places = widths.map((each) => each / (width || 1));
  return {
    place: (at) => interpolate(times, places, at),
    timeAt: (place) => interpolate(places, times, place),
    folds,
  };
}
