"""The words for days and hours in English, Slovak and Polish, as patterns over folded text."""

WEEKDAYS = (
    r"mon|mondays?|po|pon|pn|pondel\w+|poniedzial\w+",
    r"tues?|tuesdays?|ut|uto|wt|utor\w+|wtor\w+",
    r"weds?|wednesdays?|st|str|sr|stred[auy]|srod[aey]",
    r"thu|thurs?|thursdays?|st|stv|cz|czw|stvrt(?:ok|ky)|czwart(?:ek|k[iu])",  # "st" may be "št"
    r"fri|fridays?|pi|pia|pt|piat(?:[oe]k|k[yiu])",
    r"sat|saturdays?|so|sob|sobot[auey]",
    r"sun|sundays?|ne|ned|nd|ndz|niedz|nedel[aue]|niedziel[ae]",
)
PLURAL_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)days|\w+[lrt]k[yi]|stredy|srody|soboty"
MONTHS = (
    r"jan|januar\w*|sty|stycz\w+",
    r"feb|februar\w*|lut|luty|lutego",
    r"mar|marc\w+|marec|marzec",
    r"apr|april\w*|kwi|kwie\w+",
    r"may|maj[ai]?",
    r"jun[aei]?|cze|czerw\w+",
    r"jul[aiy]?|lip|lip\w+",
    r"aug|august\w*|sie|sierp\w+",
    r"sept?|septemb\w+|wrz|wrze\w+",
    r"o[ck]t|o[ck]tob\w+|paz|pazdz\w+",
    r"nov|novemb\w+|lis|listopad\w*",
    r"dec|decemb\w+|gru|grud\w+",
)
DAYS_AHEAD = {
    r"day after tomorrow|pozajtra|napozajtra|pojutrze": 2,
    r"tomm?orr?ow|tmrw?|zajtra|jutro": 1,
    r"today|dnes|dneska|dzis|dzisiaj": 0,
}
# "At eight" is "o ôsmej" and "o ósmej".
HOURS = {
    r"dwudziestej pierwszej|dvadsiatej prvej": 21,
    r"dwudziestej drugiej|dvadsiatej druhej": 22,
    r"dwudziestej|dvadsiatej": 20,
    r"dziewietnastej|devatnastej": 19,
    r"osiemnastej|osemnastej": 18,
    r"siedemnastej|sedemnastej": 17,
    r"szesnastej|sestnastej": 16,
    r"pietnastej|patnastej": 15,
    r"twelve|dvanastej|dwunastej": 12,
    r"eleven|jedenast|jedenastej": 11,
    r"ten|desat|desiatej|dziesiatej": 10,
    r"nine|devat|deviatej|dziewiatej": 9,
    r"eight|osem|osmej": 8,
    r"seven|sedem|siedmej|siodmej": 7,
    r"six|sest|siestej|szostej": 6,
    r"five|piatej": 5,
    r"four|stvrtej|czwartej": 4,
    r"three|tretej|trzeciej": 3,
    r"two|druhej|drugiej": 2,
    r"one|jednej|pierwszej": 1,
}

WEEK = r"week|tyzden|tydzien|tygodniu|tyzdni"
EVERY = r"every|each|kazd[yuea]|kazde(?:go|j)|co"
WEEKLY = rf"(?:{EVERY}|once a|raz za|raz w) (?:{WEEK})|weekly|\w*tyzdenn[ey]|\w*tygodniow[oy]"
ONCE = r"once|jednorazov[oe]|jednorazowo|raz"
NEXT = r"next|buduc[iue]|dalsi[ue]?|przyszl[yae]m?|nastepn[yae]m?"
THIS = r"this|coming|tento|tuto|najblizs[iz]\w*|(?:ten|te|ta)(?= (?:pon|wto|sro|czw|pia|sob|nie))"
TONIGHT = r"tonight|tonite"
MORNING = r"a\.?m\.?|morning|rano|doobeda|dopoludnia|predpoludnim|przed poludniem"
AFTERNOON = r"p\.?m\.?|afternoon|evening|(?:pod)?vecer|wieczor(?:em)?|po ?obede|po ?poludniu?"
NIGHT = r"night|noci|nocy"
NOON = r"noon|midday|napoludnie|poludnie|obed"
MIDNIGHT = r"midnight|polnoc[iy]?"
AT = r"at|o|od|@|godz\.?|godzin(?:a|ie)|g\."
O_CLOCK = r"o['’ ]?clock|h|hod\.?|hodine|hodin|godz\.?"
IN = r"in|o|za"
FILLERS = rf"{O_CLOCK}|{AT}|on|in|the|of|from|starting|v|vo|na|w|we|r|roku|dna|dnia"
