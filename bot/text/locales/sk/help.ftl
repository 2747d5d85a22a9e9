help-about = Stolové hry pre tvoju partiu, priamo v chate. Pridaj ma a vyber si hru.

help-button = ❓ Pomoc
help-more = Všetky príkazy nájdeš pod tlačidlami ❓.
help-host = Stôl vedie { $host }: /pause, /skip, /kick, /stop.
help-game = ❓ { $game }
help-table = ❓ Pri stole
help-chat = ❓ V chate
help-heading = <b>{ $topic }</b> ({ $number }/{ $pages })
help-line = { $command } – { $does }
help-option = Za príkazom: { $option }
help-next = Ďalšie ▸
help-rules = Pravidlá

help-lacking = ⚠️ Chýbajú mi tu tieto oprávnenia, ktoré mi môže dať správca: { $names }.
help-permission-view-channel = vidieť kanál (View Channel)
help-permission-send-messages = posielať správy (Send Messages)
help-permission-send-messages-in-threads = písať do vlákien (Send Messages in Threads)
help-permission-embed-links = vkladať odkazy (Embed Links)
help-permission-attach-files = prikladať súbory (Attach Files)
help-permission-read-message-history = čítať históriu správ (Read Message History)
help-permission-send-photos = posielať fotky (Send Photos)
