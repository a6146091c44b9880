// The frames that `frames.py` sends. Types alone: no page loads this file.

/** @typedef {{ initial: string, tint: number, emoji: string, mask: number }} Face */

/**
 * @typedef {Face & SeatFields} Seat
 * @typedef {object} SeatFields
 * @property {string} name
 * @property {boolean} computer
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
 * @property {boolean} leads
 * @property {boolean} decisive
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
 * @property {string} announcement
 * @property {string} rules
 * @property {string[]} news
 * @property {string[]} moves
 * @property {Button[]} buttons
 * @property {Stake | null} stake
 * @property {Result | null} result
 * @property {Section | null} podium
 * @property {{ id: string, text: string }[]} reactions
 */

/**
 * @typedef {{ ends: number | null, seconds: number, overdue: boolean }} Countdown
 * @typedef {{ move: string, label: string, place: "main" | "row" | "side" | "stage" | "menu", link: string | null }} Button
 * @typedef {{ move: string, least: number, most: number, usual: number[] }} Stake
 * @typedef {{ hand: number, title: string, net: number | null, headline: string, why: string, notes: string }} Result
 * @typedef {Face & { name: string, figure: string, net: number, place: number | null, own: boolean, cards: string[], note: string }} Row
 * @typedef {{ move: string, label: string, note: string, chosen: boolean, enabled: boolean }} Choice
 * @typedef {{ heading: string, text: string, cards: string[], rows: Row[], highlights: Row[], won: boolean, choices: Choice[] }} Section
 * @typedef {{ type: "reaction", id: string, seat: string, text: string, nudged: boolean }} Reaction
 * @typedef {{ type: "answer", id: string, refused: string | null, text: string }} Answer
 * @typedef {{ type: "sheet", topic: string, sections: Section[] }} Sheet
 * @typedef {Table | Reaction | Answer | Sheet | { type: "pong" | "busy" } | { type: "farewell", text: string, retry: boolean }} Frame
 */

export {};
