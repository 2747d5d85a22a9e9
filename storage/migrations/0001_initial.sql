-- Small values by owner (a chat, a person, or '' for the bot itself).
CREATE TABLE preferences (
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (owner, name)
) WITHOUT ROWID;

-- `due` is the next moment at which a live table needs attention, and NULL once it has ended.
-- It is in the games' time, which skips outages; `saved_at` is Unix time.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    due REAL,
    saved_at REAL NOT NULL,
    code TEXT, -- by which another room finds it
    snapshot BLOB NOT NULL
);
CREATE INDEX tables_by_due ON tables (due) WHERE due IS NOT NULL;
CREATE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL;
CREATE INDEX tables_by_age ON tables (saved_at);

CREATE TABLE table_rooms (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    room TEXT NOT NULL,
    chat TEXT NOT NULL,
    live INTEGER NOT NULL,
    PRIMARY KEY (table_id, room)
) WITHOUT ROWID;
CREATE UNIQUE INDEX one_live_table_a_room ON table_rooms (room) WHERE live;
CREATE INDEX table_rooms_by_chat ON table_rooms (chat);

-- `live` is false for those who have left, and for everybody once the table has ended.
CREATE TABLE table_people (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    person TEXT NOT NULL,
    live INTEGER NOT NULL,
    PRIMARY KEY (table_id, person)
) WITHOUT ROWID;
CREATE INDEX table_people_by_person ON table_people (person, live);

-- Who did what kind of thing and when. It holds nothing that anybody typed.
CREATE TABLE log (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    at REAL NOT NULL,
    person TEXT NOT NULL,
    action TEXT NOT NULL
);
CREATE INDEX log_by_table ON log (table_id);

-- Pictures and strokes, as chunks in the order of their rowid.
CREATE TABLE attachments (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    name TEXT NOT NULL,
    person TEXT NOT NULL,
    data BLOB NOT NULL
);
CREATE INDEX attachments_by_name ON attachments (table_id, name);

-- Large unchanging data, such as the deck of a game, shared by the tables that use it.
CREATE TABLE assets (digest TEXT PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE table_assets (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    digest TEXT NOT NULL,
    PRIMARY KEY (table_id, digest)
) WITHOUT ROWID;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    post BLOB NOT NULL
);

-- Sent messages that may be edited.
CREATE TABLE slots (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    room TEXT NOT NULL,
    slot TEXT NOT NULL,
    message TEXT NOT NULL,
    PRIMARY KEY (table_id, room, slot)
) WITHOUT ROWID;

CREATE TABLE handled_updates (id TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;

-- Sets of words by owner, such as the phrases that a chat has seen.
CREATE TABLE word_lists (
    owner TEXT NOT NULL,
    list TEXT NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (owner, list, word)
) WITHOUT ROWID;

-- Named documents by owner, such as a person's decks.
CREATE TABLE documents (
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (owner, kind, name)
);

-- A person's standing in a chat, for each game and each league within it.
CREATE TABLE records (
    chat TEXT NOT NULL,
    league TEXT NOT NULL,
    person TEXT NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (chat, league, person)
) WITHOUT ROWID;
CREATE INDEX records_by_person ON records (person);
