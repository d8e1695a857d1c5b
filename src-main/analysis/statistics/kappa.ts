import { groupBy, sum } from '#shared/collections'

/** Cohen's κ: agreement beyond what each side's own habits would give by chance. Null when chance explains all. */
export function cohensKappa<Label>(pairs: (readonly [Label, Label])[]): number | null {
  const [byFirst, bySecond] = [groupBy(pairs, ([first]) => first), groupBy(pairs, ([, second]) => second)]
  const all = pairs.length ** 2
  const byChance = sum([...byFirst].map(([label, { length }]) => length * (bySecond.get(label)?.length ?? 0)))
  const agreed = pairs.filter(([first, second]) => first === second).length * pairs.length
  return byChance === all ? null : (agreed - byChance) / (all - byChance)
}
