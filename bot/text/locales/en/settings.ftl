## Settings' names and values are typed, so they stay in English in every language.

settings-line = <code>{ $setting }</code> { $meaning }
settings-changed = House rules: { $settings }
settings-usual = The usual rules apply.
settings-dropped = Last time's { $settings } is not available now, so the usual applies. Settings shows what there is.
settings-how = The host changes them like this: /settings { $example }
settings-fixed = House rules are agreed before the game, and cannot change during it.
settings-unknown = There is no setting called { $name }. There are: { $names }. Write it like this: { $example }
settings-not-a-choice = { $name } can be: { $choices }.
settings-not-a-number = { $name } must be a whole number from { $low } to { $high }.
settings-not-a-time = { $name } must be a time in seconds from { $low } to { $high }. Units work too: 90, 2m, 1h, 1d.
settings-too-long = That is too long: settings take at most { $count } characters.
settings-is-off = off
settings-is-on = on
settings-is-all = all
settings-is-pl = Polish
settings-is-sk = Slovak
settings-is-en = English
settings-defaults-how = An admin fixes them by typing /defaults, the game ({ GAMES("", "or") }) and settings such as turn_time=60; <code>off</code> in their place lifts that. A host can still change them for one table.
settings-defaults-none = { $game } opens with the settings of this chat's last game.
settings-defaults-fixed = { $game } always opens with: { $settings }
