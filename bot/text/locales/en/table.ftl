## Times. table-in wraps one of the others, and stands wherever a message has a countdown.

table-in = in { $time }
table-seconds = { $count } s
table-minutes = { $count } min
table-hours = { $count } h
table-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }

## Teams: a sign, a space and one word.

table-team-1 = 🔴 Red
table-team-2 = 🔵 Blue
table-team-3 = 🟢 Green
table-team-4 = 🟠 Orange
table-somebody = Somebody

## Buttons

table-button-join = Join
table-button-leave = Leave
table-button-teams = Teams
table-button-settings = Settings
table-button-start = Start
table-button-shuffle = Shuffle
table-button-balance = Balance by rating
table-button-resume = Resume
table-button-rematch = Rematch
table-button-reopen = Open again
table-button-score = Score
table-button-agree = I agree
table-button-show = Show me
table-button-open-dm = Open my DM

## Greeting and help

table-welcome = 🎲 <b>Game Night</b> runs board games in this chat. Pick one:
table-welcome-more = /help always says what you can do next.
table-welcome-dm = Add me to a group to play with friends.
table-help-lobby = Press Join or type /join to take a seat. { $host } is the host, and starts the game with Start or /begin. Also: /settings, /rules, /leave, /language.
table-language-which = Which language shall I speak in this chat?
table-language-set = I speak English in this chat from now on.
table-dm-open = I can write to you now. Go back to the { $game } table; your secrets will arrive here.
table-dm-unexpected = I was not waiting for that. /help says what you can do now.
table-did-you-mean = I don't know that command. Did you mean { $command }?
table-which = You sit at more than one table. Which one is this for?
table-which-forgotten = I no longer have that message. Please send it again.

## The lobby

table-lobby = <b>{ $game }</b>: who's in?
table-words-in-pl = Polish
table-words-in-sk = Slovak
table-words-in-en = English
table-players = Players ({ $count }/{ $most }): { $names }
table-one-team = With fewer than { $count } players, you all play as one team.
table-lobby-waiting = Press Join to play. { $host } can start once there are two of you.
table-lobby-ready = Press Join to play. { $host } presses Start when everybody is in.
table-lobby-alone = Seat a computer to play against, then press Start.
table-lobby-begun = <b>{ $game }</b> has begun: { $names }
table-lobby-closed = <b>{ $game }</b>: this lobby is closed.
table-invited = { $host } invites { $names } to a game of <b>{ $game }</b>.
table-invited-begins = It begins as soon as everybody invited has joined.
table-invited-expired = The invitation has run out, so I have closed the lobby.
table-invited-in-dm = Invite people in a group that you share with them and with me.
table-invited-too-many = That is too many names. The most that you can invite: { $count }.
table-lobby-expired =
    { $count ->
        [one] I closed the lobby after { $count } quiet minute.
       *[other] I closed the lobby after { $count } quiet minutes.
    }
table-joined = { $name } is in. Players: { $count }.
table-joined-team = { $name } is in: { $team }. Players: { $count }.
table-no-teams = This game has no teams: everybody plays for themselves.
table-teams-fixed = Teams cannot be changed once the game has begun.
table-no-such-team = There is no such team. Give its colour, or a number from 1 to { $count }, as in /join 2
table-teams-how = Type /teams shuffle or /teams balance. Add a number from 2 to { $count } for that many teams.
table-handicap-no-message-content = ⚠️ I cannot read plain messages here, so guess with /guess, and send drawings to me by DM. Whoever runs the bot can turn on Message Content Intent in Discord's Developer Portal.
table-handicap-privacy-mode = ⚠️ Privacy mode hides plain messages from me, so guess with /guess or by replying to me. To mend it, make me an admin of this group; or turn off /setprivacy at BotFather and add me to the group again.
table-handicap-not-in-thread = ⚠️ I am not a member of this private thread, so I cannot post here. Mention me in it, then try again.
table-handicap-missing-permissions = ⚠️ I lack permissions here. An admin has to let me see this channel, send messages, and attach pictures.

## People

table-left = { $name } leaves the table.
table-kicked = { $name } has been removed from the table.
table-empty = Everybody has left, so the table is closed.
table-new-host = { $name } is the host now.
table-went-away = 💤 { $name } seems to be away, so I will not wait for them. /join brings them back.
table-came-back = { $name } is back.
table-kick-whom = Who should leave the table?
table-host-whom = Who should be the host?
table-no-such-player = Who is { $name }? At this table: { $names }.

