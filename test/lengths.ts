// Synthetic records in MemLens's layout. Question `qN` asks for the code of locker N, as in the quiz.

/** The evidence comes after `fillers` other sessions, so each length has it in another place. */
export function lockerRecord(locker: number, fillers: number, changes: object = {}) {
  const code = String(7000 + locker)
  const session = (content: string, isEvidence = false) => [
    { role: 'user', content, images: [], has_answer: isEvidence },
  ]
  const sessions = [
    ...Array.from({ length: fillers }, (_, at) => session(`Small talk number ${at + 1}.`)),
    session(`Locker ${locker} opens with ${code}.`, true),
  ]
  return {
    question_id: `q${locker}`,
    question_type: locker % 2 ? 'knowledge_update' : 'information_extraction',
    question: `What is the code of locker ${locker}?`,
    answer: code,
    question_date: `2024/04/${10 + fillers} (Mon) 10:00`,
    haystack_dates: sessions.map(() => '2024/03/01 (Fri) 09:00'),
    haystack_session_ids: sessions.map((_, at) => `s${at}`),
    haystack_sessions: sessions,
    answer_session_ids: [`s${fillers}`],
    ...changes,
  }
}
