# The English that every genre shares. To bring another language, replace these first.
grammar:
  and: and
  the: the
  to: to
  of: of
  a: a
  an: an
  an-before: a, e, i, o, u, heir, honest, honor, honour, hour
  a-before: eu, ewe, once, one, uni, use, usu, uti
  # An alias that looks plural is not used for a faction that is one.
  plural-endings: s
  singular-endings: ss, us, is
  articles: the, a, an
  # After one of these, an asset or a feature loses its own article.
  determiners: the, its, their, his, her, our, my, your, whose
  headlines: title case
  # In a recall, a faction just named becomes a pronoun: "the raid on it", and "its blunder".
  recall-objects: against, on, to, for, of
  recall-doers: by, within
  # Nobody is quoted, and no fair is held, in a place whose kind has one of these words.
  unpeopled: |
    ruin, ruins, ruined, drowned, sunken, abandoned, wreck, tomb, barrow, crypt, cemetery, dungeon
    lake, sea, river, marsh, swamp, bog, mudflat, moor, heath, desert, waste, wilderness, island
    forest, wood, mountain, peak, pass, cave, cavern, cellar, tunnel, well, dam, road
    orbit, debris, nebula, star, asteroid, mirror
  pronouns:
    he: he, him, his
    she: she, her, her
    they: they, them, their
    it: it, it, its
    we: we, us, our
  numbers: |
    one, two, three, four, five, six, seven, eight, nine, ten
    eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty
  ordinals: |
    first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
    eleventh, twelfth, thirteenth, fourteenth, fifteenth
    sixteenth, seventeenth, eighteenth, nineteenth, twentieth
    twenty-first, twenty-second, twenty-third, twenty-fourth, twenty-fifth
    twenty-sixth, twenty-seventh, twenty-eighth, twenty-ninth, thirtieth
    thirty-first, thirty-second, thirty-third, thirty-fourth, thirty-fifth
    thirty-sixth, thirty-seventh, thirty-eighth, thirty-ninth, fortieth
    forty-first, forty-second, forty-third, forty-fourth, forty-fifth
    forty-sixth, forty-seventh, forty-eighth, forty-ninth, fiftieth

date:
  # {when}
  'on': |
    * (one-day) on {month}
    * (festival, !one-day) on the {day.th} day of {month}
    on the {day.th} of {month}
    on the {day.th}
    (!day.th) on day {day.digits} of {month}
  # A later date in the same story, and the same date again.
  on-again: |
    * (one-day) on {month}
    * (festival, !one-day) on the {day.th} day of {month}
    on the {day.th}
  on-same: |
    that same day
    the same day
  # {cause.when}, {last.when} and {event.when}
  ago: |
    * (same-day) that same day
    * (festival, !one-day, !same-day) during {month}
    (one-day) on {month}
    (same-month, !one-day) on the {day.th}
    (same-month, !one-day, !day.th) earlier in the month
    (last-month, !one-day) last month
    (!same-month, !one-day, same-year) in {month}
    (!same-month, !one-day, !last-month, last-year) in {month} of last year
    (!same-month, !one-day, !last-month, !same-year, !last-year) back in {month} of the year {year}

strangers:
  factions: unknown hands
  people: a stranger
  places: an unknown place
  lore: something unknown
  goal: pursue a private aim
  thing: certain goods
  role: somebody of note
