// Where the other seats and the stage go, as cells of a grid. Play runs from one's right, as in Italy.

const IN_A_ROW = 5;

/**
 * A few sit in a row above the stage, and more on three sides of it.
 * @param {number} count
 */
export function layout(count) {
  if (count <= IN_A_ROW) {
    const columns = Math.max(count, 1);
    const cells = Array.from({ length: count }, (_, place) => `1 / ${count - place}`);
    return { crowd: count > 2 ? "some" : count ? "few" : "none", columns, rows: 1, stage: "2 / 1 / 3 / -1", cells };
  }
  const side = Math.floor((count - 1) / 2);
  const rows = Math.max(3, side);
  const right = Array.from({ length: side }, (_, place) => rows - place);
  const top = count % 2 ? ["1 / 2 / 2 / 4"] : ["1 / 3", "1 / 2"];
  const cells = [...right.map((row) => `${row} / 4`), ...top, ...right.reverse().map((row) => `${row} / 1`)];
  return { crowd: "many", columns: 4, rows, stage: "2 / 2 / -1 / 4", cells };
}
