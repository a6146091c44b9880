// Where the other seats go, in percent of the felt. Play runs from one's right, as in Italy.

/** @typedef {[number, number]} Point */

/** @type {Point[][]} By their number. */
const FEW = [
  [],
  [[50, 22]],
  [[74, 23], [26, 23]],
  [[84, 43], [50, 17], [16, 43]],
  [[84, 47], [69, 15], [31, 15], [16, 47]],
  [[84, 47], [82, 15], [50, 15], [18, 15], [16, 47]],
];
const LINES = [12.5, 37.5, 62.5, 87.5];

/**
 * @param {number} count
 * @returns {Point[]}
 */
export function places(count) {
  if (count < FEW.length) return FEW[count];
  const [first, second, third, last] = LINES;
  const rows = count < 8 ? [74, 43] : count < 10 ? [last, third, second] : [last, third, second, first];
  const top = count < 10 && count % 2 ? [76, 50, 24] : [third, second];
  const bottom = count === 11 ? [50] : count === 12 ? [third, second] : [];
  return /** @type {Point[]} */ ([
    ...bottom.slice(0, 1).map((x) => [x, last]),
    ...rows.map((y) => [last, y]),
    ...top.map((x) => [x, first]),
    ...[...rows].reverse().map((y) => [first, y]),
    ...bottom.slice(1).map((x) => [x, last]),
  ]);
}

/** @param {number} count */
export const crowd = (count) => (count < 3 ? "few" : count < FEW.length ? "some" : "many");
