// The seconds that are left to the viewer, once they are few.
/** @import { Countdown } from "./frames.js" */
import { find, write } from "./dom.js";

const FEW_SECONDS = 15;
let ticking = 0;

/**
 * @param {Countdown | null | undefined} countdown
 * @param {number} now The server's time.
 */
export function showSeconds(countdown, now) {
  const ends = performance.now() + 1000 * ((countdown?.ends ?? Infinity) - now);
  const tick = () => {
    const left = Math.max(0, Math.ceil((ends - performance.now()) / 1000));
    const urgent = countdown?.ends && (countdown.overdue || left <= FEW_SECONDS);
    write(find("#seconds"), urgent ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "");
  };
  clearInterval(ticking);
  if (countdown?.ends) ticking = setInterval(tick, 250);
  tick();
}
