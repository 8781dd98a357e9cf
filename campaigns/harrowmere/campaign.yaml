# Only the title is required. Factions, places, people and lore have folders of their own,
# and turns/ holds what happened at the table.
title: Harrowmere
summary: The peace holds for as long as the lake covers the old capital. The lake is going down.
seed: weathercock
turns: 12
rules: [agendas, intrigue]
genre: fantasy
tone: wry
paper: a4
site: https://example.org/harrowmere/
stats: words
newsletter:
  title: The Harrowmere Plumb Line
  motto: We get to the bottom of it

calendar:
  start: { year: 141, month: Icebreak }
  weekdays: [Washday, Bakeday, Market, Carting, Hearing, Idleday]
  months:
    - { name: Icebreak, days: 30 }
    - { name: Furrow, days: 30 }
    - { name: Cuckoo, days: 30 }
    - { name: Clipping, days: 30 }
    - { name: Longlight, days: 30 }
    - { name: Bilberry, days: 30 }
    # A festival shares a turn with the month before it.
    - { name: Sounding Day, days: 1, festival: true }
    - { name: Stook, days: 30 }
    - { name: Bracken, days: 30 }
    - { name: Pigfall, days: 30 }
    - { name: Rushlight, days: 30 }
    - { name: Hardwater, days: 30 }
    - { name: Scrape, days: 30 }
  holidays:
    - name: First Oar
      date: 6 Icebreak
      text: The first ferry of the year crosses free, and the second charges double.
    - name: The Heir's Birthday
      date: 18 Cuckoo
      text: A cake is baked, a chair is set, and after a decent interval the clerks eat the cake.
    - name: The Fleece Fair
      date: 21 Clipping
      text: Three days of wool, wrestling and engagements, most of them honored.
    - name: Sounding Day
      date: Sounding Day
      text: The lead goes down, the depth is read out, and there is a dinner.
    - name: Keys Night
      date: 30 Pigfall
      text: Every family rows out, finds the spot above its old front door, and oils the key.

party:
  name: The Mudlarks
  plural: true
  holds: [The Stranded Pike]
  members:
    - name: Nan Tolliver
      role: diver
      pronouns: she
      place: The Stranded Pike
      tags: [boats, salvage]
      summary: Can hold her breath for four minutes and her tongue for about one.
    - name: Crispin Ould
      role: struck-off notary
      pronouns: he
      place: Staithe
      tags: [law, letters]
      summary: Lost his seal for witnessing a will that was, he maintains, very nearly finished.
      secrets:
        the-will: The will was an Askew's, and he kept the page that names a child.
    - name: Bede Garrow
      role: former shot-firer
      pronouns: he
      place: Blea Quarry
      tags: [mining, powder]
      summary: Eight fingers, one good ear, and no unfinished arguments.
    - name: Linnet Sayle
      role: dowser
      pronouns: they
      place: Coldharbour
      tags: [magic, water]
      summary: Can find water anywhere, which until lately was not thought a gift in Harrowmere.

history:
  - date: 1
    name: the Drowning
    text: After nineteen years of war over [[Old Harrow]], both sides agreed to dam the river and let nobody have it.
  - date: 3 Stook 2
    name: the signing of the Wet Peace
    text: The water closed over the cathedral weathercock, and [[The Wet Peace]] was signed in a boat.
  - date: 58
    name: the Dry Summer
    text: The mere fell to within a hand of the weathercock. Both houses armed, and then it rained for eleven weeks.
  - date: 9 Hardwater 117
    name: the Battle of the Ice
    text: '[[House Askew]] and [[House Tarrant]] met on the frozen mere, on the theory that ice is not water. It was.'
  - date: Bracken 138
    name: the great lockout
    text: '[[The Slate Lodge]] downed tools for five months, and came out of it owning the quarry.'
  - date: 14 Furrow 140
    text: The Deep Level broke into the old town drain, and the mere began to leave by it.
    secret: true
  - date: 22 Scrape 140
    name: the sighting of the weathercock
    text: A skater tripped over something gilded, a mile from shore.

# Players never see which of these are true.
rumors:
  - text: The Sounders have been cutting their line shorter every year, and the knots with it.
    truth: true
    speaker: a ropemaker
    place: Staithe
  - text: There is smoke from one chimney in Old Harrow, and that chimney is still under water.
    truth: distorted
    speaker: a night fisherman
    place: Coldharbour
  - text: The Heir has been found. He keeps bees, and has asked not to be told.
    truth: false
    speaker: an under-clerk
    place: Highgarth
  - text: Somebody is paying silver for old door keys, and does not care how rusty.
    truth: true
    speaker: a pawnbroker
    place: Staithe
  - text: The quarrymen come off shift with waterweed on their boots, four hundred feet inside a mountain.
    truth: true
    speaker: a laundress
    place: Splitters' Row
  - text: Sir Lambert has ordered six hundred shepherd's crooks, all perfectly straight and pointed at one end.
    truth: true
    speaker: a smith's boy
    place: Woolpack Cross
  - text: The Dowager died two winters ago and is being worked by her maid.
    truth: false
    speaker: a dismissed footman
  - text: The great pike has a bishop's ring in it. Possibly the bishop.
    truth: distorted
    speaker: an angler
    place: The Stranded Pike
  - text: The canons have been practicing a coronation, with a turnip.
    truth: true
    speaker: a choirboy
    place: Tithe Barn
  - text: The dam is stuffed with wool. The contractor was a Tarrant.
    truth: false
    speaker: an Askew gamekeeper
    place: The Great Stop
  - text: Mother Oake has had wheels priced.
    truth: true
    speaker: a cartwright
    place: Coldharbour
  - text: The lake is not falling at all. The hills are going up.
    truth: false
    speaker: a junior Sounder
    place: The Gauge House
  - text: The Regency sends lamp oil to four lighthouses. Ask yourself when you last saw the sea.
    truth: true
    speaker: a chandler
    place: Highgarth
  - text: Drop a cork anywhere on the mere and by morning it is under Blea Quarry, going round.
    truth: true
    speaker: a boy with corks
    place: Coldharbour
  - text: A gentleman called about Gran's house before we had got her boots off. Lovely manners. Not a speck on him.
    truth: true
    speaker: a cooper
    place: Staithe
  - text: The Mint was never emptied. They were going back for it after lunch.
    truth: distorted
    speaker: a retired burglar
    place: The Stranded Pike
  - text: The lad who bails at Penny Landing is the image of a shilling.
    truth: true
    speaker: a peddler
    place: Penny Landing
  - text: The Peace has something written on the back, which is why they framed it.
    truth: true
    speaker: a picture hanger
    place: Highgarth
  - text: The Askew archers have been issued with spectacles. It can only mean war.
    truth: distorted
    speaker: a carrier
    place: Woolpack Cross
  - text: Tarrant sheep that graze the new mud are dropping lambs with webbed feet.
    truth: false
    speaker: a rival grazier
  - text: A pair of gloves floated up last week. New ones, with the bill.
    truth: true
    speaker: a net mender
    place: Coldharbour
  - The herons have left Gallows Eyot, and took the nests with them.
