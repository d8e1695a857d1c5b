export const review = `
  CREATE TABLE reviews (
    run_id INTEGER NOT NULL,
    question_id TEXT NOT NULL,
    review TEXT NOT NULL,
    PRIMARY KEY (run_id, question_id),
    FOREIGN KEY (run_id, question_id) REFERENCES run_questions ON DELETE CASCADE
  ) STRICT;

  -- One set for the whole workspace, so that runs on different benchmarks are described in the same words.
  CREATE TABLE error_tags (name TEXT PRIMARY KEY COLLATE NOCASE, description TEXT NOT NULL) STRICT;
  INSERT INTO error_tags VALUES
    ('misperceived', 'Misread a picture, a sound or a clip'),
    ('wrong-entity', 'Took one person, thing or event for another'),
    ('outdated', 'Gave a fact that was later changed'),
    ('time-reasoning', 'Got a date, a duration or an order wrong'),
    ('miscounted', 'Counted or added up wrongly'),
    ('incomplete', 'Gave only part of the answer'),
    ('made-up', 'Stated what the history does not say'),
    ('format', 'Did not answer in the form that was asked for'),
    ('unclear-question', 'The question allows more than one answer');

  CREATE TABLE gold_overlay (
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    question_id TEXT NOT NULL,
    amendment TEXT NOT NULL,
    PRIMARY KEY (dataset_id, question_id)
  ) STRICT;
`
