kriskros-title = Kris Kros
kriskros-pitch =
    Lay words on the board. The most points win.
    Words: { $language }.
kriskros-invitation = /kriskros: lay Slovak, Polish or English words for points. 2 to 4 players.
kriskros-invitation-alone = Or type /computer to play with me here.
kriskros-too-few = It takes { $count } players. Wait for a friend to join, or seat a computer with /computer.
kriskros-takes = ⏱ It will take about { $time }.
kriskros-takes-less = For a quicker one: /settings length=short
kriskros-takes-slow = It is a slow game: each turn comes to you by DM.
kriskros-dictionary-choose = The dictionary { $name } is no longer on this bot. Choose another with the lobby's buttons or /settings.
kriskros-dictionary-gone = This game's dictionary, { $name }, is no longer on this bot. The game can go on once whoever runs the bot adds it again. Or end it with /stop, and /rematch opens one with another dictionary.
kriskros-rules =
    <b>Kris Kros</b>
    • You hold 8 tiles. Lay a word across or down, anywhere: alone, beside a word, through one, or lengthening one.
    • In one turn you may lay a word and also lengthen others. Join them with a comma.
    • Three or more letters in a line must be a word. Pairs that mean nothing are allowed and score nothing.
    • Basic forms count: nominatives, infinitives, imperatives and the present tense. Names and abbreviations do not.
    • Each word that you make or change scores all its letters. Red squares multiply a letter and green ones a word, once. All 8 tiles add 50.
    • A joker (?) is any letter and scores 0.
    • You may swap tiles or pass instead.
    • The game ends when the bag and one rack are empty, or after two rounds without a word. Leftover tiles are deducted.
kriskros-help =
    /play WORD offers that word's best places.
    /play H8 across WORD lays a word: its first square, across or down, and the whole word. Accents may be left out. It works in my DM too.
    /rack shows your tiles, /swap exchanges them, /pass skips your turn, /word checks a word, /tiles lists those still out.
kriskros-help-watching = You are watching. Join the next game!

## Buttons

kriskros-button-rack = My tiles
kriskros-button-swap = Swap
kriskros-button-pass = Pass
kriskros-button-challenge = Challenge
kriskros-button-insist = Insist
kriskros-button-allow = Allow it
kriskros-button-refuse = Refuse it
kriskros-button-confirm = Confirm
kriskros-button-cancel = Cancel
kriskros-button-draft = Back to my move
kriskros-button-dictionary = Words: { $language }
kriskros-button-play = Confirm · { kriskros-points }
kriskros-button-swap-these =
    { $count ->
        [one] Swap { $count } tile
       *[other] Swap { $count } tiles
    }

## The board. The premiums' words are drawn on its squares.

kriskros-premium-letter = letter
kriskros-premium-word = word
kriskros-whose = Kris Kros: { $names }
kriskros-board-alt = The Kris Kros board. /board text describes it.
kriskros-places-alt = The board, with the places that the message lists.
kriskros-disputed = The blue move is disputed
kriskros-tiles-left =
    { $count ->
        [one] { $count } tile left
       *[other] { $count } tiles left
    }
kriskros-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
kriskros-text-across = { $square } across: { $word }
kriskros-text-down = { $square } down: { $word }
kriskros-text-empty = The board is empty.
kriskros-text-triple-word = Free triple word: { $squares }
kriskros-text-double-word = Free double word: { $squares }
kriskros-text-triple-letter = Free triple letter: { $squares }
kriskros-text-double-letter = Free double letter: { $squares }
kriskros-sheet-key = Each turn's points and the total. - passed, ~ swapped, x word taken back.

## Whose turn. In a nudge and a reminder, $time reads "in 60 s".

kriskros-turn = { $name }, your turn.
kriskros-turn-timed = { $name }, your turn. You have { $time }.
kriskros-thinking = { $name } is thinking…
kriskros-how-free = Type /play WORD and pick a place, or name one: /play H8 across WORD (or down). Your tiles are in my DM and under My tiles.
kriskros-how-connected = Type /play WORD and pick a place, or name one: /play H8 across WORD (or down). The first word covers the centre; the rest touch it. Your tiles are in my DM and under My tiles.
kriskros-nudge = ⏳ { $name }, your turn ends { $time }.
kriskros-reminder = ⏳ It is your move in Kris Kros, and your turn ends { $time }. You can /play right here.
kriskros-slow = A slow game: turns come by DM, and this board stays up to date.
kriskros-idle-warning =
    { $count ->
        [one] ⚠️ Last chance: unless a word is laid in this turn, the game ends.
       *[other] ⚠️ The game ends unless a word is laid in the next { $count } turns. A swap does not count.
    }
