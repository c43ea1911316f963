export const MEGABYTE = 1024 * 1024;
export const MOST_FILE_MB = 100;
export const MOST_UNPACKED_MB = 300;
// Far more than a deck holds, so that a long list's sub-decks can still be offered.
export const MOST_ROWS = 100_000;
export const MOST_TEXT_BYTES = 10 * MEGABYTE;
export const MOST_COLUMNS = 60;
