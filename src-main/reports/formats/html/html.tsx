import type { ReactNode } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { exhibitsOf } from '../../cases/case'
import { fitCases, type ShownGroup } from '../../cases/fit-cases'
import type { Report } from '../../report'
import type { Writer } from '../writer'
import { SectionView } from './blocks'
import { CaseCard, EmbeddedMedia } from './case-card'
import caseStyles from './cases.css?raw'
import { embedMedia, MARKUP_BYTES } from './embedded-media'
import printStyles from './print.css?raw'
import pageStyles from './report.css?raw'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src data:"

/** One file that needs no network and runs no script. React keeps every stranger's text as text. */
export const writeHtml: Writer = async (report, limits) => {
  const pageWith = (cases?: ReactNode) =>
    `<!doctype html>\n${renderToStaticMarkup(<Page report={report} cases={cases} />)}\n`
  if (!report.cases) return { content: pageWith() }

  const fitted = fitCases(report.cases, {
    maxBytes: limits.maxBytes,
    spentBytes: Buffer.byteLength(pageWith()),
    sizeOf: (item) =>
      Buffer.byteLength(renderToStaticMarkup(<CaseCard item={item} />)) +
      exhibitsOf(item).length * MARKUP_BYTES,
  })
  const media = await embedMedia(
    fitted.byPriority.flatMap(exhibitsOf),
    report.cases.media,
    fitted.bytesLeft,
    limits,
  )
  const notes = [...fitted.notes, ...media.notes]
  const content = pageWith(
    <EmbeddedMedia value={media.embedded}>
      <Cases intro={report.cases.intro} notes={notes} groups={fitted.groups} />
    </EmbeddedMedia>,
  )
  return { content, notes }
}

function Page({ report, cases }: { report: Report; cases: ReactNode }) {
  const sections = report.sections.map((section, at) => ({ ...section, id: `part-${at + 1}` }))
  const reproduction = { ...report.reproduction, id: 'reproduce' }
  const contents = [...sections, ...(cases ? [{ id: 'cases', title: 'Cases' }] : []), reproduction]
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${report.title} · ${report.kind}`}</title>
        <style>{pageStyles + caseStyles + printStyles}</style>
      </head>
      <body>
        <header>
          <p className="meta">{report.kind}</p>
          <h1>{report.title}</h1>
          <p>{report.scope}</p>
          <nav>
            {contents.map(({ id, title }) => (
              <a key={id} href={`#${id}`}>
                {title}
              </a>
            ))}
          </nav>
        </header>
        <main>
          <Warnings warnings={report.warnings} />
          {sections.map((section) => (
            <SectionView key={section.id} {...section} />
          ))}
          {cases}
          <SectionView {...reproduction} />
        </main>
      </body>
    </html>
  )
}

const Warnings = ({ warnings }: { warnings: string[] }) =>
  warnings.length > 0 && (
    <ul className="warnings">
      {warnings.map((warning) => (
        <li key={warning}>{warning}</li>
      ))}
    </ul>
  )

function Cases({ intro, notes, groups }: { intro: string; notes: string[]; groups: ShownGroup[] }) {
  return (
    <section id="cases">
      <h2>Cases</h2>
      <p>{intro}</p>
      <ul>
        {groups.map(({ id, description }) => (
          <li key={id}>
            <a href={`#${id}`}>{id}</a>: {description}
          </li>
        ))}
      </ul>
      <Warnings warnings={notes} />
      {groups.map(({ id, description, cases }) => (
        <section key={id} id={id}>
          <h3>
            {id} <span className="meta">{description}</span>
          </h3>
          {cases.map((item) => (
            <CaseCard key={item.id} item={item} />
          ))}
        </section>
      ))}
    </section>
  )
}
