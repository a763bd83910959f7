-- Times are seconds since 1970. Flags are 0 or 1. Each statement ends with a semicolon at the end of a line.

CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    game TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    seed TEXT NOT NULL,
    rematch_of BIGINT,
    revision INTEGER NOT NULL,
    creator_id BIGINT,
    status TEXT NOT NULL,
    options TEXT NOT NULL,
    clock TEXT,
    named INTEGER NOT NULL,
    asked_at DOUBLE PRECISION NOT NULL,
    deadline DOUBLE PRECISION,
    prompted INTEGER,
    vote TEXT,
    ended_at DOUBLE PRECISION,
    -- The courier's own: the revision that Discord shows, and the messages that show it.
    delivered INTEGER NOT NULL DEFAULT 0,
    board_id BIGINT,
    screens TEXT NOT NULL DEFAULT '{}'
);
CREATE INDEX open_tables ON tables (guild_id, channel_id) WHERE ended_at IS NULL;
CREATE INDEX closed_tables ON tables (guild_id, ended_at, id) WHERE ended_at IS NOT NULL;
CREATE INDEX closed_tables_by_game ON tables (guild_id, game, ended_at, id) WHERE ended_at IS NOT NULL;
CREATE INDEX tables_by_creator ON tables (creator_id, ended_at);
CREATE INDEX undelivered_tables ON tables (guild_id) WHERE delivered < revision;
CREATE UNIQUE INDEX open_rematches ON tables (rematch_of) WHERE rematch_of IS NOT NULL AND ended_at IS NULL;

CREATE TABLE seats (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    user_id BIGINT,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    level TEXT,
    own_options TEXT NOT NULL,
    draft TEXT NOT NULL,
    draft_decision INTEGER NOT NULL,
    -- The result.
    ended_at DOUBLE PRECISION,
    score BIGINT,
    finish TEXT,
    rating_before INTEGER,
    rating_after INTEGER,
    -- Copied from the table for those who played it to a result, so that their history is one index.
    guild_id BIGINT,
    game TEXT,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX seats_by_user ON seats (user_id, ended_at);
CREATE INDEX results ON seats (user_id, guild_id, ended_at, table_id) WHERE guild_id IS NOT NULL;
CREATE INDEX results_by_game ON seats (user_id, guild_id, game, ended_at, table_id) WHERE guild_id IS NOT NULL;

CREATE TABLE moves (
    table_id BIGINT NOT NULL REFERENCES tables (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER,
    text TEXT NOT NULL,
    cause BIGINT,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE timers (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    due DOUBLE PRECISION NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT,
    token BIGINT NOT NULL,
    failures INTEGER NOT NULL,
    PRIMARY KEY (kind, key)
);
CREATE INDEX timers_by_due ON timers (due);
CREATE INDEX timers_by_user ON timers (user_id) WHERE user_id IS NOT NULL;

CREATE TABLE people (
    user_id BIGINT PRIMARY KEY,
    dm_channel_id BIGINT,
    pings INTEGER NOT NULL DEFAULT 1,
    heard INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE documents (
    user_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (user_id, kind, key)
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    revision INTEGER NOT NULL,
    settings TEXT NOT NULL
);

CREATE TABLE standings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drew INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    -- How many of the games were rated, and the skill that they show.
    rated INTEGER NOT NULL DEFAULT 0,
    mu DOUBLE PRECISION,
    sigma DOUBLE PRECISION,
    PRIMARY KEY (user_id, guild_id, game)
);
CREATE INDEX leaderboards ON standings (guild_id, game, mu, user_id);

-- Each pair of players is here twice, once from each side.
CREATE TABLE rivalries (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    drew INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, rival_id, game)
);
CREATE INDEX rivalries_by_rival ON rivalries (rival_id);
CREATE INDEX rivalries_by_server ON rivalries (guild_id);

CREATE TABLE synced_commands (
    application_id BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);
