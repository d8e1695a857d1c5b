import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { tempFolder } from '#test/files'
import { readBenchmark } from '#test/read-benchmark'
import { hasRealData, realData } from '#test/real-data'
import judgeCases from '../../../test/conformance/memlens-judge.json'
import parserCases from '../../../test/conformance/memlens-parsers.json'
import run from '../../../test/conformance/memlens-run-files.json'
import { memlens } from '.'
import { judge, judgeKey } from './judge'
import { clean, diagnose, predictionOf, prepareForJudge } from './prediction'
import { officialScore } from './scoring'
import { matchStrings, normalise, soundsLikeRefusal } from './string-metrics'
import { TEMPLATES } from './templates'

const valuesOf = (metrics) => Object.fromEntries(metrics.map(({ name, value }) => [name, value]))

describe("upstream's string rules", () => {
  it.each(parserCases.strip_output)('cleans $input', ({ input, expected }) => {
    expect(clean(input)).toBe(expected)
  })

  it.each(parserCases.normalize)('normalises $input', ({ input, expected }) => {
    expect(normalise(input)).toBe(expected)
  })

  it.each(parserCases.score)(
    'scores $prediction against $reference',
    ({ prediction, reference, sub_em, f1 }) => {
      expect(matchStrings(prediction, reference)).toEqual({ subEm: sub_em, f1: expect.closeTo(f1, 12) })
    },
  )

  it.each(parserCases.is_refusal)('decides whether $input is a refusal', ({ input, expected }) => {
    expect(soundsLikeRefusal(input)).toBe(expected)
  })

  it.each(parserCases.reasoning_split)('takes the answer part of $input', ({ input, expected }) => {
    expect(predictionOf({ reply: input, options: { reasoning: 'structured' } })).toBe(expected.answer)
  })
})

describe("upstream's judge", () => {
  it.each(judgeCases.preprocess)('prepares the answer: $name', ({ input, expected }) => {
    const { text, ...prepared } = prepareForJudge(input)
    expect(prepared).toEqual({
      wasTruncated: expected.was_truncated,
      words: expected.parsed_words,
      isAutoZero: expected.auto_zero,
    })
    expect(prepared.wasTruncated ? text.replace(/^.*\n/, '') : text).toBe(expected.text_without_marker)
    expect(diagnose(input)).toEqual({
      hedges: expected.hedging_count,
      distinctRuns: expect.closeTo(expected.unique_5gram_ratio, 3),
      isDegenerate: expected.is_degenerate,
    })
  })

  it.each(judgeCases.reply_score)('reads $input as $expected', ({ input, expected }) => {
    expect(officialScore(input)).toBe(expected)
  })

  it.each(judgeCases.task_key)('picks $expected for $question_subtype with gold $reference', (row) => {
    expect(judgeKey(row.question_type, row.question_subtype, row.reference)).toBe(row.expected)
  })
})

describe("the judge's request", () => {
  const request = (facets, gold, reply = 'a reply', options = {}) =>
    judge.prepare({ question: { text: 'Which?', facets, gold }, reply, options }, TEMPLATES).messages[0]
      .content[0].text

  it('shows the outdated value of a knowledge update', () => {
    expect(request({ type: 'knowledge_update' }, { answer: 'oolong', lure: 'sencha' })).toContain(
      'Gold answer: oolong\nOutdated answer: sencha\nReply to mark: a reply',
    )
  })

  it('shows the standard refusal whatever gold the file holds', () => {
    expect(request({ type: 'answer_refusal' }, { answer: 'NOT_MENTIONED', isRefusal: true })).toContain(
      'Gold answer: Insufficient information\n',
    )
  })

  it('does not grade an A/B question without a subtype as a date', () => {
    expect(request({ type: 'temporal_reasoning', subtype: 'unknown' }, { answer: 'B' })).toContain(
      TEMPLATES['judge-TR_DurationComparison'],
    )
  })

  it('holds only the answer part of a structured reply', () => {
    const reply = '[REASONING] maybe red [ANSWER] teal'
    expect(request({ type: 'x' }, { answer: 'teal' }, reply, { reasoning: 'structured' })).toContain(
      'Reply to mark: teal\n',
    )
  })

  it.each([
    ['Same value.\n```json\n{"answer_score": 1}\n```', 1],
    ['{"answer_score": "1"}', 1],
    ["{'answer_score': 0, 'reason': 'wrong day'}", 0],
    ['<think>{"answer_score": 1}? No.</think>{"answer_score": 0}', 0],
    ['{"answer_score": 0} fixed: {"answer_score": 1}', null],
    ['{"answer_score": 7}', null],
    ['{"answer_score": 0.9}', null],
    ['{"answer_score": 1', null],
    ['<think>{"answer_score": 1}', null],
    ['◁think▷{"answer_score": 1}', null],
    ['Correct.', null],
    ['', null],
  ])('is answered by %j, which is carefully read as %j', (reply, score) => {
    expect(judge.readScore(reply)).toBe(score)
  })
})

