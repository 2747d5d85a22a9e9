link-how = To share one table between two chats, open a lobby in one and type /link there. It gives a code for the other.
link-code =
    { $count ->
        [one] 🔗 In the other chat, on Discord or Telegram, type <code>/link { $code }</code> within { $count } minute.
       *[other] 🔗 In the other chat, on Discord or Telegram, type <code>/link { $code }</code> within { $count } minutes.
    }
link-request = 🔗 { $host }: { $name } asks to share this table with the chat { $room } on { $platform }. Both chats would see the game, the players' names and their guesses.
link-button-allow = Allow
link-button-deny = Decline
link-waiting = 🔗 I have asked the host of that table. The lobby appears here once they allow it.
link-denied = The host has declined the link.
link-done = 🔗 The two chats share this table now. Only the game and its guesses cross over.
link-room-lost = I have lost the other chat, so its players leave the table.
link-off = The two chats no longer share this table, so the guests leave it.
link-bad-code = That code is wrong, used or too old. Ask the host for a new one with /link.
link-no-request = No chat is waiting to be linked.
link-room-busy = That code is for the other chat. Type it there.
link-lobby-only = Chats can be linked only before the game begins.
link-already = This table is already shared by two chats. /link off ends that.
link-not-linked = This table is not shared with another chat.
