import { describeCost, totalCost } from '#shared/cost'
import { UserError } from '#shared/errors'
import { PROBES } from '#shared/nouns/probe'
import { DEFAULT_PROBE_SAMPLE, probeRequest } from '#shared/nouns/probe-request'
import { probeFindings } from '../../analysis/probes/findings'
import { loadResults } from '../../analysis/results/results'
import { countsOf } from '../../probes/choose'
import { type Prospect, planProbes, surveyProbes } from '../../probes/plan-probes'
import { type Estimate, estimatePlans } from '../../runs/estimate'
import { type Output, respond } from '../command'
import { judgeFrom } from '../options/launch'
import { modelName, price } from '../options/model'
import { collect, decimal, integer, WHERE } from '../options/values'
import { warnOfDrift } from '../output/drift'
import { describeEstimate } from '../output/estimate'
import { hintsToGoOn } from '../output/hints'
import { paragraphs } from '../output/layout'
import { describeProbes } from '../output/probes'
import type { Program } from '../program'
import { workOn } from '../progress'
import { summarised } from '../summarised'
import { warn } from '../terminal'

export function addProbeCommand(program: Program): void {
  program
    .command('probe')
    .description("ask a run's misses again with one thing changed, against an unchanged rerun")
    .argument('<run>')
    .option(
      '--with <probe>',
      `may be repeated: ${Object.keys(PROBES).join(', ')} (default: all that can apply)`,
      collect,
    )
    .option(...WHERE)
    .option('--sample <n>', `correct answers to ask again (default: ${DEFAULT_PROBE_SAMPLE})`, integer)
    .option('--sample-seed <n>', 'default: 0', integer)
    .option('--concurrency <n>', "default: the run's", integer)
    .option('--max-cost <usd>', 'pause each probe, and the control, before it can cost more', decimal)
    .option('--model <provider/model>', 'only for an imported run, which has none of its own')
    .option('--base-url <url>')
    .option('--price <in,out>', 'dollars a million tokens')
    .option('--judge <provider/model>', 'only for an imported run')
    .option('--judge-base-url <url>')
    .option('--judge-price <in,out>')
    .option('--dry-run', 'estimate tokens and cost, and send nothing')
    .action((run, flags, command) =>
      respond(command, async (workspace) => {
        if (!flags.model && (flags.baseUrl ?? flags.price))
          throw new UserError('usage', '--base-url and --price need --model PROVIDER/MODEL.')
        const request = probeRequest.parse({
          run,
          where: flags.where,
          probes: flags.with?.flatMap((names) => names.split(',')),
          sampleSize: flags.sample,
          sampleSeed: flags.sampleSeed,
          concurrency: flags.concurrency,
          maxCostUsd: flags.maxCost,
          model: flags.model && {
            ...modelName(flags.model),
            baseUrl: flags.baseUrl,
            price: price(flags.price),
          },
          judge: judgeFrom(flags),
        })
        const prospect = surveyProbes(workspace, request)
        const plans = planProbes(workspace, prospect, request)
        for (const notice of prospect.notices) warn(notice)
        for (const { probe, whyNot } of request.probes ? [] : prospect.offers)
          if (whyNot) warn(`${PROBES[probe].title} does not apply. ${whyNot}`)
        await warnOfDrift(workspace, prospect.source.run.datasetId)
        if (flags.dryRun) return dryRun(prospect, await estimatePlans(workspace, plans))

        const runIds = await workOn(workspace, (runner) => runner.launch(...plans))
        const summaries = await Promise.all(
          runIds.map(async (id) => (await summarised(workspace, id)).summary),
        )
        // The sample of correct answers may lie outside the query, and belongs in the findings all the same.
        const source = loadResults(workspace, prospect.source.run.id)
        const asked = source.rows.filter(({ id }) => plans.some(({ roles }) => roles.get(id) === 'scored'))
        const probes = probeFindings(workspace, source, asked)
        const isComplete = summaries.every((summary) => summary.isComplete)
        return {
          json: {
            name: source.run.name,
            isComplete,
            probes,
            runs: summaries.map(({ name, total, counts, usage }) => ({ name, total, counts, usage })),
          },
          text: () => describeProbes(probes),
          warnings: [...probes.flatMap(({ warnings }) => warnings), ...hintsToGoOn(workspace, summaries)],
          isFailure: !isComplete,
        }
      }),
    )
}

const dryRun = ({ offers }: Prospect, runs: Estimate[]): Output => ({
  json: { isDryRun: true, offers: offers.map(countsOf), runs, costUsd: totalCost(runs) },
  text: () => paragraphs(...runs.map(describeEstimate), `Cost in all: ${describeCost(runs)}`),
})
