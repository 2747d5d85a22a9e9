# Slovak. Model-written from the English catalogue.

moderation-you-are-excluded = Moderátori tohto chatu ťa z jeho hier vylúčili.
moderation-invitee-excluded = Do hier tohto chatu nemožno pozvať: { $name }.
moderation-moderators-only = To môžu iba správcovia a moderátori tohto chatu.
moderation-admins-only = To môžu iba správcovia tohto chatu.
moderation-in-the-chat = Napíš to v skupine alebo kanáli, ktorého sa to týka.
moderation-dm-closed = To môžem ukázať iba súkromne. Najprv mi napíš a potom to tu skús znova.
moderation-one-at-a-time = Uveď naraz iba jedného človeka.
moderation-name-in-doubt = Meno { $name } tu má viac ľudí. Označ toho pravého alebo odpovedz na jeho správu.
moderation-no-such-member = Člena s menom { $name } nepoznám. Označ ho alebo odpovedz na jeho správu.
moderation-exclude-whom = Koho vylúčiť z hier tohto chatu? Uveď meno alebo na jeho správu odpovedz príkazom /exclude.
moderation-not-yourself = Seba vylúčiť nemôžeš.
moderation-too-many-excluded = Najväčší počet vylúčených v chate: { $count }. Najprv niekoho vráť cez /readmit.
moderation-excluded = 🚫 { $name } nesmie v tomto chate hrať, kým to nezruší /readmit.
moderation-nobody-excluded = Z hier tohto chatu nie je nikto vylúčený.
moderation-not-excluded = Nikto taký tu vylúčený nie je. Samotné /readmit ukáže zoznam.
moderation-readmit-whom = Kto smie znova hrať?
moderation-readmitted = { $name } tu smie znova hrať.
moderation-who = 🛡 Správcovia chatu sú jeho moderátormi. Majú /hide, /exclude, /readmit, /unseat a /modlog.
moderation-role = Moderuje aj každý s rolou <b>{ $role }</b>.
moderation-named = Menovaní moderátori: { $names }.
moderation-words-reserved = Zoznamy slov tohto chatu môžu meniť iba moderátori.
moderation-words-open = Zoznamy slov tohto chatu môže meniť každý hostiteľ.
moderation-how =
    Pre správcov:
    <code>/moderators role NÁZOV</code> alebo <code>role off</code>: moderuje každý s tou rolou
    <code>/moderators add MENO</code> alebo <code>remove MENO</code>: moderuje jeden človek
    <code>/moderators words on</code> alebo <code>words off</code>: zoznamy slov menia iba moderátori
moderation-too-many-moderators = Najväčší počet menovaných moderátorov: { $count }.
moderation-not-named = { $name } nie je medzi menovanými moderátormi.
moderation-log = <b>Záznam moderovania</b>, strana { $page } z { $pages } ({ $zone })
moderation-log-older = Staršie záznamy: <code>/modlog { $page }</code> v chate.
moderation-log-empty = Záznam moderovania je prázdny.
moderation-log-exclude = { $actor } vylučuje: { $name }
moderation-log-readmit = { $actor } ruší vylúčenie: { $name }
moderation-log-kick = { $actor } odoberá od stola: { $name }
moderation-log-stop = { $actor } zatvára stôl
moderation-log-role = { $actor } určuje rolu moderátorov: { $detail }
moderation-log-appoint = { $actor } menuje moderátora: { $name }
moderation-log-dismiss = { $actor } odvoláva moderátora: { $name }
moderation-log-words = { $actor } mení zoznamy slov: { $detail }
moderation-log-words-reserved = { $actor } vyhradzuje zoznamy slov moderátorom
moderation-log-words-open = { $actor } sprístupňuje zoznamy slov hostiteľom
moderation-log-defaults = { $actor } určuje predvolené nastavenia: { $detail }
moderation-log-link = { $actor } natrvalo prepája dva chaty
moderation-log-unlink = { $actor } ruší prepojenie chatov
