import { createContext, use } from 'react'
import type { Answer, Case, Exhibit, Passage } from '../../cases/case'
import type { Embedded } from './embedded-media'

export const EmbeddedMedia = createContext(new Map<Exhibit, Embedded>())

export function CaseCard({ item }: { item: Case }) {
  const { id, about, question, options, gold, answers, evidence, evidenceNote } = item
  return (
    <article className="case">
      <header>
        <p className="meta">
          <code>{id}</code> · {about}
        </p>
        <div className="question">
          <Pieces passage={question} />
        </div>
        {options.length > 0 && (
          <ul className="options">
            {options.map((option, at) => (
              <li key={at}>
                <Pieces passage={option} />
              </li>
            ))}
          </ul>
        )}
      </header>
      <dl>
        <dt>Gold</dt>
        <dd className="said">{gold}</dd>
        {answers.map((answer) => (
          <Reply key={answer.label} {...answer} />
        ))}
      </dl>
      {evidence.map(({ place, passage }, at) => (
        <div key={at} className="evidence">
          <p className="meta">{place}</p>
          <Pieces passage={passage} />
        </div>
      ))}
      {evidenceNote && <p className="meta">{evidenceNote}</p>}
    </article>
  )
}

function Reply({ label, outcome, badges, reply, facts, frames }: Answer) {
  return (
    <>
      <dt>{label}</dt>
      <dd>
        <span className="badge" data-outcome={outcome}>
          {outcome}
        </span>
        {badges.map((badge, at) => (
          <span key={at} className="badge">
            {badge}
          </span>
        ))}
        <span className="said">{reply}</span>
        <ul className="meta facts">
          {facts.map((fact, at) => (
            <li key={at}>{fact}</li>
          ))}
          {frames && <li>{`${frames.summary} ${frames.choice}`}</li>}
        </ul>
        {frames && (
          <div className="frames">
            <Pieces passage={frames.exhibits} />
          </div>
        )}
      </dd>
    </>
  )
}

const Pieces = ({ passage }: { passage: Passage }) =>
  passage.map((piece, at) =>
    typeof piece === 'string' ? (
      <p key={at} className="said">
        {piece}
      </p>
    ) : (
      <Medium key={at} exhibit={piece} />
    ),
  )

function Medium({ exhibit }: { exhibit: Exhibit }) {
  const { name, caption, clip, isEvidence } = exhibit
  const { picture, recording, absence } = use(EmbeddedMedia).get(exhibit) ?? {}
  return (
    <figure className={clip ? 'clip' : isEvidence ? 'inside' : undefined}>
      {picture && <img src={picture} alt="" className={recording && 'on-paper'} />}
      {/* biome-ignore lint/a11y/useMediaCaption: the figure's caption is all that the dataset has */}
      {recording && clip && <video controls preload="metadata" src={recording} />}
      {/* biome-ignore lint/a11y/useMediaCaption: the transcript is the figure's caption */}
      {recording && !clip && <audio controls preload="none" src={recording} />}
      <figcaption>
        {absence ? `[${name}, ${absence}]` : name}
        {isEvidence && ', evidence'}
        {caption && `: ${caption}`}
      </figcaption>
    </figure>
  )
}
