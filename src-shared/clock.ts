export const DAY_MS = 86_400_000

export const dayOf = (atMs: number): string => `Day ${Math.floor(atMs / DAY_MS) + 1}`

export const timeOfDay = (atMs: number): string => new Date(atMs % DAY_MS).toISOString().slice(11, 19)