describe('a whole run recorded from upstream', () => {
  function replay() {
    const { questions } = readBenchmark(memlens, tempFolder({ 'dataset_32k.json': run.dataset }))
    return run.script.flatMap(({ model_output: reply, output_len, judge_reply }, at) => {
      if (reply === null) return []
      const answered = { question: questions[at], reply, outputTokens: output_len, options: {} }
      const prepared = judge.prepare(answered, TEMPLATES)
      const rationale = prepared.rationale ?? judge_reply ?? 'The judge could not be reached.'
      return { ...answered, judgement: { rationale }, isJudgeCalled: 'messages' in prepared }
    })
  }

  it('calls the judge for the same answers', () => {
    expect(replay().map(({ isJudgeCalled }) => isJudgeCalled)).toEqual(
      run.script.filter((row) => row.model_output !== null).map((row) => row.judge_calls > 0),
    )
  })

  it('gives the same accuracies by type and subtype', () => {
    const marks = replay().map((row) => ({ ...memlens.scoring.readOfficially(row), question: row.question }))
    const { overall, by_question_type, by_question_subtype } = run.judge_metrics
    const slices = Object.entries({ ...by_question_type, ...by_question_subtype })
    expect(valuesOf(memlens.scoring.tabulate(marks))).toEqual({
      accuracy: overall.accuracy,
      ...Object.fromEntries(slices.map(([name, { accuracy }]) => [`accuracy/${name}`, accuracy])),
    })
  })

  it('gives the same string metrics and diagnostics', () => {
    const { overall, by_question_type, answerable, abstention, calibration_score } =
      run.prediction_file.metrics
    const measures = (nameOf, figures) =>
      ['sub_em', 'f1', 'refusal_rate']
        .filter((name) => name in figures)
        .map((name) => [nameOf(name), figures[name]])
    const expected = [
      ...measures((name) => name, overall),
      ...measures((name) => `answerable.${name}`, answerable),
      ...Object.entries(by_question_type).flatMap(([type, figures]) =>
        measures((name) => `${name}/${type}`, figures),
      ),
      ['abstention.accuracy', abstention.accuracy],
      ['calibration_score', calibration_score],
    ].map(([name, value]) => [name, expect.closeTo(value, 12)])
    const diagnostics = ['degenerate_pct', 'truncated_pct', 'auto_zero_pct'].map((name) => [
      name,
      expect.closeTo(run.judge_metrics.overall[name], 1),
    ])
    expect(valuesOf(memlens.scoring.textMetrics(replay()))).toEqual(
      Object.fromEntries([...expected, ...diagnostics]),
    )
  })

  it('has no official reading until it is judged', () => {
    expect(memlens.scoring.readOfficially({ ...replay()[0], judgement: null })).toBeNull()
  })
})

describe.skipIf(!hasRealData)('150 real answers', () => {
  it("get upstream's substring match and F1", () => {
    const lines = readFileSync(realData('memlens/judged_answers_32k_150.jsonl'), 'utf8').trim().split('\n')
    const answered = lines
      .map((line) => JSON.parse(line))
      .map(({ gold, pred }) => ({
        question: { gold: { answer: gold }, facets: {} },
        reply: pred,
        options: {},
      }))
    expect(valuesOf(memlens.scoring.textMetrics(answered))).toMatchObject({
      sub_em: 99 / 150,
      f1: expect.closeTo(0.596667, 6),
    })
  })
})
