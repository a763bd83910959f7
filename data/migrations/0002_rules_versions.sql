-- A table keeps the version of the rules that it was opened with.
ALTER TABLE tables ADD COLUMN rules_version INTEGER NOT NULL DEFAULT 1;

-- A table of Exalted Go stored no sheet for a seat that had the default one. These write that default out.
UPDATE tables SET options = REPLACE(options, '"sheets":{}', '"sheets":{"1":{"intelligence":4,"go":4,"manipulation":3,"socialize":2,"willpower":6,"essence":2,"opening":0,"midgame":0,"endgame":0,"handicap":0,"motes":null,"charms":["eye","heaven","eager","foundation","incite","weight","speed","slam","twin","joseki","tesuji","side","hand","needle","wager","path"]}}')
WHERE game = 'exalted' AND asked_at > 0;
UPDATE tables SET options = REPLACE(options, '"sheets":{', '"sheets":{"1":{"intelligence":4,"go":4,"manipulation":3,"socialize":2,"willpower":6,"essence":2,"opening":0,"midgame":0,"endgame":0,"handicap":0,"motes":null,"charms":["eye","heaven","eager","foundation","incite","weight","speed","slam","twin","joseki","tesuji","side","hand","needle","wager","path"]},')
WHERE game = 'exalted' AND asked_at > 0 AND options NOT LIKE '%"1":{%';
UPDATE tables SET options = REPLACE(options, '"sheets":{', '"sheets":{"2":{"intelligence":4,"go":4,"manipulation":3,"socialize":2,"willpower":6,"essence":2,"opening":0,"midgame":0,"endgame":0,"handicap":0,"motes":null,"charms":["eye","heaven","eager","foundation","incite","weight","speed","slam","twin","joseki","tesuji","side","hand","needle","wager","path"]},')
WHERE game = 'exalted' AND asked_at > 0 AND options NOT LIKE '%"2":{%';

-- Whether only those who are invited can join a lobby, if it is hidden.
ALTER TABLE tables ADD COLUMN by_invitation INTEGER NOT NULL DEFAULT 0;
-- A short checksum of someone who deleted their data when they had to wait for another speaker.
ALTER TABLE tables ADD COLUMN waiting_checksum INTEGER;

ALTER TABLE people ADD COLUMN dms INTEGER NOT NULL DEFAULT 1;

-- Lets several processes take turns under one of Discord's limits.
CREATE TABLE turns (
    name TEXT PRIMARY KEY,
    booked_at DOUBLE PRECISION NOT NULL,
    free_at DOUBLE PRECISION NOT NULL
);

-- When each shard was last known to be in service.
CREATE TABLE heartbeats (
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    alive_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
);

-- Time that a shard's players have lost. It ends before it begins if the wall clock was put back.
CREATE TABLE outages (
    id INTEGER PRIMARY KEY,
    shard_count INTEGER NOT NULL,
    shard_id INTEGER NOT NULL,
    began_at DOUBLE PRECISION NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL
);
ALTER TABLE tables ADD COLUMN last_outage INTEGER NOT NULL DEFAULT 0;

-- Whether a table began with options that keep it from being rated. Earlier tables stay rated.
ALTER TABLE tables ADD COLUMN house_rules INTEGER NOT NULL DEFAULT 0;

-- The language of a table's public messages; the one that a person chose; and the one that Discord reported for them.
ALTER TABLE tables ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE people ADD COLUMN language TEXT;
ALTER TABLE people ADD COLUMN locale TEXT;

-- The server's language when the table's was set.
ALTER TABLE tables ADD COLUMN server_language TEXT NOT NULL DEFAULT 'en';

-- Whether a person wants to be told of their move by DM, even in a game that sends them no hand.
ALTER TABLE people ADD COLUMN alerts_by_dm INTEGER NOT NULL DEFAULT 0;

-- Each day's puzzle, kept so that no later release changes it. A day is written as 2027-01-31, in UTC.
CREATE TABLE puzzles (
    day TEXT PRIMARY KEY,
    body TEXT NOT NULL
);

-- One person's tries at a day's puzzle, a line for each. `guild_id` is the server where they solved it, if any.
CREATE TABLE puzzle_attempts (
    user_id BIGINT NOT NULL,
    day TEXT NOT NULL,
    tries TEXT NOT NULL,
    draft TEXT NOT NULL,
    solved_at DOUBLE PRECISION,
    guild_id BIGINT,
    PRIMARY KEY (user_id, day)
);
CREATE INDEX puzzle_solvers ON puzzle_attempts (guild_id, day);

-- Finds several people's documents about one thing, such as their offers of help with a pledge.
CREATE INDEX documents_by_key ON documents (kind, key);
-- The message that lists a server's open tables, and a digest of what it shows.
CREATE TABLE index_messages (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    digest TEXT NOT NULL
);
-- Game nights, tournaments and leagues.
CREATE TABLE events (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    revision INTEGER NOT NULL,
    plan TEXT NOT NULL,
    status TEXT NOT NULL,
    round INTEGER NOT NULL,
    due DOUBLE PRECISION,
    paused_at DOUBLE PRECISION,
    last_outage INTEGER NOT NULL,
    standings_id BIGINT,
    podium_id BIGINT,
    listing_id BIGINT
);
CREATE INDEX events_by_server ON events (guild_id, id);

CREATE TABLE entrants (
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id BIGINT,
    name TEXT NOT NULL,
    state TEXT NOT NULL,
    rating INTEGER NOT NULL,
    level TEXT,
    seed INTEGER,
    PRIMARY KEY (event_id, number)
);
CREATE INDEX entrants_by_user ON entrants (user_id) WHERE user_id IS NOT NULL;

-- Each is stored before its table is made, and holds the id that the table will have. A bye never gets its table.
CREATE TABLE pairings (
    table_id BIGINT PRIMARY KEY,
    event_id BIGINT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    entrants TEXT NOT NULL,
    results TEXT
);
CREATE UNIQUE INDEX pairings_by_event ON pairings (event_id, round, number);
ALTER TABLE tables ADD COLUMN event_id BIGINT;

-- What one player thought of a finished game. `fun` and `fair` are NULL if they only left a comment.
CREATE TABLE feedback (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    user_id BIGINT NOT NULL,
    fun INTEGER,
    fair INTEGER,
    comment TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX feedback_by_user ON feedback (user_id);

-- JSON: the server's variants that a lobby offers, and from the start only the one that is played.
ALTER TABLE tables ADD COLUMN variants TEXT NOT NULL DEFAULT '{}';
-- A person's place in a server's queue. The last three are set while the players of a match are asked if they are there.
CREATE TABLE searches (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    pace TEXT NOT NULL,
    id BIGINT NOT NULL,
    game TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    since DOUBLE PRECISION NOT NULL,
    seen_at DOUBLE PRECISION NOT NULL,
    match_id BIGINT,
    match_game TEXT NOT NULL,
    matched_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id, pace)
);
CREATE INDEX searches_by_user ON searches (user_id);

-- The games for which a person wants to hear that somebody is looking for players.
CREATE TABLE game_alerts (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    told_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id, game)
);
CREATE INDEX game_alerts_by_user ON game_alerts (user_id);

CREATE INDEX rated_results ON seats (guild_id, ended_at, game, user_id, finish) WHERE rating_after IS NOT NULL;
