import { renderToStaticMarkup } from 'react-dom/server'
import { unique } from '#shared/collections'
import { formatCount, plural } from '#shared/format'
import { diffRuns } from '../analysis/diff'
import { summarise, warningsOf } from '../analysis/summary'
import type { View } from '../analysis/view'
import { type Exported, fileNameOf } from '../exchange/exported'
import { APP_VERSION } from '../files/installation'
import type { Workspace } from '../storage/workspace'
import { CaseCard } from './case-card'
import { caseGroups } from './cases'
import { embedMedia } from './embedded-media'
import { BenchmarkTables, Comparison, Counts, Headlines, Settings } from './figures'
import styles from './report.css?raw'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src data:"

/** One file that needs no network and runs no script. React keeps every stranger's text as text. */
export async function htmlReport(workspace: Workspace, view: View): Promise<Exported> {
  const { index, runs, where, entries, total } = view
  const summaries = runs.map((results) => summarise(workspace, view, results))
  const figures = { summaries, labels: runs.length > 1 ? ['A', 'B'] : ['Run'] }
  const groups = caseGroups(workspace, view)
  const media = await embedMedia(
    groups.flatMap(({ cases }) => cases),
    index,
    workspace.media,
  )
  const title = summaries.map(({ name }) => name).join(' vs ')
  const notes = unique([
    ...warningsOf(summaries),
    ...(media.overBudget
      ? [
          `${plural(media.overBudget, 'picture or recording was', 'pictures and recordings were')} left out to keep the report small. Narrow the filter to see them.`,
        ]
      : []),
  ])

  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · error analysis`}</title>
        <style>{styles}</style>
      </head>
      <body>
        <p className="meta">Error analysis</p>
        <h1>{title}</h1>
        <p>
          {index.benchmark.about.title}, dataset {index.dataset.name}.{' '}
          {where.trim() ? (
            <>
              {formatCount(entries.length)} of {plural(total, 'question')}, those that match{' '}
              <code>{where}</code>. Every figure is of these alone.
            </>
          ) : (
            `${formatCount(total)} of its ${plural(index.dataset.questions, 'question')}.`
          )}
        </p>
        <Headlines {...figures} />
        {notes.map((note) => (
          <p key={note} className="warning">
            {note}
          </p>
        ))}
        <Counts {...figures} />
        {runs.length > 1 && (
          <>
            <h2>Comparison</h2>
            <Comparison diff={await diffRuns(view)} />
          </>
        )}
        {summaries.some(({ scored }) => scored) && (
          <>
            <h2>The benchmark's table</h2>
            <p className="meta">
              "Official" follows the benchmark's own scorer, faults included. "Careful" is MemScope's reading,
              from which the outcomes come.
            </p>
            <BenchmarkTables {...figures} />
          </>
        )}
        <h2>How it was run</h2>
        <Settings {...figures} />
        <h2>Misses</h2>
        {groups.length === 0 && <p>There are none among these questions.</p>}
        <ul>
          {groups.map(({ id, title, cases }) => (
            <li key={id}>
              <a href={`#${id}`}>{id}</a> ({formatCount(cases.length)}): {title}
            </li>
          ))}
        </ul>
        {groups.map(({ id, title, cases }) => (
          <section key={id} id={id}>
            <h3>
              {id}{' '}
              <span className="meta">
                {plural(cases.length, 'question')}. {title}
              </span>
            </h3>
            {cases.map((item) => (
              <CaseCard key={item.question.id} item={item} media={media} labels={figures.labels} />
            ))}
          </section>
        ))}
        <footer className="meta">
          Written by MemScope {APP_VERSION} on {new Date().toISOString().slice(0, 10)}.{' '}
          {index.benchmark.about.title}: {index.benchmark.about.credit}
        </footer>
      </body>
    </html>
  )
  return {
    fileName: fileNameOf(title, '.html'),
    content: `<!doctype html>\n${renderToStaticMarkup(page)}\n`,
    notes,
  }
}
