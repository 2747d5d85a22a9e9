kalambury-title = Kalambury
kalambury-pitch =
    One draws a secret phrase, and the others guess it.
    Phrases: { $language } (more under Settings).
kalambury-invitation = /kalambury: draw and guess, in teams or everybody at once. 2 to 60 players.
kalambury-too-few = It takes { $count } players. Wait for a friend to join.
kalambury-rules =
    <b>Kalambury</b>
    • Teams take turns. I roll the die, and the square decides the kind of phrase.
    • One player gets the phrase by DM and draws it. Only their team guesses, by typing in the chat.
    • A guess with the same meaning earns a token. Titles must be exact. The drawer can accept a guess that I missed.
    • No letters, words or gestures: the drawer has only Yes and No. Opponents can call a foul.
    • Passing the start earns a token if you claim it before the clock starts.
    • Special squares: two tokens, double time, free choice, pink or yellow, swap the card, and a penalty of the turn and a token.
    • When the tokens run out, the team with most wins. Two or three players play together, for as many as they can get.
    • With mode=all there are no teams or track: everybody guesses, an earlier guess earns more, and the drawer earns for each. With steal=on the other teams may guess in the last third of the clock.
kalambury-help-drawer = You draw. /phrase shows what. Send me a picture, or press Ready and draw where the others can see. /yes and /no answer guesses; /accept takes one that I missed.
kalambury-help-guesser = You guess. Once the clock runs, type guesses in the chat or after /guess. Wrong ones cost nothing.
kalambury-help-opponent = The other team is playing, so do not give it away. /foul calls out letters or words in a drawing.
kalambury-help-watching = You are watching. /join puts you in the game at once.
kalambury-help-all = You guess every drawing, and the sooner the more it earns. Write your guess to me in a DM, or use /guess where only you see it, and the others play on. A right guess in the open chat ends the turn.
kalambury-lobby-all = No teams: everybody guesses every drawing. Turns: { $count }.
kalambury-lobby-length = ⏱ It will take about { $count } min.
kalambury-lobby-big = With so many, most of you would wait. Let everybody guess every drawing (mode=all), or let the other teams steal (steal=on).
kalambury-lobby-full = The teams are full. With mode=all there are 60 seats.

## Buttons

kalambury-button-phrase = My phrase
kalambury-button-ready = Ready
kalambury-button-draw = 🎨 Draw
kalambury-button-watch = 👀 Watch
kalambury-button-swap = Swap the card
kalambury-button-claim = Claim the lap
kalambury-button-yes = 👍 Yes
kalambury-button-no = 👎 No
kalambury-button-accept-which = Accept…
kalambury-button-accept = Accept: { $guess }
kalambury-button-foul = Foul
kalambury-button-uphold = Uphold
kalambury-button-dismiss = Dismiss
kalambury-button-replay = Replay
kalambury-button-mode-all = Everybody guesses
kalambury-button-steal = Allow stealing
kalambury-button-no-canvas = Ready, no canvas
kalambury-button-paper = 📷 Time for a photo
kalambury-button-pass = Another phrase ({ $count })
kalambury-button-split = Split into teams
kalambury-button-accept-none = None of them

## Categories and squares. They are drawn on the track, so about 20 letters at most.

kalambury-category-action = action
kalambury-category-object = object
kalambury-category-saying = saying or title
kalambury-category-person = person or animal
kalambury-category-title = title
kalambury-category-none = no category
kalambury-effect-start = start
kalambury-effect-penalty = penalty
kalambury-effect-two-tokens = two tokens
kalambury-effect-double-time = double time
kalambury-effect-free-choice = free choice
kalambury-effect-pink-or-yellow = pink or yellow
kalambury-effect-swap = swap the card

## Hints

kalambury-hints = 💡 { $hints }
kalambury-hint-words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
kalambury-kind-noun = noun
kalambury-kind-verb = verb
kalambury-kind-adjective = adjective
kalambury-kind-adverb = adverb
kalambury-kind-pronoun = pronoun
kalambury-kind-numeral = numeral
kalambury-kind-preposition = preposition
kalambury-kind-conjunction = conjunction
kalambury-kind-particle = particle

## The score

kalambury-tokens =
    { $count ->
        [one] { $count } token
       *[other] { $count } tokens
    }
kalambury-tokens-left =
    { $count ->
        [one] { $count } token left
       *[other] { $count } tokens left
    }
