moderation-log-hide = { $actor } hid a drawing by { $name } ({ $detail })
moderation-log-report = { $actor } reported a drawing by { $name } ({ $detail })
moderation-log-majority = A majority, last of it { $actor }, hid a drawing by { $name } ({ $detail })
moderation-log-start-daily = { $actor } turned the daily drawings on
moderation-log-stop-daily = { $actor } turned the daily drawings off
moderation-log-deck-share = { $actor } gave the chat the deck { $detail }
moderation-log-deck-unshare = { $actor } removed the chat's deck { $detail }
