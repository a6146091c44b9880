// The line to the server. It notices when it is cut, and mends itself.
/** @import { Frame } from "./frames.js" */

const PING_MS = 3000;
const DEAD_MS = 7000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2000;

export class Line {
  /**
   * @param {{ init_data: string, table: string }} hello The first frame.
   * @param {(frame: Frame) => void} receive
   * @param {() => void} cut
   */
  constructor(hello, receive, cut) {
    this.hello = hello;
    this.receive = receive;
    this.cut = cut;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.heard = this.failures = this.retry = 0;
    this.pinged = false;
    this.watch = setInterval(() => this.check(), 1000);
    this.connect();
  }

  connect() {
    // With a key in its address, it does not have to compete with strangers' sockets.
    const address = new URL(`ws?${new URLSearchParams({ table: this.hello.table })}`, location.href);
    const socket = (this.socket = new WebSocket(address.href.replace("http", "ws")));
    this.heard = Date.now();
    this.pinged = true; // the first frame must be the hello
    socket.onopen = () => this.send(this.hello);
    socket.onclose = () => this.mend();
    socket.onmessage = ({ data }) => {
      this.heard = Date.now();
      this.pinged = false;
      this.failures = 0;
      this.receive(JSON.parse(data));
    };
  }

  /** @param {object} frame */
  send(frame) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  /** A phone that loses its network closes nothing, so silence is the only sign. */
  check() {
    const silence = Date.now() - this.heard;
    if (this.socket && this.pinged && silence > DEAD_MS) this.mend();
    else if (!this.pinged && silence > PING_MS) {
      this.send({ ping: true });
      this.pinged = true;
      this.heard = Date.now() - PING_MS; // timers sleep in the background
    }
  }

  mend() {
    if (!this.socket) return;
    this.drop();
    this.cut();
    const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random()));
  }

  drop() {
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    this.socket = null;
  }

  end() {
    this.drop();
    clearInterval(this.watch);
    clearTimeout(this.retry);
  }
}
