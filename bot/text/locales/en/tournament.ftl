# English.

tournament-table = <b>{ $title }</b> · { $game }
tournament-table-ready-by = The game begins when both sides have pressed Ready (or typed /begin). Who has not done so { $time } loses it. The side named first opens.
tournament-table-you-are-ready = You are ready. The game begins when the other side is.
tournament-table-fixed = This is a tournament's table: its players and settings are fixed, and it has no host. See /tournament.
tournament-table-motion = { $name } wants to { $wish }. It takes a player of the other side, or a moderator.
tournament-table-given-up = { $title }: one side has given the game up.
tournament-table-expired = { $title }: the time for waiting has run out.
tournament-table-help = This is a tournament's table. It begins when both sides have typed /begin. /pause, /skip and /stop need both sides, and /leave gives the game up. /tournament shows the standings.
tournament-button-ready = Ready
tournament-button-standings = Standings
tournament-table-resting = To keep the sides even, these sit this game out: { $names }.
tournament-table-closed = { $title }: the tournament no longer needs this game, so I have closed it.

## Buttons and options

tournament-button-join = Sign up
tournament-button-leave = Withdraw
tournament-button-start = Start
tournament-button-new-team = New team
tournament-button-settings = Settings
tournament-button-back = Back
tournament-button-menu = Organiser…
tournament-button-page = Open as a page
tournament-button-games = Games
tournament-button-all = All places
tournament-button-last = The last tournament
tournament-button-result = Set a result
tournament-button-next = Next round now
tournament-button-remove = Remove a player
tournament-button-link = Add another chat
tournament-button-unlink = Drop the other chat
tournament-button-end = End it
tournament-button-end-sure = Yes, end it
tournament-button-wins = Winner: { $name }
tournament-button-draw = Draw
tournament-button-nobody = No winner
tournament-button-replay = Play again
tournament-option-system = System: { $value }
tournament-option-pace = Pace: { $value }
tournament-option-rounds = Rounds: { $value }
tournament-option-team-size = Team size: { $value }
tournament-option-wait = Wait: { $value }
tournament-auto = auto
tournament-system-is-swiss = Swiss
tournament-system-is-robin = round robin
tournament-system-is-knockout = knockout
tournament-pace-is-live = live
tournament-pace-is-days = over days

## Sign-up

tournament-offer = 🏆 No tournament is on here. Pick a game to organise one:
tournament-sign-up = 🏆 <b>Tournament: { $title }</b>
tournament-about-swiss = Everybody plays every round, against somebody with a similar score.
tournament-about-robin = Everybody meets everybody once.
tournament-about-knockout = Whoever loses is out.
tournament-about-live = Played live. A table waits for its players: { $time }.
tournament-about-days = Played over days. A table waits for its players: { $time }.
tournament-two-chats = 🔗 Two chats take part.
tournament-nobody-yet = Nobody has entered yet.
tournament-players = Players ({ $number }): { $names }
tournament-teams = Teams ({ $number }):
tournament-how = Press Sign up to play. { $name } presses Start when everybody is in.
tournament-an-admin = An admin
tournament-entered = { $name } enters the tournament.
tournament-entered-team = { $name } plays for the team { $team }.
tournament-entered-alone = { $name } starts the team { $team }, and is looking for a teammate: <code>/tournament join { $team }</code>
tournament-back = { $name } is back in the tournament. Games that were missed give no points.
tournament-left = { $name } withdraws from the tournament.
tournament-begun = 🏆 <b>{ $title }</b>: the tournament has begun.
tournament-cancelled = The tournament is cancelled.

## Rounds and standings

