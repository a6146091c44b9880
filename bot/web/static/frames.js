// The frames that `frames.py` sends. Types alone: no page loads this file.

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} initial
 * @property {boolean} computer
 * @property {number} tint
 * @property {boolean} own
 * @property {boolean} bank
 * @property {number | null} chips
 * @property {boolean} out
 * @property {string} note
 * @property {(string | null)[]} cards
 * @property {number | null} hidden
 * @property {string} total
 * @property {string | null} status
 * @property {number} bet
 * @property {number | null} net
 * @property {boolean} turn
 * @property {Countdown | null} countdown
 */

/**
 * @typedef {object} Table
 * @property {"table"} type
 * @property {number} revision
 * @property {number} now
 * @property {string} release
 * @property {string} key
 * @property {number} version
 * @property {string} language
 * @property {string} suits
 * @property {string | null} matta
 * @property {string} group
 * @property {string} title
 * @property {number | null} hand
 * @property {boolean} betting
 * @property {number | null} pot
 * @property {Seat[]} seats
 * @property {string} status
 * @property {string} tip
 * @property {string[]} news
 * @property {string[]} moves
 * @property {Button[]} buttons
 * @property {Stake | null} stake
 * @property {Result | null} result
 * @property {Section | null} podium
 */

/**
 * @typedef {{ ends: number | null, seconds: number, overdue: boolean }} Countdown
 * @typedef {{ move: string, label: string, place: "main" | "row" | "side" | "menu", link: string | null }} Button
 * @typedef {{ move: string, least: number, most: number, usual: number[] }} Stake
 * @typedef {{ hand: number, title: string, net: number | null, headline: string, why: string, notes: string }} Result
 * @typedef {{ name: string, figure: string, net: number, place: number | null, own: boolean, cards: string[], note: string }} Row
 * @typedef {{ heading: string, text: string, cards: string[], rows: Row[], trophy: boolean }} Section
 * @typedef {{ type: "answer", id: string, refused: string | null, text: string }} Answer
 * @typedef {{ type: "sheet", topic: string, sections: Section[] }} Sheet
 * @typedef {Table | Answer | Sheet | { type: "pong" | "busy" } | { type: "farewell", text: string, retry: boolean }} Frame
 */

export {};
