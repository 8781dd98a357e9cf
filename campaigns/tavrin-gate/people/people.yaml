# Those whom the turn files need are protected, so that no roll takes them away.

- name: Annetta Caprez
  role: Councillor
  faction: The Council of Twelve
  place: The Council House
  pronouns: she
  protected: true
  summary: One of the five who voted to open. She did not resign, and is not sure that she was right to stay.
- name: Martin Tuor
  role: Treasurer
  faction: The Council of Twelve
  place: The Toll Bridge
  pronouns: he
  summary: One of the seven. He will show anyone the arithmetic.
- name: Doctor Vital Huonder
  role: city physician
  place: St. Orsa's
  pronouns: he
  protected: true
  summary: Was lowered from the wall in a basket to examine the levy. He has not practiced since.
  secrets:
    the-copy: He found frostbite, hunger and camp flux, and no plague. He kept a copy of his report.

- name: Rea Tscharner
  role: Colonel
  faction: The Gate Guard
  place: The Barracks
  pronouns: she
  summary: Was the lieutenant of the watch. She asked for the order in writing, and got it.
- name: Sep Monn
  role: Sergeant
  faction: The Gate Guard
  place: The Gatehouse
  pronouns: he
  summary: Hires the porters, and is too glad of any applicant to look at him closely.
- name: Jon Albin
  role: night porter
  place: The Gatehouse
  pronouns: he
  since: 4
  protected: true
  summary: A quiet man from somewhere down the valley, who always has the kettle on.
  secrets:
    the-name: He is Tumasch Rauch, Nicolin's father. The real Jon Albin died at five weeks old.

- name: Barla Derungs
  role: Speaker
  faction: The Grey Wives
  place: Tanners' Steps
  pronouns: she
  protected: true
  summary: Lost a husband and two brothers. She learned to read in order to read the charter.
- name: Catrina Rauch
  role: glover
  faction: The Grey Wives
  place: Tanners' Steps
  pronouns: she
  protected: true
  summary: Nicolin's mother. She has more work this year than she can account for.
- name: Silvio Bass
  role: advocate
  faction: The Grey Wives
  place: The Corn Market
  pronouns: he
  summary: Has lost every paying client since he was first seen on Tanners' Steps.

- name: Domenic Planta
  role: Factor
  faction: House Planta
  place: The Corn Market
  pronouns: he
  summary: Made the family's fortune in a single year, selling rye to the Duke's army.
- name: Letta Planta
  role: bookkeeper
  faction: House Planta
  place: The Granary
  pronouns: she
  protected: true
  summary: His daughter and heir. She has begun reading the old ledgers in the evenings.

- name: Mengia Pally
  role: Reeve
  faction: The Upper Communes
  place: Surrein
  pronouns: she
  summary: Returns each tax demand with a list of the men whom the city owes her.
- name: Duri Flepp
  role: forester
  faction: The Upper Communes
  place: Plaun
  pronouns: he
  summary: Twenty-four, and speaks for those who were too young to go and are tired of waiting.

- name: Placi Venzin
  role: Guildmaster
  faction: The Carriers' Guild
  place: Mule Yard
  pronouns: he
  summary: His carts brought in the dead. He was paid by the load, and kept the tally.
- name: Zia Lutz
  role: train leader
  faction: The Carriers' Guild
  place: Mule Yard
  pronouns: she
  summary: First over the pass each May, and last back each autumn.

- name: Mother Onna
  role: Prioress
  faction: The Hospice of St. Orsa
  place: St. Orsa's
  pronouns: she
  summary: Had bread thrown from the wall until the Guard stopped her. She thinks that she stopped too easily.
- name: Sister Paula
  role: registrar
  faction: The Hospice of St. Orsa
  place: St. Orsa's
  pronouns: she
  protected: true
  summary: Has copied the registers so often that she can recite them.

- name: Flurin Cathomas
  role: guide
  faction: The Night Road
  place: Goat Stair
  pronouns: he
  summary: Wanted for eighteen years, and godfather to half the children in Plaun.
- name: Stina Cathomas
  role: receiver
  faction: The Night Road
  place: Mule Yard
  pronouns: she
  summary: His sister. She keeps a chandler's shop that sells very few candles.

- name: Andri Solèr
  role: Captain
  faction: The Rearguard
  place: The Lime Kilns
  pronouns: he
  secret: true
  protected: true
  cover: a man with a stick
  summary: Told his men for two nights that the gate would open, because he knew the people behind it.
