- name: Hester Askew
  role: Dowager
  pronouns: she
  faction: House Askew
  place: Askew Pele
  summary: Eighty-eight, and has been sitting on a packed trunk since she was married.
  strengths: [a voice that carries across water]
  weaknesses: [an inability to ask the price]
- name: Perrin Askew
  role: heir presumptive
  pronouns: he
  faction: House Askew
  place: Hagg Wood
  summary: Would like to plant some trees.
  secrets:
    the-engagement: He has been engaged to [[Clemency Tarrant]] for two years, by way of a hollow oak.
- name: Lambert Tarrant
  aliases: [Sir Lambert]
  role: baronet
  pronouns: he
  faction: House Tarrant
  place: Tarrant New Hall
  summary: Can price a fleece at forty yards, and wishes that he did not do it aloud.
  strengths: [a head for figures]
  weaknesses: [a longing to be asked to dinner]
- name: Clemency Tarrant
  role: captain of shepherds
  pronouns: she
  faction: House Tarrant
  place: Woolpack Cross
  summary: Was sent away to be finished, and came back with a manual of pike drill.
- name: Jocelyn Pask
  role: Master Sounder
  pronouns: he
  faction: The Sounders
  place: The Gauge House
  summary: Cannot swim, and has begun to feel that it may not matter.
  weaknesses: [a weakness for being toasted]
- name: Tibby Marl
  role: line-keeper
  pronouns: she
  faction: The Sounders
  place: Gallows Eyot
  summary: The only Sounder who owns a ruler.
  gm: She keeps the true depth book, and is looking for someone to lose it to.
- name: Dorcas Rigg
  role: Chair of the Lodge
  pronouns: she
  faction: The Slate Lodge
  place: Blea Quarry
  summary: Splits slate to the thickness of a biscuit, and motions finer.
  strengths: [the trust of the night shift]
- name: Enoch Brack
  role: bandmaster
  pronouns: he
  faction: The Slate Lodge
  place: Splitters' Row
  summary: Deaf from blasting, and conducts by the look on people's faces.
- name: Mother Oake
  role: First Oar
  pronouns: she
  faction: The Ferrywives
  place: Coldharbour
  summary: Has rowed three Regents to their weddings and two to their funerals, facing the other way.
  strengths: [forty years of other people's conversations]
- name: Wat Fallow
  role: bailer
  pronouns: he
  faction: The Ferrywives
  place: Penny Landing
  summary: A foundling with a bucket, and a profile that people feel they have seen on something.
  gm: On the coinage. He is the lawful heir by both lines, and happy as he is.
- name: Dean Umpleby
  role: Dean
  pronouns: he
  faction: The Dry Chapter
  place: Tithe Barn
  summary: Knows every step of a cathedral that he has never entered.
- name: Canon Thirza Lowe
  role: keeper of the registers
  pronouns: she
  faction: The Dry Chapter
  place: Saint Wenna's Well
  summary: Knows who everybody's father was, and is given very good seats.
- name: Gideon Sprake
  role: chief water bailiff
  pronouns: he
  faction: The Regency
  place: The Great Stop
  summary: Has orders to arrest anyone who points at the weathercock.
- name: Sukey Dunnock
  role: pawnbroker
  pronouns: she
  place: Staithe
  faction: { name: The Residuary Legatees, secret: true }
  summary: Gives a fair price for anything, and an odd one for keys.
- name: Mr. Lovibond
  secret: true
  cover: a gentleman with an umbrella
  role: executor
  pronouns: he
  faction: The Residuary Legatees
  place: The Muniment Room
  summary: Is so sorry for your loss, and wonders whether you have thought about the house.
- name: Alderman Voyle
  unmet: true
  since: 7
  role: Warden of the Weirs
  pronouns: she
  faction: The Millers
  place: Nether Sarn
  summary: Carries a jar of the flood with her, as evidence.
- name: The Last Tenant
  unmet: true
  role: glover
  pronouns: she
  place: Old Harrow
  summary: Is a hundred and ninety, and paid up to the end of the quarter.
