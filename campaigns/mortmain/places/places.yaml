- name: The Upper Town
  kind: district
  protected: true
  summary: Fine houses, kept aired for owners who will not be needing them.
- name: The Lower Town
  kind: district
  protected: true
  summary: Where the living are kept.
- name: The Outparish
  kind: district
  protected: true
  summary: Everything from which the knocking cannot be heard, or could not until lately.

- name: The Guildhall
  kind: town hall
  in: The Upper Town
  at: [46, 38]
  summary: One story above ground and four below.
  features: [the council crypt, the Mayor's shelf, the stopped clock]
- name: Crake Square
  kind: square
  in: The Upper Town
  at: [34, 30]
  summary: Twenty mansions under dust sheets. The heirs may look round on Thursdays.
  features: [the Alderman's statue, the last oil lamps]
- name: The Expectancy
  kind: club house
  in: The Upper Town
  at: [26, 44]
  summary: Has the best view of the cemetery, and a telescope.
  features: [the bow window, the betting book]
- name: The Lower Gallery
  kind: cavern
  in: The Necropolis
  secret: true
  summary: Warm, dry and recently swept. The undersides of all the coffins show in the roof.

- name: Crape Street
  kind: shopping street
  in: The Lower Town
  at: [50, 54]
  summary: Sells black in thirty shades. Nobody here has ever come out of mourning, there being no natural point.
  features: [the jet workshops, the wreath market]
- name: Probate Passage
  kind: alley
  in: The Lower Town
  at: [40, 60]
  protected: true
  summary: The firm's premises, over a wig maker's. Father is in the back office.
  features: [the deed boxes, the senior partner's cupboard]
- name: Spade Court
  kind: yard
  in: The Lower Town
  at: [66, 50]
  summary: The only street in town with good vegetables.
  features: [the key room, the Six Feet tavern]
- name: The Fever Hospital
  kind: hospital
  in: The Lower Town
  at: [58, 70]
  summary: Patients are asked on admission how they will be voting.
  features: [the dissecting room, the lime store]
- name: The Parish Pump
  kind: well
  in: The Lower Town
  at: [46, 72]
  summary: Directly downhill of the best families, and said to have a good deal of body.
  features: [the chained handle, the Committee's placard]
- name: The Liberties
  kind: slum
  in: The Lower Town
  at: [32, 80]
  summary: Belongs to a man who died in 1771 and was deaf. Anything goes.
  features: [the steam laundry, the coal wharf]

- name: Ebenezer Hill
  kind: chapel
  in: The Outparish
  at: [12, 64]
  summary: Built on solid granite, after inquiries.
  features: [the tin tabernacle, the unfinished chimney]
- name: Railhead
  kind: camp
  in: The Outparish
  at: [86, 24]
  summary: Two rails, ending in the air, pointed at the Mayor's mother.
  features: [the navvies' huts, the trial boring]
- name: Gibbet Moor
  kind: moor
  in: The Outparish
  at: [84, 60]
  summary: Those hanged here had no property, and knock only out of interest.
  features: [the gibbet, the surveyors' flags]
