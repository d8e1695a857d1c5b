import { commandLine } from '#shared/command-line'
import { formatCount, plural } from '#shared/format'
import { describeProblem } from '#shared/nouns/dataset'
import { describeAnswer } from '#shared/nouns/question'
import { selectView } from '../../analysis/views/view'
import { SYSTEM_SHELL } from '../../installation/system-shell'
import { addDatasets, addRequest } from '../../library/add-datasets'
import { openIndex } from '../../library/dataset-index'
import { listDatasets } from '../../library/datasets'
import { searchConversations } from '../../library/search'
import { respond } from '../command'
import { integer, WHERE } from '../options/values'
import { describeDatasets, publicDataset } from '../output/datasets'
import { driftWarnings } from '../output/drift'
import { columns } from '../output/layout'
import type { Program } from '../program'
import { withImportProgress } from '../progress'

const MAX_PROBLEMS_PRINTED = 10
const NO_MATCH =
  'No question matches. Words are looked for in ids, questions, options and gold answers; for a type, write type:NAME.'

export function addLibraryCommands(program: Program): void {
  program
    .command('add')
    .description('index a downloaded benchmark')
    .argument('<path>', 'a folder or one file')
    .option('--name <name>', 'of the dataset; a prefix when the download holds several')
    .option('--benchmark <id>', 'look only for this one')
    .option('--media-dir <dir>', 'where the media is, if not in the download')
    .option('--answers <file>', 'a key, for a benchmark that withholds its answers')
    .action((path, { answers, ...options }, command) =>
      respond(command, async (workspace) => {
        const request = addRequest.parse({ path, ...options, answersFile: answers })
        const { datasets, failures, warnings } = await withImportProgress((watch) =>
          addDatasets(workspace, request, watch),
        )
        const added = datasets.map((dataset) => ({
          ...publicDataset(dataset),
          problems: openIndex(workspace, dataset.id).problems(),
        }))
        const notes = added.flatMap(({ name, problems, media }) => [
          ...problems
            .toSorted((a, b) => a.severity.localeCompare(b.severity))
            .slice(0, MAX_PROBLEMS_PRINTED)
            .map(describeProblem),
          ...(problems.length > MAX_PROBLEMS_PRINTED
            ? [
                `${name} has ${problems.length} problems in all. List them with: ${commandLine(SYSTEM_SHELL, 'audit', [name])}`,
              ]
            : []),
          ...(media.missing
            ? [
                `${name}: ${formatCount(media.missing)} of ${plural(media.total, 'media file')} not on disk. If they are elsewhere, add it again with --media-dir.`,
              ]
            : []),
        ])
        return {
          json: added,
          text: () => describeDatasets(datasets),
          warnings: [...notes, ...warnings, ...failures],
          isFailure: failures.length > 0,
        }
      }),
    )

  program
    .command('datasets')
    .description('list the datasets')
    .action((_, command) =>
      respond(command, async (workspace) => {
        const datasets = listDatasets(workspace)
        return {
          json: datasets.map(publicDataset),
          text: () => describeDatasets(datasets),
          warnings: await driftWarnings(workspace, datasets),
        }
      }),
    )

  program
    .command('questions')
    .description("list a dataset's questions")
    .argument('<dataset>')
    .option(...WHERE)
    .action((dataset, { where }, command) =>
      respond(command, (workspace) => {
        const { entries, filter } = selectView(workspace, { dataset, where })
        return {
          json: entries.map(({ question: { id, text, gold, facets, options }, has }) => ({
            id,
            question: text,
            answer: gold?.answer ?? null,
            facets: { ...facets, has },
            options: options?.map(({ letter, text }) => ({ letter, text })),
          })),
          text: () =>
            columns(
              entries.map(({ question: { id, facets, text, gold, options } }) => [
                id,
                facets.type,
                text,
                gold ? describeAnswer(options, gold.answer) : '–',
              ]),
            ),
          warnings: entries.length || filter.warnings.length ? filter.warnings : [NO_MATCH],
        }
      }),
    )

  program
    .command('search')
    .description('search the conversations and their captions')
    .argument('<dataset>')
    .argument('<text>', 'words and "phrases"')
    .option('--limit <n>', 'hits to list', integer, 50)
    .action((dataset, text, { limit }, command) =>
      respond(command, (workspace) => {
        const found = searchConversations(openIndex(workspace, dataset), text, limit)
        const lines = found.hits.map(({ historyId, session, turn, snippet }) => [
          historyId,
          `session ${session + 1}, turn ${turn + 1}`,
          snippet,
        ])
        return { json: found, text: () => `${plural(found.total, 'turn')}\n${columns(lines, 170)}` }
      }),
    )
}
