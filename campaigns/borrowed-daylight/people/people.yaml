- name: Perpetua Singh
  role: chief meter reader
  pronouns: she
  faction: The Receivership
  place: Landfall
  summary: Can spot an unlicensed freckle across a concourse.
  gm: The one on the Spill Trade's payroll. She spends it on her mother's window.
- name: Bronagh Adeyemi
  role: shop steward
  pronouns: she
  faction: Local Nine
  place: The Gantry
  summary: Negotiates upside down, having found that it shortens meetings.
  strengths: [a grip like a docking clamp]
- name: Kit Marchetti
  role: foil walker
  pronouns: they
  faction: Local Nine
  place: Number Seven
  summary: Weighs forty-four kilos and is, for that reason, indispensable.
  secrets:
    the-overtime: Kit works a second shift on a mirror that does not exist.
- name: Ignatius Mbeki
  role: Grange Master
  pronouns: he
  faction: The Growers
  place: Beanfield
  summary: Was nine in the Nine Days' Night, and still sleeps in his boots.
  weaknesses: [a dread of the dark]
- name: Sunniva Tran
  role: catapult engineer
  pronouns: she
  faction: The Growers
  place: The Elevator
  summary: Has never missed, and mentions it to visiting creditors.
- name: Lucasta Verhoeven
  role: Chair
  pronouns: she
  faction: The Creditors
  place: The Terraces
  summary: Believes that people do not value what they get for nothing, and inherited the belief.
  strengths: [a complete reading of the small print]
- name: Major Dace Whitlock
  role: head of security
  pronouns: he
  faction: The Creditors
  place: The Terraces
  summary: Is paid in bonds, and has begun asking what they are.
- name: Halldor Quispe
  role: Head Sawyer
  pronouns: he
  faction: The Cutters
  place: Coldstore
  summary: Rows out once a year to look down at his kitchen.
- name: Dr. Wen Abara
  role: Director
  pronouns: she
  faction: The Dark Sky Society
  place: Farside Array
  summary: Has objected in writing to every sunrise since her appointment.
- name: Auntie Lux
  role: proprietor
  pronouns: she
  faction: The Spill Trade
  place: The Underlot
  summary: The widow with the cooking foil.
  strengths: [a godchild in every department]
- name: Josefa Lindqvist
  role: Secretary
  pronouns: she
  faction: The League
  place: Corridor Forty
  summary: Cleans the boardroom, and has read everything ever left in it.
- name: Marguerite Sato
  role: retired dispatcher
  pronouns: she
  # Players know her, and not what she belongs to.
  faction: { name: The Welcoming Committee, secret: true }
  place: Berth Nineteen
  summary: In forty years she never lost a ship, and does not consider herself off duty.
- name: Captain Ilunga
  unmet: true
  role: sailing master
  pronouns: he
  summary: Wakes for one hour a month, checks the speed, and says a short word.