## Pausing and ending

table-paused = ⏸ { $name } pauses the game.
table-paused-idle = ⏸ Nobody has played for a while, so I paused the game.
table-paused-outage = ⏸ I was offline for a while, so I paused the game. Nothing is lost.
table-paused-hint = The clock stands still until Resume or /resume.
table-resumed = ▶️ { $name } resumes the game.
table-stopped = ⏹ { $name } closes the table.
table-expired =
    { $count ->
        [one] I closed this game after { $count } day without a move.
       *[other] I closed this game after { $count } days without a move.
    }
table-room-lost = I cannot post in your game's room any more: it is gone, or I lack a permission. A running game is paused. When that is mended, type /resume there; or type /stop here.
table-winner = 🏆 The winner: <b>{ $names }</b>
table-shared-win = 🏆 A tie! The win is shared: <b>{ $names }</b>

## A majority instead of the host. The wishes complete "… wants to".

table-motion =
    { $count ->
        [one] { $name } wants to { $wish }. It takes the host, or { $count } more player.
       *[other] { $name } wants to { $wish }. It takes the host, or { $count } more players.
    }
table-motion-pause = pause the game
table-motion-resume = resume the game
table-motion-skip = skip this turn
table-motion-stop = close the table
table-motion-kick = remove { $name }
table-motion-counted = Your vote is counted. Votes still needed: { $count }.
table-vote-counted = Your vote is counted.
table-vote-how = Type /vote yes or /vote no.

## Refusals

table-none = There is no game here. Start one with { GAMES("/", "or") }.
table-none-in-dm = You are not at any table. Type /join in the group that has the game, start one there with { GAMES("/", "or") }, or play me here with /computer.
table-none-ended = No game has been finished here yet. Start one with { GAMES("/", "or") }.
table-none-ended-game = That is for a finished game of { $game }, and there is none here yet.
table-busy = This room already has a table of { $game }. /join takes a seat, /board shows it, /stop closes it. <code>/{ $command } new</code> opens another.
table-needs-group = That takes a group. Add me to one and type it there.
table-other-game = That belongs to the other game; this table plays { $game }. /help says what you can do.
table-not-begun = The game has not begun. The host starts it with Start or /begin.
table-already-begun = The game has already begun.
table-is-paused = The game is paused. /resume goes on with it.
table-not-paused = The game is not paused.
table-over = That game is over. /rematch starts another.
table-gone = That game is no longer here.
table-stale = That moment has passed. /board shows where the game is now.
table-unreadable = I cannot read the saved game of this table, so I closed it. You can start a new one.
table-full = The table is full: it seats { $count }.
table-already-seated = You are already at this table.
table-not-seated = You are not at this table.
table-was-kicked = You were removed from this table. You can join the next one.
table-not-yours = That button is for somebody else.
table-slow-down = That is too much at once, so I am skipping some of your messages. Slow down a little.
table-host-only = That is up to the host, { $host }, or a chat admin.
table-anonymous = I cannot tell who you are while you post as the group or a channel. Write as yourself to play.
table-rematch-busy = There is already a new table here. /join takes a seat.
table-rematch-elsewhere = Type /rematch in the room where you played.
table-download-failed = I could not download that. Please send it again.
table-not-saved = I could not save that, so nothing has changed. The bot's disk may be full or its database locked. Try again in a moment.
table-failed = Something went wrong on my side. The game is safe; try again, or look at /board.
table-no-not-playing = You are not playing in this game.
table-no-not-now = That cannot be done right now. /help says what can.
table-no-game-over = { table-over }
table-no-no-vote = There is nothing to vote on now.
table-no-not-your-vote = The other players decide this one.
table-no-no-such-choice = There is no such choice now. Use one of the numbers that I last sent you.
table-button-open = 📱 Play on a page
table-button-another = Another table
table-room-full = This room has { $count } tables, which is the most. Finish or /stop one first.
table-too-many = You sit at { $count } tables, which is the most. /games lists them.
table-in-thread = { $name } opens <b>{ $game }</b> in a thread of its own.
table-locked = The host has locked this table.
table-which-here = There is more than one table here. Which one is this for?
table-games = Your games:
table-games-none = You are not in any game. Start one with { GAMES("/", "or") }.
table-games-yours = 👉 your turn
table-games-lobby = has not begun
table-games-paused = paused
table-games-playing = waiting for the others
table-sent-privately = I have sent it to you in a private message.
table-cover = { $name }, I cannot write to you privately. Open my DM and press Start, then ask again.
