records-of = <b>{ $name }</b> · { $league }
records-top = 🏆 <b>{ $league }</b>
records-assisted = { $game } with hints or computers
records-place = { $place } { $name }: { $summary }
records-summary =
    rating { $rating }, { $games ->
        [one] { $games } game
       *[other] { $games } games
    }, { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
records-held = { $feat } – { $name }
records-best-word =
    { $count ->
        [one] Best word: { $word }, { $count } point
       *[other] Best word: { $word }, { $count } points
    }
records-best-turn =
    { $count ->
        [one] Best turn: { $count } point, with { $word }
       *[other] Best turn: { $count } points, with { $word }
    }
records-fastest = Fastest guess: { $seconds } s
records-drawer = Drawings guessed: { $guessed } of { $count }
records-none = { $name } has no finished game in this chat yet.
records-none-named = Nobody of that name has finished a game in this chat. /top lists those who have.
records-empty = No game has been finished in this chat yet. Start one with { GAMES("/", "or") }.
records-in-dm = Records belong to each chat, and no game has been finished in this one. Type it in the group where you play.

records-button-forget = Yes, erase it
records-forget-sure = This erases your records and ratings in every chat, your decks, your drawings and the finished games that you played, and takes you out of running ones. It cannot be undone. Press the button or type /forget yes. A chat admin can erase the chat's data with /forget chat.
records-forget-chat-sure = This erases this chat's records, ratings, settings, word lists and finished games. It cannot be undone. Press the button or type /forget chat yes.
records-forget-admin-only = Only a chat admin can erase the chat's data.
records-forget-stop-first = A game is running in this chat. Close it with /stop first.
records-forgotten = Your data is erased.
records-forgotten-chat = This chat's data is erased.
records-forget-no-name = /forget takes no name: everybody can erase only their own data. Type /forget alone for yours; an admin erases the chat's with /forget chat.
records-chart = A chart of the rating after each game
records-chart-axis = Games
records-period-week = This week
records-period-month = This month
records-period-season = This season
records-period-all = All time
records-none-yet = No game has been finished in that time.
records-tally = { $place } { $name }: won { $wins } of { $games }
records-columns = game, place, name, games, wins, rating
