link-how = To share one table between two chats, open a lobby in one and type /link there. It gives a code for the other. An admin can share every table with /link always.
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
link-always-code = 🔗 To link two chats for good, an admin of the other one types <code>/link { $code }</code> there, within { $count } min.
link-always-request = 🔗 { $name } asks to link the chat { $room } on { $platform } with this one for good. Both would see every new game, the players' names and their guesses. An admin decides.
link-always-waiting = 🔗 An admin of the other chat has to allow it now.
link-always-done = 🔗 The two chats are linked for good: every new table is seen in both. An admin of either ends it with /link always off.
link-always-denied = An admin has declined the link.
link-always-off = The two chats are no longer linked. Games under way go on in both.
link-always-none = This chat is not linked with another.
link-always-already = This chat is already linked with another. /link always off ends that.
link-always-stays = That holds for this table only. An admin ends the chats' link with /link always off.
