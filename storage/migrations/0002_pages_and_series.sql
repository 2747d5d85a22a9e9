-- A room may have several tables.
DROP INDEX one_live_table_a_room;
CREATE INDEX live_tables_by_room ON table_rooms (room) WHERE live;

-- A post may belong to no table.
CREATE TABLE new_outbox (
    id INTEGER PRIMARY KEY,
    table_id TEXT REFERENCES tables ON DELETE CASCADE,
    post BLOB NOT NULL
);
INSERT INTO new_outbox SELECT id, table_id, post FROM outbox;
DROP TABLE outbox;
ALTER TABLE new_outbox RENAME TO outbox;

-- Like `slots`, for the messages of no table.
CREATE TABLE room_slots (
    room TEXT NOT NULL,
    slot TEXT NOT NULL,
    message TEXT NOT NULL,
    PRIMARY KEY (room, slot)
) WITHOUT ROWID;

-- Updates that their platform will not deliver again, until they are handled.
CREATE TABLE inbox (
    id TEXT PRIMARY KEY,
    platform TEXT NOT NULL,
    at REAL NOT NULL,
    data BLOB NOT NULL
);

-- What a chat has planned for a moment of the wall clock, in Unix time.
CREATE TABLE jobs (
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (owner, kind, name)
) WITHOUT ROWID;
CREATE INDEX jobs_by_due ON jobs (due);

-- A row for each player of each finished game. It outlives its table. `at` is Unix time.
CREATE TABLE results (
    chat TEXT NOT NULL,
    at REAL NOT NULL,
    table_id TEXT NOT NULL,
    person TEXT NOT NULL,
    name TEXT NOT NULL,
    league TEXT NOT NULL,
    side INTEGER NOT NULL,
    sides INTEGER NOT NULL,
    place INTEGER NOT NULL,
    points INTEGER NOT NULL,
    rating INTEGER NOT NULL, -- after the game
    PRIMARY KEY (chat, at, table_id, person)
) WITHOUT ROWID;
CREATE INDEX results_by_person ON results (person, chat, at);

-- A season lasts from the end of the one before it.
CREATE TABLE seasons (
    chat TEXT NOT NULL,
    number INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    PRIMARY KEY (chat, number)
) WITHOUT ROWID;

-- Those kept out of a chat's games. `mark` and `aliases` are keyed hashes of their id and of their
-- names, so that the row can outlive the erasure of `name`.
CREATE TABLE exclusions (
    chat TEXT NOT NULL,
    mark TEXT NOT NULL,
    name TEXT NOT NULL,
    aliases TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (chat, mark)
) WITHOUT ROWID;

CREATE TABLE moderators (
    chat TEXT NOT NULL,
    person TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (chat, person)
) WITHOUT ROWID;

CREATE TABLE moderation_log (
    chat TEXT NOT NULL,
    at REAL NOT NULL,
    action TEXT NOT NULL,
    actor TEXT NOT NULL,
    actor_name TEXT NOT NULL,
    subject TEXT NOT NULL,
    subject_name TEXT NOT NULL,
    detail TEXT NOT NULL
);
CREATE INDEX moderation_log_by_chat ON moderation_log (chat);

-- Two chats with one `code` share their tables, once both have the `stage` 'linked'.
CREATE TABLE chat_links (
    chat TEXT PRIMARY KEY,
    thread TEXT NOT NULL,
    code TEXT NOT NULL,
    stage TEXT NOT NULL,
    at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX chat_links_by_code ON chat_links (code);

-- `data` names nobody: its entrants are numbers, which `tournament_people` gives names.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    chat TEXT NOT NULL,
    live INTEGER NOT NULL,
    data BLOB NOT NULL
);
CREATE INDEX tournaments_by_chat ON tournaments (chat);

CREATE TABLE tournament_rooms (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    chat TEXT NOT NULL,
    thread TEXT NOT NULL,
    PRIMARY KEY (tournament, chat)
);
CREATE INDEX tournament_rooms_by_chat ON tournament_rooms (chat);

CREATE TABLE tournament_people (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    person TEXT NOT NULL,
    chat TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (tournament, person)
);
CREATE INDEX tournament_people_by_person ON tournament_people (person);

-- How a table has ended, from then until its tournament has taken note.
CREATE TABLE tournament_reports (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    table_id TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (tournament, table_id)
);

-- A night that is planned. `name` is the organiser's.
CREATE TABLE nights (
    id TEXT PRIMARY KEY,
    chat TEXT NOT NULL,
    organiser TEXT NOT NULL,
    name TEXT NOT NULL,
    data BLOB NOT NULL
);
CREATE INDEX nights_by_chat ON nights (chat);

-- Who is coming, and in which chat they said so.
CREATE TABLE night_answers (
    night TEXT NOT NULL REFERENCES nights ON DELETE CASCADE,
    person TEXT NOT NULL,
    chat TEXT NOT NULL,
    name TEXT NOT NULL,
    handle TEXT NOT NULL,
    answer TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (night, person)
) WITHOUT ROWID;

-- A night that has opened.
CREATE TABLE evenings (
    id TEXT PRIMARY KEY,
    chat TEXT NOT NULL,
    organiser TEXT NOT NULL,
    name TEXT NOT NULL,
    data BLOB NOT NULL
);
CREATE INDEX evenings_by_chat ON evenings (chat);
