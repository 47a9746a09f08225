/** The most rows, and the most columns, of a board that is read or written. */
export const MAX_SIDE = 1000;
