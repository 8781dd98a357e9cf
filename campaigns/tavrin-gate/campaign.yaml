title: Tavrin Gate
summary: Twelve years ago the city shut its gate on its own army. It has not spoken of it since.
seed: tavrin
turns: 12
rules: [agendas, intrigue, reputation]
options: { births: false } # a small valley, where no new power comes from nowhere
genre: fantasy
paper: a4
site: https://example.org/tavrin-gate/
newsletter:
  title: The Tavrin Courant
  motto: Printed under the wall
  first: 133

calendar:
  start: { year: 611, month: January }
  holidays:
    - name: The Opening of the Pass
      date: 3 May
      text: The first mule train goes up, and the toll is forgiven for a day.
    - name: The Driving Down
      date: 21 September
      text: The herds leave the high pastures, and the year's debts fall due.
    - name: Shutter Night
      date: 19 November
      text: No law requires it, but every window that faces the pass is covered.

party:
  name: The Coroner's Office
  holds: [The Dead House]
  members:
    - name: Ursina Caduff
      role: coroner
      pronouns: she
      place: The Dead House
      tags: [law]
      summary: Signed nine hundred death certificates in her first spring in office.
    - name: Gion Berther
      role: bailiff
      pronouns: he
      place: The Dead House
      tags: [arms, locks]
      summary: Was a sentry on the wall that November. He has not slept above a ground floor since.
    - name: Tahmina Sarwar
      role: surgeon
      pronouns: she
      place: The Dead House
      tags: [medicine]
      summary: Came over the pass six years ago, and asks what people born here do not.
    - name: Nicolin Rauch
      role: clerk
      pronouns: he
      place: Tanners' Steps
      tags: [letters, climbing]
      summary: Nineteen. His father's name is on the cairn, in the fourth row.
      secrets:
        the-money: Since last autumn, someone has left four crowns under his mother's step each month.

history:
  - date: April 599
    name: the raising of the levy
    text: Tavrin sent one man from every fifth house to the Duke's war, as its charter required.
  - date: 19 November 599
    name: the Shutting
    text: The levy came home over [[the Saddle]] with sickness in its ranks. [[The Council of Twelve]] voted, seven to five, to keep the gate closed. It snowed for three nights.
  - date: May 600
    name: the thaw
    text: The dead were gathered and laid under [[the Cairn]]. The count was never published.
  - date: 604
    name: the pension riot
    text: '[[The Gate Guard]] cleared [[the Grey Wives]] from the Corn Market. Two women died.'
  - date: December 599
    secret: true
    text: Smugglers led sixty-one men down the far side by the goat track. The Duke put them in his quarries as deserters, for ten years.

rumors:
  - text: Count the names on the cairn, then ask the carters how many loads they took up. It doesn't come out.
    speaker: a stonecutter
    place: Tanners' Steps
  - text: The sickness is still in the ground up there. That's why they won't have it dug.
    truth: false
    speaker: a laundress
