// Far above any real file, and low enough to refuse a wrong one before it exhausts memory or the stack.

export const MB = 2 ** 20

/** One JSON record, or a file that is read whole, such as a table. */
export const MAX_RECORD_BYTES = 256 * MB

/** Of lists and objects within one record. */
export const MAX_NESTING = 100
