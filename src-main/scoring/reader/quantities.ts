import { withDigits } from './numerals'

interface Unit {
  name: string
  /** Units of one measure convert into each other by their sizes. */
  measure: string
  size: number
}

export interface Quantity {
  value: number
  unit?: Unit
  /** "More than 5" is not 5. */
  bound?: 'over' | 'under'
}

/** By measure, each unit's spellings and size. A month has no fixed number of days, so it has a measure of its own. */
const MEASURES: Record<string, Record<string, number>> = {
  time: {
    'second sec 秒': 1,
    'minute min 分钟': 60,
    'hour hr h 小时 个小时': 3600,
    'day 天': 86_400,
    'week 周 星期 个星期': 604_800,
  },
  calendar: { 'month 个月': 1, 'year yr 年 岁': 12 },
  dollars: { 'dollar $ usd 美元': 100, cent: 1 },
  euros: { 'euro € eur 欧元': 1 },
  sterling: { '£ gbp 英镑': 1 },
  yuan: { 'yuan ¥ rmb 元 块': 1 },
  share: { 'percent % 个百分点': 1 },
  length: {
    'mm millimetre millimeter': 1,
    'cm centimetre centimeter 厘米': 10,
    'metre meter m 米': 1e3,
    'km kilometre kilometer 公里': 1e6,
  },
  'imperial length': { 'inch inches': 1, 'foot feet ft': 12, 'mile mi': 63_360 },
  mass: { 'gram g 克': 1, 'kg kilogram 公斤': 1e3 },
  'imperial mass': { 'ounce oz': 1, 'pound lb': 16 },
  volume: { 'ml millilitre milliliter': 1, 'litre liter l': 1e3 },
  data: { 'mb megabyte': 1, 'gb gigabyte': 1e3, 'tb terabyte': 1e6 },
  morning: { 'am a.m': 1 },
  afternoon: { 'pm p.m': 1 },
}

const UNITS = new Map(
  Object.entries(MEASURES).flatMap(([measure, units]) =>
    Object.entries(units).flatMap(([spellings, size]) => {
      const names = spellings.split(' ')
      return names.map((spelling) => [spelling, { name: names[0] ?? spelling, measure, size }] as const)
    }),
  ),
)
const UNIT = [...UNITS.keys()]
  .sort((a, b) => b.length - a.length)
  .map((spelling) => spelling.replace(/[$.]/g, '\\$&'))
  .join('|')

/** `m` and `b` count only in a sum of money: "20m" alone is a length. */
const SCALES: Record<string, number> = { k: 1e3, m: 1e6, b: 1e9, bn: 1e9 }

const QUANTITY = new RegExp(
  '(?:(?<over>\\b(?:more than|over|at least|above) |超过|至少|> ?)|(?<under>\\b(?:(?:less|fewer) than|under|at most|up to) |不到|< ?))?' +
    '(?<sign>(?<![\\w%)])-|\\b(?:minus|negative) |负)?(?:(?<currency>[$€£¥]) ?(?<lateSign>-)?)?' +
    // Not a piece of a name, a clock time, a ratio or an ordinal.
    '(?<![\\w#第]|\\d[.:/⁄]|[a-z]-)(?<digits>\\d{1,15}(?:\\.\\d{1,9})?|\\.\\d{1,9})(?:[/⁄](?<divisor>[1-9]\\d{0,2}))?(?![.:/⁄]?\\d|st|nd|rd|th)' +
    `(?<scale>(?:k|bn|(?<=[$€£¥] ?[\\d.]{1,25})[mb])\\b)?(?<plus>\\+(?! ?\\d)| or more\\b)?(?:[ -]?(?<unit>${UNIT})s?(?![a-z]))?`,
  'gi',
)

const PERIOD = '(?:minute|hour|day|week|month|year)'
const IDIOMS: [RegExp, string][] = [
  [/(?<=\d):00(?= ?[ap]\.?m\b)/gi, ''],
  [/^none\b/i, '0'],
  [/\bhalf an? /gi, '0.5 '],
  [new RegExp(`(?<!(?:\\d|\\d \\w{1,12}|half) )\\ban? (?=${PERIOD}\\b)`, 'gi'), '1 '],
  [new RegExp(`(?<=\\d)( ${PERIOD}s?)? and a half\\b`, 'gi'), '.5$1'],
]

export interface FoundQuantity {
  quantity: Quantity
  /** What follows it in the text, numbers in digits. */
  rest: string
  /** The few characters that precede it. */
  before: string
}

function quantityFrom(groups: Record<string, string | undefined>): Quantity {
  const { over, under, plus, sign, lateSign, currency, digits, divisor, scale = '', unit } = groups
  const magnitude = (Number(digits) / Number(divisor ?? 1)) * (SCALES[scale.toLowerCase()] ?? 1)
  return {
    value: sign || lateSign ? -magnitude : magnitude,
    unit: UNITS.get((currency ?? unit ?? '').toLowerCase()),
    bound: over || plus ? 'over' : under ? 'under' : undefined,
  }
}

/** "1 hour and 30 minutes" is one quantity. */
function compound(larger: FoundQuantity, smaller: Quantity): Quantity | undefined {
  const { value, unit, bound } = larger.quantity
  if (!unit || unit.measure !== smaller.unit?.measure || unit.size <= smaller.unit.size) return undefined
  if (!/^,? ?(?:and )?\d/.test(larger.rest) || smaller.value * smaller.unit.size >= unit.size)
    return undefined
  return { value: (value * unit.size) / smaller.unit.size + smaller.value, unit: smaller.unit, bound }
}

export function findQuantities(text: string): FoundQuantity[] {
  const written = IDIOMS.reduce((result, [idiom, digits]) => result.replace(idiom, digits), withDigits(text))
  const found: FoundQuantity[] = []
  for (const { 0: match, index, groups = {} } of written.matchAll(QUANTITY)) {
    const [quantity, rest, previous] = [
      quantityFrom(groups),
      written.slice(index + match.length),
      found.at(-1),
    ]
    const joined = previous && compound(previous, quantity)
    if (joined) Object.assign(previous, { quantity: joined, rest })
    else found.push({ quantity, rest, before: written.slice(Math.max(0, index - 20), index) })
  }
  return found
}

const isClose = (a: number, b: number): boolean =>
  Math.abs(a - b) <= 1e-15 * Math.max(Math.abs(a), Math.abs(b))

/** A number with no unit is taken to be in the other's. */
export function isSameQuantity(a: Quantity, b: Quantity): boolean {
  if (a.bound !== b.bound) return false
  if (!a.unit || !b.unit) return isClose(a.value, b.value)
  return a.unit.measure === b.unit.measure && isClose(a.value * a.unit.size, b.value * b.unit.size)
}

export function formatQuantity({ value, unit, bound }: Quantity): string {
  const isCountable = unit && /^(?:time|calendar|dollars|euros)$/.test(unit.measure)
  const name = isCountable && value !== 1 ? `${unit.name}s` : unit?.name
  return [bound, String(value), name].filter(Boolean).join(' ')
}
