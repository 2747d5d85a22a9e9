# Polish. Model-written from the English catalogue.

moderation-you-are-excluded = Moderatorzy tego czatu wykluczyli cię z jego gier.
moderation-invitee-excluded = Do gier tego czatu nie można zaprosić: { $name }.
moderation-moderators-only = To mogą zrobić tylko administratorzy i moderatorzy tego czatu.
moderation-admins-only = To mogą zrobić tylko administratorzy tego czatu.
moderation-in-the-chat = Wpisz to w grupie lub na kanale, którego to dotyczy.
moderation-dm-closed = Mogę to pokazać tylko prywatnie. Najpierw napisz do mnie, a potem spróbuj tu ponownie.
moderation-one-at-a-time = Podaj tylko jedną osobę naraz.
moderation-name-in-doubt = Imię { $name } ma tu kilka osób. Oznacz właściwą albo odpowiedz na jej wiadomość.
moderation-no-such-member = Nie znam tu osoby { $name }. Oznacz ją albo odpowiedz na jej wiadomość.
moderation-exclude-whom = Kogo wykluczyć z gier tego czatu? Podaj imię albo odpowiedz na wiadomość tej osoby komendą /exclude.
moderation-not-yourself = Nie możesz wykluczyć siebie.
moderation-too-many-excluded = Największa liczba wykluczonych na czacie: { $count }. Najpierw przywróć kogoś przez /readmit.
moderation-excluded = 🚫 { $name } nie może grać na tym czacie, dopóki nie cofnie tego /readmit.
moderation-nobody-excluded = Nikt nie jest wykluczony z gier tego czatu.
moderation-not-excluded = Nikt taki nie jest tu wykluczony. Samo /readmit pokaże listę.
moderation-readmit-whom = Kto może znów grać?
moderation-readmitted = { $name } może tu znów grać.
moderation-who = 🛡 Administratorzy czatu są jego moderatorami. Mają /hide, /exclude, /readmit, /unseat i /modlog.
moderation-role = Moderuje też każdy z rolą <b>{ $role }</b>.
moderation-named = Wyznaczeni moderatorzy: { $names }.
moderation-words-reserved = Listy słów tego czatu mogą zmieniać tylko moderatorzy.
moderation-words-open = Listy słów tego czatu może zmieniać każdy gospodarz.
moderation-how =
    Dla administratorów:
    <code>/moderators role NAZWA</code> lub <code>role off</code>: moderuje każdy z tą rolą
    <code>/moderators add IMIĘ</code> lub <code>remove IMIĘ</code>: moderuje jedna osoba
    <code>/moderators words on</code> lub <code>words off</code>: listy słów zmieniają tylko moderatorzy
moderation-too-many-moderators = Największa liczba wyznaczonych moderatorów: { $count }.
moderation-not-named = { $name } nie należy do wyznaczonych moderatorów.
moderation-log = <b>Dziennik moderacji</b>, strona { $page } z { $pages } ({ $zone })
moderation-log-older = Starsze wpisy: <code>/modlog { $page }</code> na czacie.
moderation-log-empty = Dziennik moderacji jest pusty.
moderation-log-exclude = { $actor } wyklucza: { $name }
moderation-log-readmit = { $actor } przywraca: { $name }
moderation-log-kick = { $actor } usuwa od stołu: { $name }
moderation-log-stop = { $actor } zamyka stół
moderation-log-role = { $actor } ustala rolę moderatorów: { $detail }
moderation-log-appoint = { $actor } wyznacza moderatora: { $name }
moderation-log-dismiss = { $actor } odwołuje moderatora: { $name }
moderation-log-words = { $actor } zmienia listy słów: { $detail }
moderation-log-words-reserved = { $actor } zastrzega listy słów dla moderatorów
moderation-log-words-open = { $actor } udostępnia listy słów gospodarzom
moderation-log-defaults = { $actor } ustala domyślne ustawienia: { $detail }
moderation-log-link = { $actor } łączy dwa czaty na stałe
moderation-log-unlink = { $actor } kończy połączenie czatów