kalambury-turn-of = Turn { $turn } of { $turns }
kalambury-score = { $team }: { $tokens }
kalambury-score-square = { $team }: { $tokens }, on square { $square } of { $squares }
kalambury-track-alt = The Kalambury track. /board text describes it.
kalambury-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
kalambury-and-more = { $names } and { $count } more
kalambury-the-rest = /score lists everybody.
kalambury-scoreboard-alt = The leaders. /score lists everybody.
kalambury-drawing-alt = The drawing

## A turn. $count is the number of guessers. In the clock and the nudge, $time reads "in 45 s".

kalambury-rolled-for-start = The highest roll starts: { $rolls }.
kalambury-moved = 🎲 { $team } rolls { $roll }.
kalambury-square = Square: { $square }
kalambury-turn =
    { $count ->
        [one] ✏️ { $name } draws, { $guessers } guesses.
       *[other] ✏️ { $name } draws; { $guessers } guess.
    }
kalambury-waiting = { $name }, your phrase is in my DM. The clock starts when you begin.
kalambury-may-claim = 🏁 Start passed! Claim the lap's token before the clock starts.
kalambury-claim-or-lose = 🏁 Start passed, but onto a penalty square. { $name }, your team has { $time } to claim the lap's token.
kalambury-lap = 🏁 { $team } gets a token for the lap.
kalambury-penalty = ❗ Penalty: { $team } loses the turn.
kalambury-penalty-token = ❗ Penalty: { $team } loses the turn and a token.
kalambury-reshuffled = This chat has seen the whole deck, so I shuffled it again.
kalambury-nudge = ⏳ { $name }, we are waiting for you. I skip your turn { $time }.
kalambury-drawing = ✏️ { $name } is drawing. { $guessers }: type your guesses!
kalambury-clock = ⏳ Time is up { $time }
kalambury-clock-stopped = ⏸ The clock is stopped.
kalambury-drew = ✏️ Drawn by { $name }.
kalambury-hurry = ⏰ Hurry! Time is up { $time }
kalambury-nod-yes = 👍 { $name } nods.
kalambury-nod-no = 👎 { $name } says no.
kalambury-nod-after = The last guess: { $guess }
kalambury-you-are-close = 🤔 Close!
kalambury-turn-all = ✏️ { $name } draws; everybody else guesses.
kalambury-drawing-all = ✏️ { $name } is drawing. Everybody guesses! Guess in my DM, and the others play on.
kalambury-next = Next to draw: { $name }
kalambury-you-are-next = ✏️ You draw next. Your phrase will come here.
kalambury-stealing = 🏴‍☠️ Now the other teams may guess too!
kalambury-have-it = ✅ Guessed so far: { $names }
kalambury-you-have-it = ✅ You have it! +{ kalambury-points }
kalambury-guess-paused = ⏸ The game is paused, so guesses do not count. Send yours again after /resume.
kalambury-deck-changed = The deck's owner has had it erased, so we go on with the built-in phrases.
kalambury-nudge-paper = Drawing on paper? /paper gives you time.
kalambury-passed = { $name } takes another phrase.
kalambury-on-paper = 📷 { $name } is making a picture. The clock starts when it arrives.
kalambury-paper-granted = Draw it and send me the photo. Without one I skip the turn { $time }.
kalambury-time-up = ⌛ Time is up! The phrase: <b>{ $phrase }</b>
kalambury-may-accept = { $name }, was one of the guesses good enough? You have { $time } to accept it.

## How a turn ends. $name is the drawer.

kalambury-outcome-guessed = ✅ { $guesser } has it!
kalambury-outcome-accepted = ✅ { $name } accepts a guess by { $guesser }: { $guess }
kalambury-outcome-time-up = No token this time.
kalambury-outcome-gave-away = 🙊 { $name } gives the phrase away and forfeits the turn.
kalambury-outcome-foul = 🚩 The foul is upheld: this drawing earns nothing.
kalambury-outcome-silent = { $name } is not answering, so the turn is skipped.
kalambury-outcome-skipped = The turn is skipped.
kalambury-outcome-stolen = 🏴‍☠️ { $guesser } has it, and steals the token!
kalambury-outcome-abandoned = This turn stays unfinished.
kalambury-phrase-was = The phrase: <b>{ $phrase }</b>
kalambury-earned = { $team }: +{ kalambury-tokens }
kalambury-foul-called = 🚩 { $caller } calls a foul on { $name }. The host ({ $host }) or most of those not drawing can uphold it. Play goes on meanwhile.
kalambury-foul-dismissed = The foul is dismissed (drawn by { $name }).
kalambury-revoked = 🚩 The foul is upheld. { $team }: −{ kalambury-tokens }
kalambury-seated = { $name } now plays for { $team }.
kalambury-one-team = Too few are left for two teams. The score was { $score }; you now play on together with all those tokens.
kalambury-had-it = ✅ Guessed by { $names }
kalambury-nobody-had-it = Nobody had it.
kalambury-drawer-earned = ✏️ { $name }: +{ kalambury-points }
kalambury-foul-lapsed = The vote on the foul is over, and it changes nothing (drawn by { $name }).
kalambury-revoked-points = 🚩 The foul is upheld. All points for the drawing by { $name } are void.
kalambury-joined = 👋 { $name } joins in.
kalambury-may-split = There are enough of you for two teams now: /split
kalambury-split = You now play in two teams, which share your tokens evenly, until the tokens run out.
kalambury-split-soon = I will split you into two teams after this drawing.
kalambury-last-call = That was the last one. The game ends in a moment, unless a foul is upheld.
kalambury-together = 🏆 The game is over! <b>{ $names }</b>, your tokens: { $tokens }. Turns played: { $turns }.
kalambury-gallery = 🖼 Tonight's gallery
kalambury-replay = { $name }: { $phrase }

