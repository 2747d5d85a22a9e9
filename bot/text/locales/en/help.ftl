## The bot's profile on Telegram: at most 120 characters, and no markup.

help-about = Board games for your group, right in the chat. Add me, and pick a game.

## /help

help-button = ❓ Help
help-more = The ❓ buttons list every command.
help-host = { $host } is the host: /pause, /skip, /kick, /stop.
help-game = ❓ { $game }
help-table = ❓ At the table
help-chat = ❓ In the chat
help-heading = <b>{ $topic }</b> ({ $number }/{ $pages })
help-line = { $command } – { $does }
help-option = After it: { $option }
help-next = More ▸
help-rules = Rules

## The greeting

help-lacking = ⚠️ I lack these permissions here, which an admin can give me: { $names }.
help-permission-view-channel = View Channel
help-permission-send-messages = Send Messages
help-permission-send-messages-in-threads = Send Messages in Threads
help-permission-embed-links = Embed Links
help-permission-attach-files = Attach Files
help-permission-read-message-history = Read Message History
help-permission-send-photos = Send Photos
