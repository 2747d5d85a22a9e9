moderation-you-are-excluded = This chat's moderators keep you out of its games.
moderation-invitee-excluded = { $name } cannot be invited to this chat's games.
moderation-moderators-only = That is up to this chat's admins and moderators.
moderation-admins-only = That is up to this chat's admins.
moderation-in-the-chat = Type that in the group or channel that it is about.
moderation-dm-closed = I can show that only privately. Write to me first, then ask here again.
moderation-one-at-a-time = Name one person at a time.
moderation-name-in-doubt = More than one person here is called { $name }. Mention them, or reply to their message.
moderation-no-such-member = I know no member called { $name }. Mention them, or reply to their message.
moderation-exclude-whom = Who should be kept out of this chat's games? Name them, or reply to their message with /exclude.
moderation-not-yourself = You cannot exclude yourself.
moderation-too-many-excluded = A chat can keep out { $count } people at most. /readmit somebody first.
moderation-excluded = 🚫 { $name } is kept out of this chat's games, until /readmit.
moderation-nobody-excluded = Nobody is kept out of this chat's games.
moderation-not-excluded = Nobody like that is excluded here. /readmit alone lists those who are.
moderation-readmit-whom = Who may play again?
moderation-readmitted = { $name } may play here again.
moderation-who = 🛡 This chat's admins are its moderators. They have /hide, /exclude, /readmit, /unseat and /modlog.
moderation-role = So is everybody with the role <b>{ $role }</b>.
moderation-named = Named as moderators: { $names }.
moderation-words-reserved = Only moderators can change this chat's word lists.
moderation-words-open = Any host can change this chat's word lists.
moderation-how =
    For admins:
    <code>/moderators role NAME</code>, or <code>role off</code>: everybody with that role moderates
    <code>/moderators add NAME</code>, or <code>remove NAME</code>: one person does
    <code>/moderators words on</code>, or <code>words off</code>: only moderators change the word lists
moderation-too-many-moderators = A chat can name { $count } moderators at most.
moderation-not-named = { $name } is not among the named moderators.
moderation-log = <b>Moderation log</b>, page { $page } of { $pages } ({ $zone })
moderation-log-older = Older entries: <code>/modlog { $page }</code> in the chat.
moderation-log-empty = The moderation log is empty.
moderation-log-exclude = { $actor } excluded { $name }
moderation-log-readmit = { $actor } readmitted { $name }
moderation-log-kick = { $actor } unseated { $name }
moderation-log-stop = { $actor } closed a table
moderation-log-role = { $actor } set the moderators' role: { $detail }
moderation-log-appoint = { $actor } made { $name } a moderator
moderation-log-dismiss = { $actor } dismissed { $name } as a moderator
moderation-log-words = { $actor } changed the word lists: { $detail }
moderation-log-words-reserved = { $actor } kept the word lists to moderators
moderation-log-words-open = { $actor } opened the word lists to hosts
moderation-log-defaults = { $actor } set the defaults: { $detail }
moderation-log-link = { $actor } linked two chats for good
moderation-log-unlink = { $actor } ended the link of two chats
