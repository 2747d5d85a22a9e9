# Slovak. Model-written from the English catalogue.

moderation-log-hide = { $actor } skrýva kresbu: { $name } ({ $detail })
moderation-log-report = { $actor } nahlasuje kresbu: { $name } ({ $detail })
moderation-log-majority = Väčšina, naposledy { $actor }, skrýva kresbu: { $name } ({ $detail })
moderation-log-start-daily = { $actor } zapína kresby dňa
moderation-log-stop-daily = { $actor } vypína kresby dňa
moderation-log-deck-share = { $actor } dáva chatu balíček { $detail }
moderation-log-deck-unshare = { $actor } odoberá chatu balíček { $detail }
