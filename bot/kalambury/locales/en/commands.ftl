commands-kalambury = Open a game of Kalambury, the team drawing game
commands-kalambury-option = House rules, such as tokens=40 turn_time=60
commands-guess = Guess the drawing
commands-guess-option = Your guess
commands-ready = Start the clock for your drawing
commands-phrase = Show your phrase, privately
commands-claim = Claim the token for a lap
commands-yes = Nod to your team
commands-no = Shake your head to your team
commands-accept = Accept a teammate's guess
commands-accept-option = The guess, or who made it; the likeliest if left out
commands-foul = Call a foul on the drawer
commands-replay = Replay a drawing as an animation
commands-replay-option = The turn's number; the latest if left out
commands-deck = Add, choose, export or delete your own decks
commands-deck-option = list, or use, mix, export or delete and a deck's name
commands-paper = Ask for time to draw on paper and send a photo
commands-split = Split a small group that has grown into two teams
