decks-built-in = Built-in decks: { $names }
decks-yours = Your decks: { $names }
decks-add-how = To add your own, send me a file by DM (CSV, TSV, XLSX, JSON or text), or paste a list there now: one phrase a line, or all with commas between. Columns for the category and aliases are optional. At most { $rows } rows and { $size } KiB.
decks-how = /deck use NAME, /deck mix NAME pl, /deck export NAME, /deck delete NAME
decks-dm-only = Decks go by DM, so that nobody sees the phrases. Open my DM and type /deck there.
decks-summary =
    { $count ->
        [one] Deck { $name }: { $count } phrase, judged in { $language }.
       *[other] Deck { $name }: { $count } phrases, judged in { $language }.
    }
decks-added = It is saved. Play it with /kalambury deck={ $name }
decks-sent-to-room = Everybody here can read what is sent here, so I did not take that as a deck. If it shows your phrases, delete it. Send it to me by DM, after /deck.
decks-begins = It begins: { $phrases }
decks-pasted-name = list-{ $month }-{ $day }
decks-column = Column { $column }: { $cells }
decks-column-aliases = If one column has other right answers, head the two "phrase" and "aliases" and send it again.
decks-column-forgotten = I no longer have that list. Send it again.
decks-garbled = Some letters look wrong. Save the file as UTF-8 (in Excel: CSV UTF-8) and try again.
decks-exported = Your deck { $name }:
decks-delete-sure = Delete the deck { $name } for good?
decks-deleted = The deck { $name } is deleted.
decks-in-use = The table will play with: { $name }
decks-no-lobby = You are not hosting a Kalambury lobby. Open one in your group: /kalambury { $setting }
decks-unknown = There is no deck called { $name }. Built in: { $names }. /deck lists your own.
decks-setting-how = deck can be pl, sk, en, the name of one of your own, or yours mixed with another, as in deck=party+pl
decks-none-so-hard = That deck has no phrase with difficulty={ $difficulty }. Try difficulty=all
decks-too-many = You have reached the limit of decks: { $count }. Remove one with /deck delete NAME, then send this again.

decks-button-use = Use
decks-button-mix = Mix with built-in
decks-button-export = Export
decks-button-delete = Delete
decks-button-column = Column { $column }
decks-button-all-columns = All columns
decks-button-language = Judge in { $language }

## A file that cannot be used at all

decks-refused-too-large = That file is too large. The limit is { $count } KiB.
decks-refused-unpacks-too-large = That workbook is too large once unpacked. The limit is { $count } KiB; save just the phrases as CSV.
decks-refused-too-many-rows = That has too many rows. The limit is { $count }.
decks-refused-too-many-columns = That has too many columns. The limit is { $count }.
decks-refused-too-many-sheets = That workbook has too many sheets. The limit is { $count }.
decks-refused-unsupported = I cannot read that file. Save it as CSV, XLSX, JSON or plain text in UTF-8, without a password.
decks-refused-broken-json = That JSON has a fault in line { $count }. Mend it, or save the phrases as text, one a line.
decks-refused-which-column = Which column has the phrases?
decks-refused-empty = I found no phrase in that.
decks-refused-missing-columns = The header lacks a column that I need. A deck needs "phrase"; a table of guesses needs "guess" too.

## One row. A problem completes the two messages above it.

decks-row-skipped = Row { $row } is left out, { $problem }: { $value }
decks-row-kept = Row { $row }, { $problem }: { $value }
decks-problem-no-phrase = no phrase in it
decks-problem-too-long = longer than { $count } characters
decks-problem-duplicate = a duplicate
decks-problem-unreadable = unreadable (a date, a formula or damaged text)
decks-problem-unknown-category = unknown category, so it fits any square
decks-problem-no-category = no category, so it fits any square
decks-problem-ignored = this part is not used
decks-problem-ambiguous = ambiguous, read as
decks-problem-garbled = the letters look wrong
decks-more-problems = More notes ({ $count }) on rows: { $rows }
decks-of-chat = This chat's decks: { $names }
decks-shared = This chat has the deck <b>{ $name }</b> now. Any host can play with <code>deck={ $name }</code>, and nobody can read it.
decks-unshared = This chat no longer has the deck <b>{ $name }</b>.
decks-not-shared = This chat has no deck called { $name }.
decks-chat-full = A chat can have { $count } decks at most. /deck unshare NAME removes one.
decks-chat-secret = { $name } is this chat's deck. It can be played, but not read or changed.