kriskros-last-round = 🔔 This is the last round of the short game.

## What happened

kriskros-drew = The highest tile starts: { $draws }.
kriskros-played = { $name } lays <b>{ $move }</b> for <b>{ kriskros-points }</b>.
kriskros-laid = ✅ You laid <b>{ $move }</b> for <b>{ kriskros-points }</b>.
kriskros-bonus = 🎉 The whole rack: +{ $count }
kriskros-unscored = Not scored: { $pairs }
kriskros-swapped =
    { $count ->
        [one] { $name } swaps { $count } tile.
       *[other] { $name } swaps { $count } tiles.
    }
kriskros-nothing-passed = { $name } passes.
kriskros-nothing-skipped = { $name } is skipped.
kriskros-nothing-missed = { $name } is out of time.
kriskros-clock-ran-out = ⏱ { $name } has used up the clock, keeps the points and takes no more turns.
kriskros-nothing-voted-down = No majority for the word, so { $name } loses the turn.
kriskros-redealt = Nobody could start, so everybody has new tiles.
kriskros-vote =
    🗳 { $name } insists on <b>{ $move }</b>.
    { $faults }
    Other players, does it stand? You have { $time }.
kriskros-vote-opened = 🗳 The others are voting on { $move }.
kriskros-vote-carried = The vote allows { $words }. /words lists what this chat keeps for later games.
kriskros-challenge-failed = { $challenger } challenges, but the move by { $name } stands.
kriskros-withdrawn =
    { $challenger } challenges, and is right.
    { $faults }
    { $name } takes the tiles back and loses the turn.
kriskros-last-call = { $name } is out of tiles. The game ends in { $time } unless somebody challenges the move.
kriskros-last-call-time = That was the last move. The game ends in { $time } unless somebody challenges it.
kriskros-took-over = { $name } takes over from { $leaver }.

## The end

kriskros-end-went-out = The bag is empty and so is a rack. The game is over.
kriskros-end-no-more-words = Two rounds without a word. The game is over.
kriskros-end-time-up = Time is up. The game is over.
kriskros-end-others-left = Only one player is left. The game is over.
kriskros-end-abandoned = Nobody could start, so the game is abandoned.
kriskros-deduction = { $name } is left with { $tiles }: −{ $count }
kriskros-best-word = Best word: { $word }, { kriskros-points } ({ $name })
kriskros-best-turn = Best turn: { kriskros-points } ({ $name })
kriskros-hints-used =
    { $count ->
        [one] 💡 { $name }: { $count } hint
       *[other] 💡 { $name }: { $count } hints
    }

## In private. The rack must be the only <code> in its message.

kriskros-rack = Your tiles: <code>{ $tiles }</code>
kriskros-rack-values = Points: { $values }
kriskros-rack-joker = ? is a joker: just type the letter that you need.
kriskros-rack-empty = You have no tiles left.
kriskros-nothing-to-show = You have no tiles in this game.
kriskros-preview = I read that as <b>{ $move }</b>. Lay it?
kriskros-which-reading = That can be read in more than one way. Which do you mean?
kriskros-which-place = These are its best places. Where shall it go?
kriskros-may-insist = That cost nothing, so try another word. Or insist: the others vote, and without a majority you lose the turn.
kriskros-try-again = That cost nothing, so try another word.
kriskros-cancelled = Cancelled. It is still your turn.
kriskros-swap-which = Tap the tiles to swap, or type them after /swap. It takes your turn.
kriskros-unseen =
    Tiles that you have not seen: { $count } (in the bag: { $bag })
    { $tiles }

## In the room, for somebody whose DMs are closed

kriskros-cover-rack = { $name }, I cannot DM you. This button shows your tiles to you alone.
kriskros-cover-turn = { $name }, your Kris Kros game is waiting for you, and I cannot DM you.
kriskros-cover-draft = { $name }, confirm your move here. Show me tells you alone how I read it and what it scores.
kriskros-cover-refused = { $name }, the dictionary refuses that move, at no cost. The button shows you why.
kriskros-cover-tiles = { $name }, that does not work with your tiles, and costs nothing. The button shows them to you alone.
kriskros-cover-swap = { $name }, type the tiles that you want to swap, like this: /swap AEX
kriskros-cover-other = { $name }, this is for your eyes only.

