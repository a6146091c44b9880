// Tells a finger that bounces from one that means it. The rule is about the spot, not the button.

const SAME_MOVE_MS = 450;
const OTHER_MOVE_MS = 1000;
const FINGER_PX = 44;
let last = { move: "", time: -Infinity, x: 0, y: 0 };

/**
 * A button that has only just come under the finger was not aimed at. A keyboard is one spot.
 * @param {string} move
 * @param {MouseEvent} click
 */
export function isMeant(move, { timeStamp, clientX, clientY, detail }) {
  const [x, y] = detail ? [clientX, clientY] : [-1000, -1000];
  const near = Math.hypot(x - last.x, y - last.y) < FINGER_PX;
  const wait = move === last.move ? SAME_MOVE_MS : near ? OTHER_MOVE_MS : 0;
  if (timeStamp - last.time < wait) return false;
  last = { move, time: timeStamp, x, y };
  return true;
}
