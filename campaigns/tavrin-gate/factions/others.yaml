# The turn files name each of these, so each is protected: it can lose much, but cannot fall.

- name: The Gate Guard
  aliases: [the Guard]
  kind: garrison
  plural: false
  summary: Two hundred men who obeyed an order. Few will now take the night watch at the gate.
  leader: Rea Tscharner
  seat: The Barracks
  holds: [The Barracks, The Refuge]
  protected: true
  color: '#27496d'
  emblem: { field: chevron, charge: sword }
  goals: [arrest Flurin Cathomas, take Goat Stair]
  assets: [the wall guns, the mountain patrol]
  wants: [salt]
  attitudes: { The Council of Twelve: friendly, The Night Road: hostile }
  intrigue: { presence: 3, power: 4 }
  reputation: { force: 3, party: 10 }

- name: House Planta
  kind: merchant house
  summary: Brings in two loaves of every three that Tavrin eats, and holds the Council's notes.
  leader: Domenic Planta
  seat: The Corn Market
  holds: [The Corn Market, The Granary, Lower Mills]
  protected: true
  color: '#9a4a16'
  emblem: { field: band, charge: sun }
  goals: [take the Salt Works, take Mule Yard]
  assets: [the grain contracts, the Council's debts]
  wants: [salt, haulage]
  provides: [grain]
  attitudes: { The Council of Twelve: friendly, The Upper Communes: hostile }
  intrigue: { presence: 4, power: 3 }
  reputation: { cunning: 2, wealth: 4, party: 8 }

- name: The Upper Communes
  aliases: [the Communes]
  kind: league of villages
  nature: movement
  summary: Gave half the levy and had no vote on it. They have paid no tax since.
  leader: Mengia Pally
  seat: Surrein
  holds: [Surrein, Plaun, The High Pastures]
  protected: true
  color: '#3b5d35'
  emblem: { field: peak, charge: leaf }
  goals: [take the Salt Works, take Lower Mills]
  assets: [the timber slides, three hundred hunting bows]
  wants: [salt, grain]
  provides: [timber]
  attitudes: { House Planta: hostile, The Grey Wives: friendly }
  intrigue: { presence: 3, power: 3 }
  reputation: { force: 2, wealth: -1 }

- name: The Carriers' Guild
  aliases: [the Carriers]
  kind: muleteers' guild
  summary: Everything that crosses the pass goes on their mules, and a third of the fee goes in tolls.
  leader: Placi Venzin
  seat: Mule Yard
  holds: [Mule Yard]
  protected: true
  emblem: { field: halved, charge: wheel }
  goals: [take the Toll Bridge]
  assets: [four hundred mules, the snow poles]
  wants: [safe conduct]
  provides: [haulage]
  attitudes: { House Planta: hostile, The Night Road: hostile }
  intrigue: { presence: 3, power: 2 }

- name: The Hospice of St. Orsa
  aliases: [the Hospice]
  kind: religious order
  summary: Vowed to turn no traveler away. That night its sisters were inside the wall.
  leader: Mother Onna
  seat: St. Orsa's
  holds: [St. Orsa's, The Cairn]
  protected: true
  color: '#5d3470'
  emblem: { field: cross, charge: flame }
  goals: [{ name: build a hospital outside the wall, clock: 8 }]
  assets: [the parish registers, the fever ward]
  wants: [timber]
  provides: [nursing]
  attitudes: { The Grey Wives: friendly }
  intrigue: { presence: 3, power: 1 }
  reputation: { force: -2, wealth: 1, party: 12 }

- name: The Night Road
  kind: smugglers
  plural: false
  summary: Knows the one way over the mountain that does not pass the gate.
  leader: Flurin Cathomas
  seat: Goat Stair
  holds: [Goat Stair]
  protected: true
  color: '#2b2620'
  emblem: { field: sash, charge: moon }
  goals: [take the Toll Bridge]
  assets: [the rope ladders, a friend in the toll office]
  provides: [salt]
  attitudes: { The Gate Guard: hostile }
  intrigue: { presence: 2, power: 2 }
  reputation: { cunning: 3, party: 7 }
  secrets:
    the-passengers: Last autumn it brought forty-four men in by Goat Stair, and took no fee.
