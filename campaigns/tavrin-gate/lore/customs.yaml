- name: The Charter
  kind: law
  summary: Tavrin governs itself, and in return owes the Duke one man from every fifth house.
  description: |
    Its ninth article says that no citizen shall be refused the gate by day or night. The Council's
    advocates hold that the levy, being in the Duke's pay, were not citizens at the time.
- name: The Coroner's Writ
  kind: law
  summary: The coroner may open any door and question anyone, so long as there is a body.
  description: |
    An inquest, once opened, can be closed only by a verdict. None was opened on the levy, since the
    cause of death was not in doubt.
- name: The Levy Pension
  kind: custom
  summary: Six crowns a quarter, paid to a widow who swears each time that her husband is dead.
  description: The city borrows the money from [[House Planta]], and is now nine years behind with the interest.
- name: The Knock
  kind: custom
  summary: In Tavrin nobody knocks at a door. One stands outside and says one's name.
  description: Strangers take it for an ancient courtesy. It is twelve years old.
