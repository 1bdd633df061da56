/** The grid as fractions of the canvas, found from the pixels and not from the code under test. It runs in the page. */
export function gridOf(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const solid = (x, y) => data[(y * width + x) * 4 + 3] === 255;
  let last = width * height - 1;
  while (last > 0 && data[last * 4 + 3] !== 255) last--;
  const [right, bottom] = [last % width, Math.floor(last / width)];
  let [left, top] = [right, bottom];
  while (left > 0 && solid(left - 1, bottom)) left--;
  while (top > 0 && solid(right, top - 1)) top--;
  return {
    x: left / width,
    y: top / height,
    width: (right + 1 - left) / width,
    height: (bottom + 1 - top) / height,
  };
}
