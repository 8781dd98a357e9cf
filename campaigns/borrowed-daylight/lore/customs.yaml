- name: The Meridian Light Company
  aliases: [the Company]
  kind: defunct corporation
  status: in liquidation
  summary: Founded the colony, lit it for eighty-seven years, and left a note.
  description: |
    The note said _Back soon_. The Company's jingle is still played at dawn, since nobody can find
    the speaker.
  gm: Its last economy was to cancel the braking beam for its own colony ship.
- name: Letting Go
  kind: custom
  summary: What riggers call dying at work.
  description: |
    A rigger who comes off the foil stays in much the same orbit, and passes [[The Gantry]] every
    few years. The Local keeps a timetable. Work stops, the family is given the good window, and
    somebody reads out the football.
