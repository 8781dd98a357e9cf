title: Mortmain
summary: In this town the dead keep their property for as long as they answer when knocked for.
seed: candle
turns: 12
rules: [moves, reputation]
genre: gothic
tone: wry
paper: a4
site: https://example.org/mortmain/
stats: numbers
newsletter:
  title: The Mortmain Intelligencer
  motto: Read by all classes, above and below
  first: 611

# Without `months`, the calendar is our own.
calendar:
  start: { year: 1871, month: October }
  holidays:
    - name: The Great Knocking
      date: 2 November
      text: Every vault is asked whether it is still there. Shops close, and the teacups are packed in straw.
    - name: Rent Day
      date: 25 March
      text: Tenants post their money through the gratings, and wait for the receipt.
    - name: Heirs' Picnic
      date: 24 June
      text: Held out of earshot.

party:
  name: Cope and Daughters
  plural: true
  holds: [Probate Passage]
  members:
    - name: Lavinia Cope
      role: inquiry agent
      pronouns: she
      place: Probate Passage
      physical: 2
      mental: 5
      tags: [law, society]
      summary: The elder daughter. Father remains senior partner, and is against most things.
    - name: Hetty Cope
      role: apprentice listener
      pronouns: she
      faction: The Listeners
      place: The Ear
      physical: 3
      mental: 4
      tags: [seances]
      summary: The younger daughter. Has perfect pitch, and wishes that she had not.
      secrets:
        the-pitch: Since last winter, Father has knocked a quarter tone flat. So has everyone else.
    - name: Barnaby Tuke
      role: gravedigger
      pronouns: he
      faction: The Sextons
      place: Spade Court
      physical: 5
      mental: 2
      tags: [digging, locks]
      summary: Was buried by mistake in 1864, and still gets the circulars.
    - name: Dr. Emeric Szalai
      role: police surgeon
      pronouns: he
      place: The Fever Hospital
      physical: 2
      mental: 4
      tags: [medicine]
      summary: A foreigner, from somewhere that people die and that is the end of it.

history:
  - date: 9 February 1749
    name: the First Knock
    text: At the reading of his will, Alderman Josiah Crake was heard to object.
  - date: 1753
    name: the judgment in Crake's case
    text: The courts held that a man who can say no is not dead for the purposes of property. See [[The Rule in Crake's Case]].
  - date: August 1832
    name: the cholera summer
    text: Nine hundred died in six weeks, and the dead have had a majority on the council ever since.
  - date: 5 November 1858
    name: the Wadding Riots
    text: A mob of heirs broke into [[The Necropolis]] and packed forty coffins with felt. Eleven were hanged, and now vote.
  - date: 17 January 1871
    name: the Silent Night
    text: For six hours no grave in the town answered. At dawn they all did, together.
  - date: 17 January 1871
    text: The dead left. Something else found the coffins, and has been learning the business.
    secret: true

rumors:
  - text: Old Mrs. Crake has approved a repair. A hundred years, and she never so much as allowed a slate.
    truth: true
    speaker: a plumber
    place: Crake Square
  - text: The Listeners make half of it up, and the other half they tone down.
    truth: distorted
    speaker: a disinherited nephew
    place: The Expectancy
  - text: There was knocking from plot ninety. Plot ninety hasn't been let.
    truth: true
    speaker: an under-sexton
    place: The Necropolis
  - text: The railway has a machine that digs, and it has been seen to cross itself.
    truth: false
    speaker: a pew opener
  - text: Somebody has bought eighty yards of felt, and he isn't a hatter.
    truth: true
    speaker: a draper's assistant
    place: Crape Street
  - text: The Mayor has been alive for years. They keep it quiet for the family's sake.
    truth: false
    speaker: a cabman
    place: The Guildhall
  - text: My late husband asked after the children. He never did that living.
    truth: true
    speaker: a widow
    place: Crape Street
  - text: They opened a pauper at the hospital and his knuckles weren't worn at all.
    truth: true
    speaker: a night porter
    place: The Fever Hospital
  - text: Die in the Liberties and you stay quiet. There's a woman there lets beds for it by the hour.
    truth: distorted
    speaker: a bargee
    place: The Liberties
  - text: The chapel people burn theirs, and the smoke taps on the windows.
    truth: false
    speaker: a schoolboy
    place: Ebenezer Hill
  - text: The dead have started asking questions. How many of us there are, mostly.
    truth: true
    speaker: a junior Listener
    place: The Ear
  - text: The council has voted every cottage a cellar, free. Whether it wants one or not.
    truth: true
    speaker: a bricklayer
    place: The Liberties
  - text: There's a little girl goes into the cemetery at dusk with a slate and a spelling book.
    truth: true
    speaker: a lamplighter
    place: Crake Square
  - text: Miss Honoria has bought enough acid to inherit by Christmas.
    truth: distorted
    speaker: a chemist's boy
    place: Crape Street
  - text: The snow never lay on the third terrace. You could dry washing there.
    truth: true
    speaker: a wreath seller
    place: The Necropolis
  - text: The Queen has been down privately to look at a plot, and to ask if it works on husbands buried elsewhere.
    truth: false
    speaker: a hotel waiter
  - text: The Principal Listener sleeps in the attic now, in a hammock.
    truth: true
    speaker: a housemaid
    place: The Ear
  - text: It's all done with beetles.
    truth: false
    speaker: a commercial traveler
    place: Railhead
  - text: We buried Uncle on the Friday and he was knocking on the Thursday.
    truth: true
    speaker: a pork butcher
    place: Crape Street
  - No dog in the town will lie on a ground floor.
