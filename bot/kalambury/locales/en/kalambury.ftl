kalambury-title = Kalambury
kalambury-pitch =
    One draws a secret phrase, their team guesses. The most tokens win.
    Phrases: { $language } (more under Settings).
kalambury-invitation = /kalambury: draw and guess in teams. 2 to 24 players.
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
kalambury-help-drawer = You draw. /phrase shows what. Send me a picture, or press Ready and draw where the others can see. /yes and /no answer guesses; /accept takes one that I missed.
kalambury-help-guesser = You guess. Once the clock runs, type guesses in the chat or after /guess. Wrong ones cost nothing.
kalambury-help-opponent = The other team is playing, so do not give it away. /foul calls out letters or words in a drawing.
kalambury-help-watching = You are watching. /join puts you in a team at once.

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
kalambury-waiting = { $name }, your phrase is in my DM. The clock starts when you draw or press Ready.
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
kalambury-another-picture = ✏️ More from { $name }:
kalambury-hurry = ⏰ Only { $time } left!
kalambury-nod-yes = 👍 { $name } nods.
kalambury-nod-no = 👎 { $name } says no.
kalambury-nod-after = The last guess: { $guess }
kalambury-you-are-close = 🤔 Close!
kalambury-time-up = ⌛ Time is up! The phrase: <b>{ $phrase }</b>
kalambury-may-accept = { $name }, was one of the guesses good enough? You have { $time } to accept it.

## How a turn ends. $name is the drawer.

kalambury-outcome-guessed = ✅ { $guesser } has it!
kalambury-outcome-accepted = ✅ { $name } accepts a guess by { $guesser }: { $guess }
kalambury-outcome-time-up = No token this time.
kalambury-outcome-gave-away = 🙊 { $name } gives the phrase away and forfeits the turn.
kalambury-outcome-foul = 🚩 The foul is upheld: no token for this drawing.
kalambury-outcome-silent = { $name } is not answering, so the turn is skipped.
kalambury-outcome-skipped = The turn is skipped.
kalambury-phrase-was = The phrase: <b>{ $phrase }</b>
kalambury-earned = { $team }: +{ kalambury-tokens }
kalambury-foul-called = 🚩 { $caller } calls a foul on { $name }. The host ({ $host }) or most of those not drawing can uphold it. Play goes on meanwhile.
kalambury-foul-dismissed = The foul is dismissed.
kalambury-revoked = 🚩 The foul is upheld. { $team }: −{ kalambury-tokens }
kalambury-seated = { $name } now plays for { $team }.
kalambury-one-team = Too few are left for two teams. The score was { $score }; you now play on together with all those tokens.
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
kalambury-picture-type = I cannot read that picture. Send a JPEG, PNG, WebP or GIF.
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
