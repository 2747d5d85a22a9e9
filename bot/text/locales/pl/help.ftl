help-about = Planszówki dla twojej paczki, prosto na czacie. Dodaj mnie i wybierz grę.

help-button = ❓ Pomoc
help-more = Wszystkie komendy znajdziesz pod przyciskami ❓.
help-host = Stół prowadzi { $host }: /pause, /skip, /kick, /stop.
help-game = ❓ { $game }
help-table = ❓ Przy stole
help-chat = ❓ Na czacie
help-heading = <b>{ $topic }</b> ({ $number }/{ $pages })
help-line = { $command } – { $does }
help-option = Po komendzie: { $option }
help-next = Więcej ▸
help-rules = Zasady

help-lacking = ⚠️ Brakuje mi tu tych uprawnień, które może mi nadać administrator: { $names }.
help-permission-view-channel = wyświetlanie kanału
help-permission-send-messages = wysyłanie wiadomości
help-permission-send-messages-in-threads = wysyłanie wiadomości w wątkach
help-permission-embed-links = zamieszczanie linków
help-permission-attach-files = załączanie plików
help-permission-read-message-history = czytanie historii czatu
help-permission-send-photos = wysyłanie zdjęć
