"""What a sign-up sheet's headings mean. Shops and forms word them freely, so each is taken apart into its words."""

import re

from service.domain.words import spelling
from service.imports.tables.headings import ASIDE, LONGEST_HEADING, Vocabulary

# Whose name or address a column holds, the likeliest player first.
OWNERS = ATTENDEE, ANYONE, GUEST, BUYER = "attendee", "anyone", "guest", "buyer"

_OWNER_WORDS = {
    ATTENDEE: "attendee|player|participant|entrant|competitor|registrant|holder|ticketholder|member|child|kid"
    "|student|teilnehmer|spieler|joueur|jugador|giocatore|gracz|игрок",
    GUEST: "guest",
    BUYER: "buyer|purchaser|purchased|bought|billing|customer|booker|booked|order|ordered|payer|contact|parent"
    "|guardian|käufer|acheteur|comprador",
}
_OWNER_OF = {word: owner for owner, words in _OWNER_WORDS.items() for word in words.split("|")}
_FILLER = re.compile(
    r"what|whats|is|are|s|your|the|a|of|by|and|please|enter|type|write|give|provide|tell|us|here|real|legal|required"
    r"|optional|details|info|information|dein|ihr|und|votre|et|du|tu|su|y|e|del|i|person"
)
_NUMBERING = re.compile(r"^\s*(?:q\d{1,3}\W|\d{1,3}[.):])", re.IGNORECASE)
_TAIL = re.compile(r"[?:].*| [-–—] .*| (?:as|for) .*")  # "Name as it should appear", "Your name? It is public"
_SUBHEADING = re.compile(r"(.+?)(?:: ?| [-–—] )(.+)")  # "Attendee name: Given name"
# Such as "Name - Middle Name", or the count "Players: 12".
_NO_NAME = re.compile(r"[-–—:(] ?(?:middle(?: name| initial)?|title|salutation|prefix|suffix)\W*$|: ?[\d/ ]+$", re.I)
_ASKS_FOR_NAMES = re.compile(
    r"what (?:is|are) the (?:full )?names? of (?:all )?(?:of )?(?:the |your )?"
    r"(?:those|people|persons?|every(?:one|body)|children|players?|attendees?|participants?)\b"
)
_LAST_RESORT = re.compile(r"(?:what|which) name |display ?name$")
_PARTS = Vocabulary(
    {
        "name": "name,names,full name,first last name,first name last name,first last,name surname,first name surname,"
        "who,who you,who playing,who will be playing,who attending,name attending,should we call you,"
        "nom,nom complet,nom prénom,"
        "prénom nom,nombre,nombre completo,nombre apellidos,nome,nome completo,nome cognome,naam,namn,navn,"
        "vor nachname,vollständiger name,imię nazwisko,jméno,имя,фио,氏名,名前,姓名",
        "first": "first name,first names,first,given name,given names,forename,forenames,fname,name first,"
        "vorname,prénom,prenom,voornaam,imię",
        "last": "last name,last,surname,family name,second name,lname,name last,nachname,familienname,nom de famille,"
        "apellido,apellidos,cognome,sobrenome,achternaam,nazwisko,příjmení,фамилия",
        "email": "email,email address,mail,mail address,mail adresse,courriel,correo",
    },
    essential=(),
)
# Never read as names: they tell the heading row from a title.
_OTHERS = {"club": "club,team", "faction": "faction,army", "time": "timestamp,submitted at,submission date,zeitstempel"}


class SignUpHeadings(Vocabulary):
    """A name's or an address's meaning is its owner and its part, such as "attendee first"."""

    def __init__(self) -> None:
        super().__init__(_OTHERS, [f"{owner} {part}" for owner in OWNERS for part in ("name", "first")])

    def meaning(self, heading: str) -> str | None:
        if len(heading) > LONGEST_HEADING or _NO_NAME.search(heading):
            return None
        whole = re.sub(r"(?i)(?<=name)\d$", "", _NUMBERING.sub("", heading))  # a form calls its second Name "Name2"
        if _ASKS_FOR_NAMES.match(plain(whole)):
            return f"{ATTENDEE} name"
        # A bracket counts where it is known, as in "Name (Last)", and is otherwise an aside.
        wordings = dict.fromkeys((whole, ASIDE.sub("", whole), _TAIL.sub("", ASIDE.sub("", whole))))
        meaning = super().meaning(heading) or next(filter(None, map(_owner_and_part, wordings)), None)
        if meaning and meaning.endswith(" name") and (divided := _SUBHEADING.fullmatch(whole)):
            return f"{meaning.split()[0]} {_PARTS.meaning(divided[2]) or 'name'}"
        return meaning


def plain(text: str) -> str:
    """Its words alone, in lower case: "firstName?" is "first name"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:LONGEST_HEADING])
    return " ".join(re.findall(r"[^\W_]+", spelling(spaced)))


def _owner_and_part(heading: str) -> str | None:
    words = [word for word in plain(heading).split() if not _FILLER.fullmatch(word)]
    owners = {word: owner for word in words if (owner := _OWNER_OF.get(word.removesuffix("s"), _OWNER_OF.get(word)))}
    # Attendee 1 and Attendee 2 mean the same, so a sheet with both is refused rather than half read.
    rest = " ".join(word for word in words if not (owners and (word in owners or word == "ticket" or word.isdigit())))
    if owners and not rest:
        return None if re.search(r"[#\d]", heading) else _alone(" ".join(words))
    if _LAST_RESORT.match(spelling(heading)):
        return f"{BUYER} name"
    if rest.startswith("ticket ") and rest not in ("ticket name", "ticket names"):  # which is the kind of ticket
        rest, owners = rest.removeprefix("ticket "), {"ticket": ATTENDEE}
    part = _PARTS.meaning(rest)
    return part and f"{max(owners.values(), key=OWNERS.index, default=ANYONE)} {part}"


def _alone(owner: str) -> str | None:
    """Without the word "name". Under Order or Guests stands a number, and under Member a yes or a no."""
    if re.fullmatch("(?:guest|order|ordered|contact|billing|member|purchased|booked|child|kid|student)s?", owner):
        return None
    if _OWNER_OF.get(owner.removesuffix("s")) == BUYER:
        return f"{BUYER} name"
    return f"{ANYONE if owner in ('player', 'players') else ATTENDEE} name"
