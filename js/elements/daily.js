// The reader's calendar, and the best results that the device keeps. src/model/daily.rs has the rules.
import { read, write } from "../storage.js";

/**
 * The local date and time, written so that every language reads it and it sorts as text.
 * @param {Date} moment
 */
export function readableTime(moment) {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

/**
 * Today's date and yesterday's, each with the best result.
 * @param {string} puzzle
 */
export function recentDays(puzzle) {
  const [today, yesterday] = [new Date(), new Date()];
  yesterday.setDate(today.getDate() - 1);
  const dates = [today, yesterday].map((day) => readableTime(day).slice(0, 10));
  return Object.fromEntries(dates.map((date) => [date, read("localStorage", `daily ${puzzle} ${date}`) ?? ""]));
}

/**
 * @param {string} puzzle
 * @param {string} date
 * @param {string} moves
 */
export function keepBest(puzzle, date, moves) {
  write("localStorage", `daily ${puzzle} ${date}`, moves);
}
