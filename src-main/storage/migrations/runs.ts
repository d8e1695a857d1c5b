export const runs = `
  CREATE TABLE datasets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,
    source_stamp TEXT NOT NULL,
    index_file TEXT NOT NULL,
    summary TEXT NOT NULL,
    indexed_at TEXT NOT NULL
  ) STRICT;

  CREATE TABLE subsets (
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    name TEXT NOT NULL,
    definition TEXT NOT NULL,
    PRIMARY KEY (dataset_id, name)
  ) STRICT;

  CREATE TABLE tags (
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    question_id TEXT NOT NULL,
    tag TEXT NOT NULL,
    PRIMARY KEY (dataset_id, question_id, tag)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE evidence_marks (
    dataset_id INTEGER NOT NULL REFERENCES datasets ON DELETE CASCADE,
    question_id TEXT NOT NULL,
    question_hash TEXT NOT NULL,
    history_hash TEXT NOT NULL,
    pointers TEXT NOT NULL,
    PRIMARY KEY (dataset_id, question_id)
  ) STRICT;

  -- What opening every file last found. It holds only for that index.
  CREATE TABLE file_checks (
    dataset_id INTEGER PRIMARY KEY REFERENCES datasets ON DELETE CASCADE,
    index_file TEXT NOT NULL,
    result TEXT NOT NULL
  ) STRICT;

  CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    dataset_id INTEGER NOT NULL REFERENCES datasets,
    fingerprint TEXT NOT NULL,
    config TEXT NOT NULL,
    app_version TEXT NOT NULL,
    created_at TEXT NOT NULL,
    pause_reason TEXT,
    -- A removed run is hidden, and can be restored until it is deleted.
    removed_at TEXT,
    -- Grows with every change to the run's results, so that readers know when theirs are out of date.
    revision INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE UNIQUE INDEX runs_by_name ON runs (name) WHERE removed_at IS NULL;

  CREATE TABLE run_questions (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    question_id TEXT NOT NULL,
    -- 'scored'; 'lead-in', asked only because a later turn of its dialogue needs it; or 'other-shard'.
    role TEXT NOT NULL,
    PRIMARY KEY (run_id, question_id)
  ) STRICT, WITHOUT ROWID;

  -- Questions on one history are usually shown the same thing, which is stored once.
  CREATE TABLE shown (hash TEXT PRIMARY KEY, body TEXT NOT NULL) STRICT;

  CREATE TABLE predictions (
    run_id INTEGER NOT NULL,
    question_id TEXT NOT NULL,
    question_hash TEXT NOT NULL,
    history_hash TEXT NOT NULL,
    -- The gold and lettering that its verdicts must have been given under.
    key_hash TEXT NOT NULL,
    lettering TEXT,
    reply TEXT,
    failure TEXT,
    reasoning TEXT,
    is_truncated INTEGER NOT NULL,
    answer TEXT,
    usage TEXT,
    latency_ms INTEGER,
    shown_hash TEXT REFERENCES shown,
    coverage TEXT NOT NULL,
    omitted_parameters TEXT,
    is_cached INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    PRIMARY KEY (run_id, question_id),
    FOREIGN KEY (run_id, question_id) REFERENCES run_questions ON DELETE CASCADE,
    CHECK ((reply IS NULL) <> (failure IS NULL))
  ) STRICT;
  CREATE INDEX predictions_by_shown ON predictions (shown_hash);

  -- One judge's pass over a run. The latest decides, and the earlier ones are kept.
  CREATE TABLE judgings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    config TEXT NOT NULL,
    created_at TEXT NOT NULL
  ) STRICT;

  -- Only ever added to.
  CREATE TABLE verdicts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    run_id INTEGER NOT NULL,
    question_id TEXT NOT NULL,
    judging_id INTEGER REFERENCES judgings ON DELETE CASCADE,
    key_hash TEXT NOT NULL,
    verdict TEXT NOT NULL,
    created_at TEXT NOT NULL,
    FOREIGN KEY (run_id, question_id) REFERENCES run_questions ON DELETE CASCADE
  ) STRICT;
  CREATE INDEX verdicts_by_question ON verdicts (run_id, question_id);

  -- Every call that was answered or billed, whatever became of it.
  CREATE TABLE calls (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    -- Random, so that a call is counted once however often it travels between workspaces.
    id TEXT NOT NULL,
    purpose TEXT NOT NULL,
    input_tokens INTEGER,
    output_tokens INTEGER,
    cost_usd REAL,
    -- The most it could cost. A spending cap counts this where the server reported no usage.
    reserved_usd REAL,
    PRIMARY KEY (run_id, id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE reply_cache (key TEXT PRIMARY KEY, completion TEXT NOT NULL) STRICT;

  -- Scores that came from elsewhere, such as a leaderboard that holds the key.
  CREATE TABLE external_scores (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name TEXT NOT NULL,
    value REAL NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (run_id, name)
  ) STRICT;

  CREATE TABLE view_state (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
`
