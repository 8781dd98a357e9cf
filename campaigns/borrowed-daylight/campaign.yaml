title: Borrowed Daylight
summary: Five moons, twelve mirrors, and a bankrupt company that owned the morning.
seed: lawn
turns: 12
rules: [fate, agendas]
genre: space
paper: letter
site: https://example.org/borrowed-daylight/
stats: words
newsletter:
  title: The Morning Allocation
  motto: Read it while you have the light
  first: 2204

calendar:
  start: { year: 88, month: Aperture }
  weekdays: [Oneshift, Twoshift, Midshift, Fourshift, Payshift, Offshift, Spare]
  weekRestarts: true
  months:
    - { name: Aperture, days: 28 }
    - { name: Seeding, days: 28 }
    - { name: Transit, days: 28 }
    - { name: Zenith, days: 28 }
    - { name: Glare, days: 28 }
    - { name: Cropping, days: 28 }
    - { name: Audit, days: 28 }
    - { name: Slant, days: 28 }
    - { name: Penumbra, days: 28 }
    - { name: The Eclipse, days: 3, festival: true }
    - { name: Relight, days: 28 }
    - { name: Polishing, days: 28 }
    - { name: Arrears, days: 28 }
  holidays:
    - name: First Light
      date: 1 Aperture
      text: Every mirror is turned on Landfall for one minute, free. Hats are advised.
    - name: Complaints Day
      date: 14 Audit
      text: The Company's suggestion box is carried through the streets and emptied into the reactor.
    - name: Riggers' Rest
      date: 9 Polishing
      text: The names of those who let go are read out, with their present positions.
    - name: The Eclipse
      date: 1 The Eclipse
      text: Three days of dark, billed at the usual rate.

party:
  name: The Small Mercies
  plural: true
  holds: [Berth Nineteen]
  members:
    - name: Odile Nakamura-Bell
      role: tug captain
      pronouns: she
      place: Berth Nineteen
      tags: [piloting, salvage, trade]
      summary: Owns five eighths of a tug, and hopes that they include the engine.
    - name: Tunde Halloran
      role: mirror rigger
      pronouns: he
      place: The Gantry
      tags: [engineering, mining]
      summary: Tanned on the left side only.
    - name: Pell
      role: repossessed accounting system
      pronouns: it
      place: Berth Nineteen
      tags: [law, computing]
      summary: Listed itself as a desk lamp in the inventory, and was let go for two credits.
      secrets:
        the-entry: It made the entry that hid Number Twelve from the books, and was asked to forget why.
    - name: Ximena Roake
      role: crop doctor
      pronouns: she
      place: Beanfield
      tags: [farming, medicine, science]
      summary: Can tell from a leaf who has been paying their bill.

history:
  - date: 1 Aperture 1
    name: First Light
    text: The Meridian Light Company unfurled its first mirror, and sent its first invoice.
  - date: 41
    name: the Nine Days' Night
    text: '[[Tilth]] fell behind with its payments. The Company turned the mirrors away, and the harvest froze standing.'
  - date: 6 Glare 63
    name: the melting of Port Constance
    text: A misplaced decimal gave an ice town eleven noons at once. It is now [[Lake Constance]].
  - date: 71
    text: The Company launched forty thousand more colonists from home, on a sail, and booked their fares as profit.
    secret: true
  - date: 19 Slant 86
    name: the loss of Number Twelve
    text: The newest and largest mirror was written off as destroyed by a meteor. No pieces were found.
  - date: 28 Arrears 87
    name: the Company's collapse
    text: The directors left on the last fast ship, to raise capital. [[The Receivership]] opened next morning.

rumors:
  - text: There's a new star in the Ladle, and it's exactly the color of our sun.
    truth: true
    speaker: a night-school teacher
    place: Landfall
  - text: The Receiver has already sold Tuesdays. We don't even have Tuesdays.
    truth: false
    speaker: a noodle seller
    place: Landfall
  - text: Somebody is still drawing polish for twelve mirrors.
    truth: true
    speaker: a stores clerk
    place: The Gantry
  - text: The Growers have a year's beans buried, and a gun made out of a grain elevator.
    truth: distorted
    speaker: a barge hand
    place: Beanfield
  - text: The directors never left. They're in a freezer on Rime, labeled as peas.
    truth: false
    speaker: an ice sawyer
    place: Coldstore
  - text: Noon at the Terraces is four minutes longer than it says on the meter.
    truth: true
    speaker: a pool attendant
    place: The Terraces
  - text: The astronomers have stopped complaining about the glare. It's unsettling.
    truth: true
    speaker: a supply pilot
    place: Farside Array
  - text: Number Seven winks. My cousin has been taking it down, and it's mostly recipes.
    truth: false
    speaker: a pump minder
  - text: You can buy a sunset in the Underlot, no questions asked. It's somebody's dawn, run backward.
    truth: distorted
    speaker: a bridegroom
    place: The Underlot
  - text: Lake Constance has fish in it. Nobody brought fish.
    truth: true
    speaker: a survey diver
    place: Lake Constance
  - text: The old Company dispatcher still reads the arrivals board every night, and lately she's been wearing her good jacket.
    truth: true
    speaker: a cleaner
    place: Berth Nineteen
  - text: Somebody has ordered forty thousand toothbrushes, and paid in small change.
    truth: true
    speaker: a wholesaler
    place: Landfall
  - text: The Creditors have had six of the mirrors weighed. You don't weigh a thing you mean to keep.
    truth: true
    speaker: a scrap dealer
    place: The Underlot
  - text: The aiming codes are the Receiver's birthday, and nobody has ever asked him when that is.
    truth: false
    speaker: a kite flier
  - text: The apple tree on Long Acre leans the wrong way. It knows about a light that we don't.
    truth: distorted
    speaker: a picker
    place: Beanfield
  - text: The Cutters are watering the water.
    truth: false
    speaker: a bartender
    place: Landfall
  - text: Tune to the old docking channel on the first of the month and you can hear a man swear.
    truth: true
    speaker: a radio hobbyist
    place: Corridor Forty
  - text: The lawn is painted. The real one died in the spring and they haven't been told.
    truth: distorted
    speaker: an under-gardener
    place: The Terraces
  - text: The meteor that hit Number Twelve was reported eleven minutes before it struck.
    truth: true
    speaker: a filing clerk
    place: Head Office
  - Anyone born in the Nine Days' Night can see in the dark, and won't say what.
