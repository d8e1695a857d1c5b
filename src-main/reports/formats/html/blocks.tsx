import { Chart } from '#shared/charts/index'
import { MARKS } from '../../marks'
import { type Block, type Column, type Section, spansOf, type Table } from '../../report'

/** Two fit side by side. */
const CHART_WIDTH = 460
/** A name of up to so many characters stays on one line. */
const SHORT_NAME = 28
const MANY_COLUMNS = 10
const RUN_OF_MARKS = new RegExp(`([${Object.values(MARKS).join('')}]+)`)

export function SectionView({ id, title, blocks }: Section & { id: string }) {
  return (
    <section id={id}>
      <h2>{title}</h2>
      {blocks.map((block, at) => (
        <BlockView key={at} block={block} />
      ))}
    </section>
  )
}

function BlockView({ block }: { block: Block }) {
  switch (block.kind) {
    case 'text':
      return <p>{raised(block.text)}</p>
    case 'listing':
      return (
        <figure className="listing">
          <figcaption>{block.title}</figcaption>
          <pre>{block.text}</pre>
        </figure>
      )
    case 'chart':
      return (
        <figure className="chart">
          <h3>{block.title}</h3>
          <Chart spec={block.spec} width={CHART_WIDTH} />
          <figcaption>{block.caption}</figcaption>
        </figure>
      )
    case 'table':
      return <TableView {...block} />
  }
}

/** Sets the marks of caveats as superscripts. */
const raised = (text: string) =>
  text.split(RUN_OF_MARKS).map((piece, at) => (at % 2 ? <sup key={at}>{piece}</sup> : piece))

const alignmentOf = (column: Column | undefined) => (column?.isText ? undefined : 'figure')

function TableView({ title, columns, rows, footer = [], notes }: Table) {
  const lines = (some: string[][]) =>
    some.map(([name = '', ...cells], row) => (
      <tr key={row}>
        <th scope="row" className={name.length <= SHORT_NAME ? 'short' : undefined}>
          {raised(name)}
        </th>
        {cells.map((cell, at) => (
          <td key={at} className={alignmentOf(columns[at + 1])}>
            {raised(cell)}
          </td>
        ))}
      </tr>
    ))
  return (
    <figure className="table">
      <h3>{raised(title)}</h3>
      <div>
        <table className={columns.length >= MANY_COLUMNS ? 'wide' : undefined}>
          <thead>
            {columns.some(({ group }) => group) && (
              <tr className="groups">
                {spansOf(columns).map(({ group, from, width }) =>
                  group ? (
                    <th key={from} scope="colgroup" colSpan={width}>
                      {raised(group)}
                    </th>
                  ) : (
                    <td key={from} colSpan={width} />
                  ),
                )}
              </tr>
            )}
            <tr>
              {columns.map((column, at) => (
                <th key={at} scope="col" className={alignmentOf(column)}>
                  {raised(column.label)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{lines(rows)}</tbody>
          {footer.length > 0 && <tbody className="totals">{lines(footer)}</tbody>}
        </table>
      </div>
      {notes.length > 0 && <figcaption>{notes.join(' ')}</figcaption>}
    </figure>
  )
}
