nim-title = Nim
nim-pitch = Take the last stick.
nim-invitation = /nim is a duel with sticks.
nim-rules = Take one to three sticks. Whoever takes the last one wins.
nim-too-few = It takes { $count } players.
nim-nothing-to-show = Nim has no secrets.
nim-board = { $sticks } { $name } takes next.
nim-won = { $name } wins.
