/** How many milliseconds `work` takes. @param {() => unknown} work */
export function time(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** @param {number[]} values @param {number} fraction */
export const quantile = (values, fraction) =>
  values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1];

/** @param {number} value */
export const rounded = (value) => Number(value.toPrecision(3));

/** @param {number[]} values */
export const median = (values) => quantile(values, 0.5);
