# The English that every genre shares. To bring another language, replace these first.
grammar:
  and: and
  the: the
  to: to
  a: a
  an: an
  an-before: a, e, i, o, u, heir, honest, honor, honour, hour
  a-before: eu, ewe, once, one, uni, use, usu, uti
  articles: the, a, an
  # After one of these, an asset or a feature loses its own article.
  determiners: the, its, their, his, her, our, my, your, whose
  headlines: title case
  # A headline drops the "the" of a name, except after one of these.
  headline-the-after: of, about, within, concerning, on, from
  pronouns:
    he: he, him, his
    she: she, her, her
    they: they, them, their
    it: it, it, its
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
    on the {day.th} of {month}
    on the {day.th}
    (!day.th) on day {day.digits} of {month}
  # {cause.when}, {last.when} and {event.when}
  ago: |
    * (same-day) that same day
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