tournament-heading = 🏆 <b>{ $status }</b> · { $title }
tournament-round = Round { $round } of { $total }
tournament-final = The final
tournament-final-standings = Final standings
tournament-board = 🏆 Round { $round }, table { $board }
tournament-game = { $board }: <b>{ $game }</b>
tournament-bye = a bye, which counts as a win
tournament-forfeit = forfeit
tournament-no-winner = no winner
tournament-absent = Did not come, and so withdrawn: { $names }. Press Sign up to come back for the next round.
tournament-draw-replayed = A knockout needs a winner, so the game is played again, with the other side opening.
tournament-draw-seed = After a second draw the better seed goes through: { $name }.
tournament-undecided = This game has ended with no result. { $name }: what shall count? With no answer, it is played again { $time }.
tournament-undecided-again = This game has ended with no result again. { $name }: what shall count? With no answer, both lose it { $time }.
tournament-next-round = The next round begins { $time }.
tournament-games-left = Games left in this round: { $games }.
tournament-won = 🎉 The tournament goes to <b>{ $names }</b>!
tournament-won-shared = 🎉 First place is shared: <b>{ $names }</b>.
tournament-nobody-won = The tournament ends with no winner.
tournament-picture = The tournament's standings
tournament-more = and { $more } more
tournament-column-name = Name
tournament-column-points = Points
tournament-column-buchholz = Buch.
tournament-column-berger = S–B
tournament-column-spread = +/−
tournament-order-swiss = A win is 1 point, a draw ½. Ties go by the opponents' points (Buchholz), then by game points for and against.
tournament-order-robin = A win is 1 point, a draw ½. Ties go by the games between those tied, then by the points of those beaten (Sonneborn–Berger), then by game points for and against.
tournament-order-knockout = Places go by the round reached.

## The organiser

tournament-menu = For the organiser. /tournament help lists what you can type.
tournament-done = Done.
tournament-result-which = Which game?
tournament-decided = ✍️ { $name } sets a result.
tournament-replayed = ✍️ { $name } has a game played again.
tournament-remove-whom = Whom shall I remove? They cannot enter this tournament again.
tournament-removed = Removed from the tournament: { $names }.
tournament-end-sure = End the tournament now? Running games are closed, and the standings stay as they are.
tournament-ended-by = { $name } ends the tournament.
tournament-link-code = 🔗 Within an hour, type <code>/tournament link { $code }</code> in the other chat, on Discord or Telegram.
tournament-link-cover = The code for the other chat is for the organiser alone. If it has not come, press the button.
tournament-linked = 🔗 Two chats now share this tournament, and see its names and games.
tournament-unlinked = The second chat leaves the tournament, and its players are withdrawn.
tournament-help =
    🏆 <code>/tournament</code> shows the tournament, or offers one. After it you can type:
    <code>join</code> (with a team's name), <code>leave</code>, <code>standings</code>, <code>games</code>, <code>csv</code>
    To organise one: { GAMES("", "or") }, then <code>swiss</code>, <code>robin</code> or <code>knockout</code>, and <code>live</code> or <code>days</code>
    <code>settings rounds=5 turn_time=120</code>, <code>start</code>, <code>link</code> (another chat), <code>next</code>, <code>remove NAME</code>, <code>end</code>
    <code>result 2.1 NAME</code> sets the winner of round 2, table 1; also <code>draw</code>, <code>nobody</code>, <code>replay</code> or <code>310:280</code>

## Refusals

tournament-gone = That tournament no longer exists.
tournament-busy = A chat has one tournament at a time, and one is on. /tournament shows it.
tournament-needs-group = A tournament is held in a group. Type /tournament there.
tournament-needs-teams = A tournament of this game is played in teams, so that setting is not possible.
tournament-organiser-only = That is for the organiser ({ $name }), or an admin of the tournament's own chat.
tournament-is-sign-up = The tournament has not begun yet.
tournament-is-running = The tournament has already begun.
tournament-is-ended = That tournament is over. /tournament offers a new one.
tournament-full = That is too many entrants. The most in this system: { $count }.
tournament-too-few = A tournament needs at least two players. To play yourself, press Sign up too.
tournament-too-few-teams = A tournament needs at least two teams. The fewest players in one: { $fewest }.
tournament-entered-already = You have entered already.
tournament-not-entered = You are not in this tournament.
tournament-barred = You cannot enter this tournament again.
tournament-knocked-out = You are out of this knockout.
tournament-too-late-to-enter = It is too late to enter this tournament.
tournament-team-full = The team { $team } is full.
tournament-team-fixed = Teams are fixed once the tournament has begun. You can still start a new one: /tournament join
tournament-no-such-entrant = Nobody called { $name } has entered.
tournament-games-pending = Games left in this round: { $games }. Wait for them, or set their results.
tournament-result-how = I cannot tell which game or result you mean. <code>/tournament result</code> offers buttons; or type <code>/tournament result 2.1 NAME</code> for the winner of round 2, table 1.
tournament-too-late-to-correct = It is too late for that: the tournament has gone on from that game.
tournament-link-bad = That code is wrong, used or too old. The organiser gets a new one with /tournament link.
tournament-linked-already = Two chats share this tournament already, which is the most.
tournament-not-linked = No other chat shares this tournament.
