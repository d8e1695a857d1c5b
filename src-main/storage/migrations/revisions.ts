const stampQuestion = (table: string, event: 'INSERT' | 'UPDATE' | 'DELETE') => {
  const row = event === 'DELETE' ? 'OLD' : 'NEW'
  return `
    CREATE TRIGGER ${table}_${event.toLowerCase()} AFTER ${event} ON ${table} BEGIN
      UPDATE run_questions SET revision = (SELECT revision FROM runs WHERE id = ${row}.run_id)
      WHERE run_id = ${row}.run_id AND question_id = ${row}.question_id;
    END;`
}

const reviseAnnotations = (table: string, event: 'INSERT' | 'UPDATE' | 'DELETE') => `
  CREATE TRIGGER ${table}_${event.toLowerCase()} AFTER ${event} ON ${table} BEGIN
    UPDATE datasets SET annotation_revision = annotation_revision + 1
    WHERE id = ${event === 'DELETE' ? 'OLD' : 'NEW'}.dataset_id;
  END;`

const onEveryChange = (tables: string[], trigger: typeof stampQuestion) =>
  tables
    .flatMap((table) => (['INSERT', 'UPDATE', 'DELETE'] as const).map((event) => trigger(table, event)))
    .join('')

/** Tells readers what to read again. Triggers keep the counts, so that no writer can forget to. */
export const revisions = `
  -- The run's revision when the question's prediction, verdicts or review last changed.
  ALTER TABLE run_questions ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
  ${onEveryChange(['predictions', 'verdicts', 'reviews'], stampQuestion)}

  -- What a run has cost is listed with it.
  CREATE TRIGGER calls_insert AFTER INSERT ON calls BEGIN
    UPDATE runs SET revision = revision + 1 WHERE id = NEW.run_id;
  END;

  ALTER TABLE datasets ADD COLUMN annotation_revision INTEGER NOT NULL DEFAULT 0;
  ${onEveryChange(['tags', 'subsets', 'gold_overlay'], reviseAnnotations)}
`
