// The server's time, and the seconds that are left to the viewer once they are few.
/** @import { Countdown } from "./frames.js" */
import { find, write } from "./dom.js";

const FEW_SECONDS = 15;
let [ticking, ahead] = [0, 0];

export const serverTime = () => performance.now() / 1000 + ahead;

/**
 * @param {Countdown | null | undefined} countdown
 * @param {number} now The server's time, in the frame that has just come.
 */
export function showSeconds(countdown, now) {
  ahead = now - performance.now() / 1000;
  const tick = () => {
    const left = Math.max(0, Math.ceil((countdown?.ends ?? Infinity) - serverTime()));
    const urgent = countdown?.ends && (countdown.overdue || left <= FEW_SECONDS);
    write(find("#seconds"), urgent ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "");
  };
  clearInterval(ticking);
  if (countdown?.ends) ticking = setInterval(tick, 250);
  tick();
}
