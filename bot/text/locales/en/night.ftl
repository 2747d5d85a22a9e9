night-title = Game night: { $game }
night-weekdays = Monday Tuesday Wednesday Thursday Friday Saturday Sunday
night-months = January February March April May June July August September October November December
night-day = { $weekday } { $day } { $month }
night-examples = friday 20:00, friday 20:00 weekly, tomorrow 19:30
night-how = To plan a night, send /night with a game ({ GAMES("", "or") }) and a time, such as <code>friday 20:00 weekly</code>, <code>tomorrow 8pm</code> or <code>15.1. 19:30</code>. Settings may follow. <code>/night zone Warsaw</code> sets the time zone.
night-needs-group = Nights are planned in a group or a channel.
night-too-long = That is too long. The most characters: { $count }.
night-too-many = This chat has as many nights planned as it can ({ $count }). /night lists them, to cancel one.
night-planned-already = That night is planned already. <code>/night show { $number }</code> brings its card back.
night-time-unknown-word = I do not understand “{ $word }”. { night-how }
night-time-unclear = I cannot make out a day and an hour in that. { night-how }
night-time-one-day = A night is on one day. Plan another for each further day.
night-time-no-such-day = There is no such day as { $day }.
night-time-past = That time has passed already.
night-time-too-far = A night can be planned { $count } years ahead at most.
night-which-game = Which game does the night begin with?
night-which-time = Which time do you mean? These are in the zone { $zone }. If none is right, send the command again.
night-which = Which night?
night-question-gone = That question is no longer open, or was for somebody else. Send /night with the game and the time again.
night-zone = 🕗 This chat's time zone is <b>{ $zone }</b>, where it is { $hour } now.
night-zone-which = Which time zone is this chat in?
night-zone-how = Choose one, or name a big city: <code>/night zone Berlin</code>.
night-zone-unknown = I know no time zone called “{ $name }”.
night-zone-kept = Nights that are planned already keep their times. /night can move them.
night-card =
    📅 <b>{ $title }</b>
    { $when }
night-card-once = At { $hour } in the zone { $zone }.
night-card-weekly = Every week at { $hour } in the zone { $zone }.
night-card-organiser = Organised by { $name }
night-card-below = 📅 <b>{ $title }</b>: its card is further down.
night-card-hint = The lobby opens by itself at the hour.
night-answers-yes = ✅ Coming ({ $count }): { $names }
night-answers-maybe = 🤔 Maybe ({ $count }): { $names }
night-answers-no = ❌ Not coming ({ $count }): { $names }
night-answers-full = This night has as many answers as it can hold ({ $count }). You can still show up.
night-noted-yes = { $name } is coming, and will be called when it begins.
night-noted-maybe = { $name } may come, and will be called when it begins.
night-noted-no = { $name } is not coming.
night-calendar = Open this file to put the night in your calendar.
night-event-description = Press “I'm coming” on the night's card in the channel to be reminded. The lobby opens there by itself.
night-list = 📅 <b>Planned nights</b>
night-list-running = 🎲 On now: <b>{ $title }</b>
night-weekly = weekly
night-none = No night is planned here.
night-gone = That night is over or was cancelled. /night lists those to come.
night-not-begun = No night has begun here. /night lists those to come.
night-organiser-only = Only the organiser ({ $name }), an admin or a moderator can do that.
night-move-how = Move it to when? Choose, or type any time: <code>/night move { $number } saturday 19:00</code>.
night-move-which = Put the night's number first, as /night lists it: <code>/night move 1 saturday 19:00</code>.
night-moved = 📅 <b>{ $title }</b> has moved to { $when }. If that does not suit you, change your answer on its card.
night-moved-weekly = { night-moved } The following weeks move with it.
night-changed = The night's card is up to date.
night-cancel-sure = Cancel <b>{ $title }</b>, { $when }?
night-cancelled = 🚫 Cancelled: <b>{ $title }</b>, { $when }.
night-cancelled-for-good = { night-cancelled } So are the following weeks.
night-missed = 😴 <b>{ $title }</b>, { $when }, did not open, because the bot was offline. Sorry!
night-deserted = Nobody has come to <b>{ $title }</b> for weeks, so it will not open again. /night plans a new one.
night-reminder = ⏰ <b>{ $title }</b> begins { $soon }.
night-begun = 📅 <b>{ $title }</b>, { $when }, has begun.
night-opens = 🎲 <b>{ $title }</b> begins! Press “I'm here” for a seat.
night-table = { $game }, table { $number }
night-table-opens = Table { $number } opens for { $names }.
night-table-in-thread = { night-table-opens } It has a thread of its own.
night-table-alone = The other tables are playing already. Wait for the next to come, or /leave and join a rematch.
night-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
night-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
night-scoreboard = 📊 <b>The evening's scoreboard</b> ({ night-games })
night-score = { $name }: <b>{ night-points }</b> (won { $wins } of { $games })
night-score-others = … and { $count } more
night-score-none = No game of the evening has been finished yet.
night-score-rule = Every game here counts: first place gets { $first }, last place { $last }, the others { $between }.
night-end-sure = A game is still being played. It can go on, but will not count for the evening.
night-over = 🌙 <b>The evening is over</b> ({ night-games }). Thanks for playing!
night-over-no-games = 🌙 The evening is over. No game was finished.
night-crown = 🏆 { $crown }: <b>{ $names }</b>
night-winner = Winner of the evening
night-winners = Winners of the evening
night-best-turn = Best turn
night-best-turn-feat = { $word } for { $count }
night-fastest-guess = Fastest guess
night-fastest-guess-feat = { $seconds } s
night-recap-heading = { $day } · { night-games }
night-recap-alt = The evening's winner, ranking, best moments and drawings
night-button-yes = I'm coming
night-button-maybe = Maybe
night-button-no = No
night-button-calendar = Add to calendar
night-button-show = Show
night-button-move = Move
night-button-cancel = Cancel
night-button-cancel-sure = Yes, cancel it
night-button-skip = This week only
night-button-for-good = For good
night-button-here = I'm here
night-button-score = Scoreboard
night-button-end = End the evening
night-button-end-sure = End it anyway
