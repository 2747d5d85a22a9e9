# Polish. Model-written from the English catalogue.

moderation-log-hide = { $actor } ukrywa rysunek: { $name } ({ $detail })
moderation-log-report = { $actor } zgłasza rysunek: { $name } ({ $detail })
moderation-log-majority = Większość, na końcu { $actor }, ukrywa rysunek: { $name } ({ $detail })
moderation-log-start-daily = { $actor } włącza rysunki dnia
moderation-log-stop-daily = { $actor } wyłącza rysunki dnia
moderation-log-deck-share = { $actor } daje czatowi talię { $detail }
moderation-log-deck-unshare = { $actor } usuwa talię czatu { $detail }
