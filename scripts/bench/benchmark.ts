/** One line of the results. */
export interface Finding {
  work: string
  /** What MemScope and its peer took, and the peak memory. */
  measured: string
  target: string
  /** Null for a figure that is only reported. */
  holds: boolean | null
}

export interface Bench {
  /** An empty folder, removed afterwards. */
  scratch: string
  /** A folder that `make` fills once, and that later runs reuse: generated data, or a peer's install. */
  kept(name: string, make: (folder: string) => Promise<void> | void): Promise<string>
}

/** The default export of each file in `cases/`. It runs MemScope and its peer one after the other. */
export type Case = (bench: Bench) => AsyncIterable<Finding>