## For the drawer. The phrase must be the only <b> in its message.

kalambury-phrase = Draw: <b>{ $phrase }</b> { $category }
kalambury-choose = Choose what to draw:
kalambury-how = Send me a sketch or a photo and I will show it to the room. Or press Ready and draw where they can see you. Either starts your { $time }. No letters or words!
kalambury-how-canvas = Press Draw; your first stroke starts your { $time }. You can also send me a picture, or press Ready and draw where they can see you. No letters or words!
kalambury-send-more = The clock is running. You can send more pictures, and answer guesses with these buttons.
kalambury-close = 🤔 { $name } is close: { $guess }
kalambury-accept-which = Which guess is good enough?
kalambury-cover = { $name }, I cannot DM you. Show me reveals the phrase to you alone. Then post your drawing here, or press Ready.

## Refusals

kalambury-nothing-to-show = You have no phrase now. Only the drawer gets one.
kalambury-guess-how = Type your guess after it, like this: /guess kot
kalambury-no-replay = There is no such drawing to replay. That works for finished turns drawn on the canvas.
kalambury-too-many-pictures = That is the limit of pictures for one turn: { $count }.
kalambury-picture-type = I cannot read that picture. Send a JPEG, HEIC, PNG, WebP or GIF.
kalambury-picture-bytes = That picture is too big. The limit is { $count } MiB.
kalambury-picture-pixels = That picture has too many pixels. Send a smaller one, or a screenshot of it.
kalambury-no-team-too-small = { $team } has only one player, and a team needs two. Change teams with /join and a number, or let me deal them.
kalambury-no-team-too-big = { $team } already has more players than another team. /join alone puts you in the smallest.
kalambury-no-teams-uneven = It takes at least two teams of nearly equal size. Change teams with /join and a number, or let me deal them.
kalambury-no-no-such-team = That team is not in this game. /join alone puts you in the smallest.
kalambury-no-not-drawer = That is up to the drawer, { $player }.
kalambury-no-not-guesser = Only the drawer's teammates guess now: { $team }.
kalambury-no-choose-first = Choose your phrase first. /phrase shows the card.
kalambury-no-nothing-to-choose = There is nothing to choose on this square.
kalambury-no-phrase-unseen = Read your phrase first, then press Ready or send the picture again.
kalambury-no-clock-running = The clock is already running.
kalambury-no-clock-not-running = Nobody is drawing right now.
kalambury-no-no-swap = A card can be swapped only on a swap square, once, before the clock starts.
kalambury-no-no-lap = Your team has no lap to claim now.
kalambury-no-no-such-guess = There is no such guess to accept.
kalambury-no-no-foul = There is no drawing to call a foul on now.
kalambury-no-not-opponent = Only an opponent can call a foul.
kalambury-no-too-early-to-steal = Only { $team } guesses now. The other teams may in the last third of the clock.
kalambury-no-already-guessed = You have it already. Let the others guess.
kalambury-no-own-drawing = You draw, so the others guess.
kalambury-no-no-pass = You cannot turn this phrase down. That works before the clock starts, as often as the setting passes allows.
kalambury-no-no-more-time = Time for a picture is given once a turn, before the clock starts.
kalambury-no-no-split = Only a single team that has grown to four can split.
kalambury-foul-called-no-host = 🚩 { $caller } calls a foul on { $name }. Most of those not drawing can uphold it. Play goes on meanwhile.
