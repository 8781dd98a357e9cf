- name: Inspector Loame
  role: head constable
  pronouns: he
  faction: The Corporation
  place: Crake Square
  summary: Solves every murder by asking, and has no other methods.
- name: Mrs. Oriel Thrupp
  role: Principal Listener
  pronouns: she
  faction: The Listeners
  place: The Ear
  summary: Can hear a codicil through nine feet of clay.
  gm: She has moved her bed to the attic, and says that it is for the air.
- name: Miss Unity Sleath
  role: keeper of transcripts
  pronouns: she
  faction: The Listeners
  place: Crape Street
  summary: Has indexed two million answers, under Y and N.
- name: Peregrine Daunt
  role: Club President
  pronouns: he
  faction: The Heirs
  place: The Expectancy
  summary: Heir to ninety thousand pounds, and would be obliged if you could get the cab.
- name: Honoria Crake
  role: heiress
  pronouns: she
  faction: The Heirs
  place: Crake Square
  summary: Fifth in line to the whole town, and has been taking chemistry lessons.
- name: Job Mattock
  role: Father of the Order
  pronouns: he
  faction: The Sextons
  place: Spade Court
  summary: Calls them all by their Christian names once the lid is on.
  secrets:
    the-weight: He has moved thirty coffins since January, and every one was light.
- name: Hector Quayle
  role: chief engineer
  pronouns: he
  faction: The Railway
  place: Railhead
  summary: Does not believe in the knocking, and has had to write to it twice.
- name: Long Bridget
  role: ganger
  pronouns: she
  faction: The Railway
  place: Gibbet Moor
  summary: Has dug through four counties, and says that this is the first to flinch.
- name: Sister Keziah Holt
  role: preacher
  pronouns: she
  faction: The Connexion
  place: Ebenezer Hill
  summary: Has not spoken to her mother since the funeral, and is thought very hard.
- name: Dr. Maria Fenwick
  role: Medical Officer
  pronouns: she
  faction: The Committee
  place: The Fever Hospital
  summary: Brings a jar of the town's water to every dinner, and dines out less than she did.
- name: Mr. Obadiah Cope
  role: senior partner
  pronouns: he
  status: dead
  place: Probate Passage
  summary: Died in 1866, and comes in every day.
- name: Ma Tansy
  unmet: true
  role: laundress
  pronouns: she
  faction: The Quiet Women
  place: The Liberties
  summary: Three times widowed, and never a peep.
- name: Little Alice Venn
  secret: true
  cover: a child with a candle
  role: go-between
  pronouns: she
  faction: The Lodger
  place: The Lower Gallery
  summary: Aged eight. Is teaching her friend downstairs the alphabet, and they have got to M.
