import { chunked } from '../chunks'

/** About 250 tokens, which even the smallest embedding models take whole. */
const CHUNK_BYTES = 1000

type Embed = (texts: string[]) => Promise<Float32Array[]>

/** Scores by cosine. A long text is embedded in chunks, and scores as its best one. */
export async function vectorIndex(
  texts: string[],
  embed: Embed,
): Promise<(query: string) => Promise<number[]>> {
  const chunks = texts.flatMap((text, owner) => chunked(text, CHUNK_BYTES).map((chunk) => ({ chunk, owner })))
  const vectors = await embed(chunks.map(({ chunk }) => chunk))
  return async (query) => {
    const scores = texts.map(() => -1)
    for (const asked of await embed(chunked(query, CHUNK_BYTES))) {
      vectors.forEach((vector, at) => {
        const owner = chunks[at]?.owner ?? 0
        scores[owner] = Math.max(scores[owner] ?? -1, dot(asked, vector))
      })
    }
    return scores
  }
}

function dot(a: Float32Array, b: Float32Array): number {
  let total = 0
  for (let at = 0; at < a.length; at++) total += (a[at] ?? 0) * (b[at] ?? 0)
  return total
}
