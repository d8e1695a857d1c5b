import { formatCount } from '#shared/format'
import { amendment } from '#shared/nouns/overlay'
import { existingPath } from '../../files/typed-path'
import { readText } from '../../files/utf8-chunks'
import { type DatasetIndex, openIndex } from '../../library/dataset-index'
import { amendGold, listOverlay, withdrawAmendments } from '../../review/amend-gold'
import { exportOverlay, importOverlay } from '../../review/overlay-file'
import type { Workspace } from '../../storage/workspace'
import { type Output, respond } from '../command'
import { collect } from '../options/values'
import { columns } from '../output/layout'
import { describeSkipped } from '../output/review'
import { saved } from '../output/saved'
import type { Program } from '../program'

const REASON = ['--reason <text>', 'why, for those who will read the scores'] as const
const proposal = amendment.pick({ gold: true, reason: true })

export function addOverlayCommands(program: Program): void {
  const overlay = program
    .command('overlay')
    .description('correct or exclude wrong gold answers, apart from the official scores')
  overlay
    .command('list', { isDefault: true })
    .description("list a dataset's overlay")
    .argument('<dataset>')
    .action((dataset, _, command) => respond(command, listAfter(dataset)))

  overlay
    .command('correct')
    .description('give a question another gold answer')
    .argument('<dataset>')
    .argument('<id>')
    .argument('<answer>', "the option's letter, where it has options")
    .requiredOption(...REASON)
    .option('--or <answer>', 'another that is just as right; may be repeated', collect)
    .option('--refusal', 'the right reply is to say that the history does not hold the answer')
    .action((dataset, id, answer, { reason, or, refusal }, command) => {
      const correction = proposal.parse({ gold: { answer, alternatives: or, isRefusal: refusal }, reason })
      return respond(
        command,
        listAfter(dataset, (workspace, index) => amendGold(workspace, index, [id], correction)),
      )
    })

  overlay
    .command('exclude')
    .description('leave questions out of the scores with the overlay')
    .argument('<dataset>')
    .argument('<ids...>')
    .requiredOption(...REASON)
    .action((dataset, ids, { reason }, command) => {
      const exclusion = proposal.parse({ gold: null, reason })
      return respond(
        command,
        listAfter(dataset, (workspace, index) => amendGold(workspace, index, ids, exclusion)),
      )
    })

  overlay
    .command('withdraw')
    .description('take entries out of the overlay')
    .argument('<dataset>')
    .argument('<ids...>')
    .action((dataset, ids, _, command) =>
      respond(
        command,
        listAfter(dataset, (workspace, index) => withdrawAmendments(workspace, index, ids)),
      ),
    )

  overlay
    .command('export')
    .description('write the overlay as a file to share')
    .argument('<dataset>')
    .requiredOption('--out <file>')
    .action((dataset, { out }, command) =>
      respond(command, (workspace) => saved(out, exportOverlay(workspace, openIndex(workspace, dataset)))),
    )

  overlay
    .command('import')
    .description('add the entries of a shared overlay, and report those that do not apply')
    .argument('<dataset>')
    .argument('<file>')
    .option('--replace', "let the file's entries replace yours")
    .action((dataset, path, { replace }, command) =>
      respond(command, async (workspace) => {
        const name = existingPath(path)
        const content = readText(name)
        const index = openIndex(workspace, dataset)
        const { applied, unchanged, skipped } = importOverlay(
          workspace,
          index,
          { name, content },
          { replaces: replace },
        )
        return {
          json: { applied, unchanged, skipped },
          text: () =>
            `${formatCount(applied)} applied, ${formatCount(unchanged)} there already, ${formatCount(skipped.length)} skipped.`,
          warnings: describeSkipped(skipped),
        }
      }),
    )
}

const listAfter =
  (dataset: string, change?: (workspace: Workspace, index: DatasetIndex) => void) =>
  (workspace: Workspace): Output => {
    const index = openIndex(workspace, dataset)
    change?.(workspace, index)
    const entries = listOverlay(workspace, index)
    const lines = entries.map(({ questionId, state, published, corrected, reason }) => [
      questionId,
      state,
      published ?? '',
      corrected ?? '',
      reason,
    ])
    return {
      json: entries,
      text: () =>
        lines.length
          ? columns([['id', 'state', 'published', 'corrected', 'reason'], ...lines])
          : `The overlay of ${index.dataset.name} is empty.`,
    }
  }