## Words. A fault completes kriskros-word-no.

kriskros-word-yes = ✅ { $word } can be played.
kriskros-word-no = ❌ { $word }: { $reason }.
kriskros-word-accents = With accents it can: { $words }
kriskros-word-how = Type up to { $count } words after it, like this: /word WORD
kriskros-fault-inflected = an inflected form, which needs the house rule forms=all
kriskros-fault-name = a proper name
kriskros-fault-abbreviation = an abbreviation or a symbol
kriskros-fault-too-short = too short
kriskros-fault-too-long = too long: at most 15 letters
kriskros-fault-letters = has characters outside the alphabet
kriskros-fault-unknown = not in the dictionary
kriskros-fault-banned = banned in this chat (see /words)
kriskros-fault-vulgar = vulgar, and such words are off in this game
kriskros-words =
    This chat's own words ({ $language }), from the next game on.
    Allowed: { $allowed }
    Banned: { $banned }
kriskros-words-how = A word that wins a vote is allowed from then on. The host or an admin can type /words allow WORD, /words ban WORD or /words remove WORD.
kriskros-words-admin-only = Only the table's host or a chat admin can change this chat's words.
kriskros-words-full = That list is full: it holds { $count }. Remove some first.

## Refusals

kriskros-no-unreadable = I cannot read that move. Type just the word, /play WORD, or its first square and direction too: /play H8 across WORD
kriskros-no-no-word = Which word goes there? Write it like this: /play H8 across WORD
kriskros-no-no-such-square = There is no square { $square }. The board runs from A1 to { $last }.
kriskros-no-no-such-letter = This game has no letter { $letter }.
kriskros-no-off-board = { $word } from { $square } runs off the board.
kriskros-no-square-taken = { $square } already holds { $lying }, and your word needs { $wanted } there. Give the square of the word's first letter.
kriskros-no-placements-clash = Your words need two different tiles on { $square }.
kriskros-no-no-new-tile = { $word } is already there. A move has to add a tile.
kriskros-no-not-whole-word = { $word } would touch other tiles and read { $run }, from { $square }. Type the whole word, or lay it elsewhere.
kriskros-no-too-short = { $word } is too short. Letters needed: at least { $count }.
kriskros-no-two-new-words = { $first } and { $second } are both new words. A turn has one new word; the others must lengthen words on the board.
kriskros-no-one-line-only = With placement=connected, a turn lays one word.
kriskros-no-misses-centre = The first word has to cover the centre, { $square }.
kriskros-no-not-connected = With placement=connected, your word has to touch the tiles on the board.
kriskros-no-missing-tiles = You are missing: { $tiles }.
kriskros-no-needs-accents = I take { $word } just as you typed it, and it cannot be made here. If you mean { $meant }, type the accents.
kriskros-no-too-many-readings = That can be read in too many ways. Add the directions and the accents.
kriskros-no-no-place = I find no place for { $word } on this board.
kriskros-no-vulgar-word = That move makes a vulgar word, and those are off in this game. Try another.
kriskros-no-unknown-word = The dictionary refuses { $word }. Try another word, or /insist.
kriskros-no-not-your-turn = It is not your turn: { $player } is playing.
kriskros-no-vote-running = Wait for the vote to end.
kriskros-no-no-tiles-named = Name the tiles to swap, like this: /swap AEX
kriskros-no-bag-empty = The bag is empty, so there is nothing to swap with. Lay a word or /pass.
kriskros-no-no-challenges = I check every word in this game, so there is nothing to challenge. That takes the house rule words=challenge.
kriskros-no-nothing-to-challenge = There is no move to challenge now. That is possible only until the next move.
kriskros-no-own-move = You cannot challenge your own move.
kriskros-no-nothing-to-insist-on = There is no refused word to insist on. /play it first.
kriskros-no-nobody-to-vote = There is nobody to vote, so the dictionary decides. /words allow WORD adds a word for later games.
kriskros-no-already-started = Nobody can join Kris Kros once the tiles are dealt. Join the next game!
