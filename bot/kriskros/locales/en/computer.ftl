## Levels. A typed level is known by the first three letters of these names.

computer-level-easy = Easy
computer-level-medium = Medium
computer-level-hard = Hard
computer-level-master = Master
computer-about-easy = Easy: short words that a child knows
computer-about-medium = Medium: everyday words, like a casual player
computer-about-hard = Hard: the whole dictionary, and saves good tiles
computer-about-master = Master: looks ahead, and plays to win
computer-which-level = How well should the computer play?
computer-failed = I could not work that out. Please try again.
computer-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## Buttons

computer-button-seat = 🤖 Computer
computer-button-take-over = 🤖 Computer takes over from { $name }
computer-button-hint = 💡 Hint
computer-button-more = Tell me more
computer-button-lay = Lay it
computer-button-review = Review
computer-button-animation = ▶️ The whole game
computer-button-answer = Answer privately
computer-button-ranking = Ranking
computer-button-yesterday = Yesterday

## Seats

computer-seated = The computer joins as { $names }. Players: { $count }.
computer-solo = The game is on: you against the computer, { $names }. Type your moves right here; /hint helps when you are stuck.
computer-help = Have to go? /leave computer hands your tiles to a computer, and the game goes on.
computer-help-hint = /hint helps with your move. Ask again to be told more.
computer-no-such-level = There is no level { $name }. Choose easy, medium, hard or master, as in /computer hard
computer-no-settings = This table is already open. Change its rules with /settings, and type /computer with just the level.
computer-no-vacancy = A game is running, and a computer can join it only in the place of a player who is away, or who has left while the bag has tiles. /leave computer hands over your own seat; /stop closes the table.
computer-leave-how = /leave gives up your seat. /leave computer hands it to a computer; a level may follow, as in /leave computer hard
computer-leave-in-lobby = The game has not begun, so there are no tiles to hand over. /leave gives up your seat, /computer seats a computer, and /kick removes one.
computer-last-person = That would leave only computers at the table. /stop closes it.

## Hints, in private

computer-hints-off = Hints are off in this game. Open the next one with /kriskros hints=on
computer-hint-points = 💡 The best turn scores <b>{ computer-points }</b>.
computer-hint-found = 💡 The best turn that I found scores <b>{ computer-points }</b>.
computer-hint-parts = Words laid or lengthened: { $count }.
computer-hint-across = A word starts on <b>{ $square }</b> and runs across. Letters: { $count }.
computer-hint-down = A word starts on <b>{ $square }</b> and runs down. Letters: { $count }.
computer-hint-more = /hint again tells you more.
computer-hint-move = 💡 <b>{ $move }</b> scores { computer-points }.
computer-hint-none = 💡 I see no word with your tiles. Try /swap.
computer-hint-pass = 💡 I see no word with your tiles, and the bag is empty. Try /pass.

## The review

computer-review-wait = 🔎 I am going through the game…
computer-review-title = 🔎 <b>The game in review</b>
computer-review-best = <b>{ $name }</b>, best move: { $move } for { computer-points }
computer-review-no-move = <b>{ $name }</b>: no word laid
computer-review-share = { $percent }% of the points that were to be had ({ $made } of { $possible })
computer-review-share-found = { $percent }% of the points of the best turns found ({ $made } of { $possible })
computer-review-miss = <b>{ $name }</b>, a missed chance:
computer-review-more = Also missed:
computer-review-comparison = Turn { $round }: <b>{ $move }</b> for { computer-points }, instead of { $made }
computer-review-comparison-found = Turn { $round }: <b>{ $move }</b> for { computer-points } (best found), instead of { $made }
computer-review-axis = turns
computer-review-chart-alt = A chart of the scores, turn by turn. /score has the numbers.
computer-review-animation = The whole game, move by move
computer-review-empty = No word was laid in that game, so there is nothing to review.
computer-review-how = /review goes through the last game, and /review game shows it as an animation.
computer-review-recent = That was asked for here a moment ago. I can post it again in { $time }.
computer-move-alt = The board at that turn, with the missed move in blue.

## The daily puzzle

computer-puzzle-wait = 🧩 I am setting up the puzzle…
computer-puzzle =
    🧩 <b>The puzzle of { $date }</b> · { $language }
    Find the best move with <code>{ $tiles }</code>
    It scores <b>{ computer-points }</b>.
computer-puzzle-found =
    🧩 <b>The puzzle of { $date }</b> · { $language }
    Find the best move with <code>{ $tiles }</code>
    The best that I found scores <b>{ computer-points }</b>.
computer-puzzle-parts = Words laid or lengthened: { $count }. Put commas between them.
computer-puzzle-how = Answer like this: /puzzle H8 across WORD. Tries: { $tries }; a move that is not allowed costs none. A new puzzle comes at midnight UTC.
computer-puzzle-how-in-group = Don't spoil it: press the button, then send me /puzzle H8 across WORD in a DM. Tries: { $tries }. A new puzzle comes at midnight UTC.
computer-puzzle-no-dm = { $name }, you are in this chat's ranking, but I cannot DM you. Write to me first, and send your answer there: /puzzle H8 across WORD
computer-puzzle-unreadable = I cannot read that. Answer like this: /puzzle H8 across WORD. Also: /puzzle, /puzzle top, /puzzle yesterday.
computer-puzzle-read = <b>{ $move }</b> scores { computer-points }.
computer-puzzle-beaten = That beats the best that I found!
computer-puzzle-free = That cost no try.
computer-puzzle-solved = ✅ You have solved today's puzzle!
computer-puzzle-so-far = Your best today: { computer-points }.
computer-puzzle-tries =
    { $count ->
        [one] You have { $count } try left.
       *[other] You have { $count } tries left.
    }
computer-puzzle-spent = You have no tries left. The solution comes tomorrow.
computer-puzzle-yesterday = Yesterday's solution: <b>{ $move }</b> for { computer-points }.
computer-puzzle-yesterday-found = The best that I found yesterday: <b>{ $move }</b> for { computer-points }.
computer-puzzle-today = 🧩 <b>Today</b>
computer-puzzle-place-today = { $place } { $name }: { computer-points }, tries { $tries }
computer-puzzle-ever = 🏆 <b>All puzzles</b> (up to 100 a day)
computer-puzzle-place-ever = { $place } { $name }: { $marks }, solved: { $solved }
computer-puzzle-nobody = Nobody here has answered today. /puzzle shows the puzzle.
computer-puzzle-record = 🧩 Puzzles ({ $language }) solved: { $solved }; marks: { $marks }
