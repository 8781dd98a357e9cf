strangers.party: the crew
paper.title: The {title} Ledger

replace:
  date.due: ['(one-day) {month}', '(!one-day) {month} {day.digits}']
  paper.dateline: '{month} {year}'

# Someone to quote. Each is one person, and begins with an article.
folk: |
  a cab driver
  a bartender
  a night nurse
  a court clerk
  a delivery driver
  a doorman
  a bail bondsman
  a mechanic
  a retired cop
  a waitress
  a security guard
  a barber
  a paralegal
  a shop owner
  a reporter
  a bookmaker

births:
  # name; one or many; kind; the title of its leader; summary
  factions: |
    The Eastside Kings; many; street gang; Boss; Young, armed and tired of waiting.
    The Tenants' Alliance; one; protest movement; Organizer; Has stopped paying rent.
    Halcyon Holdings; one; property company; Chief Executive; Buys whole blocks through other names.
    The Joint Task Force; one; police task force; Commander; Answers to nobody local.
    The Varga Organization; one; crime syndicate; Boss; Out-of-town money looking for a home.
    The Iron Saints; many; motorcycle gang; President; Move anything, for a cut.
    The Reform Coalition; one; political campaign; Chair; Promises to clean house.
    Blackline Security; one; security firm; Director; Former officers, for hire.
    The Neighborhood Watch; one; vigilante group; Captain; Has stopped calling the police.
    The New Covenant Church; one; church; Pastor; Can fill a street or a ballot box.
    The Drivers' Union; one; labor union; President; Can stop every truck in the city.
    The Night Market; one; smuggling ring; Broker; Sells what fell off the trucks.
    Crestline Capital; one; investment firm; Managing Partner; Lends to those whom the banks refuse.
    The Northgate Crew; one; gang; Boss; Professionals who used to work for others.
    The Open Record; one; activist network; Editor; Publishes what it is sent.
    The Castellan Group; one; lobbying firm; Senior Partner; Knows what every vote costs.
  # name; pronouns
  people: |
    Alma Reyes; she
    Victor Sokol; he
    Denise Carter; she
    Ray Delgado; he
    Mina Cho; she
    Curtis Boyd; he
    Lena Marchetti; she
    Omar Haddad; he
    Joyce Whitlock; she
    Danny Keane; he
    Robin Achebe; they
    Carla Novak; she
    Eddie Tran; he
    Nadia Petrov; she
    Leon Fontaine; he
    Rita Kaplan; she
    Marcus Bell; he
    Sam Ibarra; they
    Gloria Mensah; she
    Pete Lindgren; he
    Anita Rao; she
    Hector Salas; he
    Bernadette Doyle; she
    Isaac Stern; he
    Yvonne Baptiste; she
    Terrence Oakes; he
    Alex Duarte; they
    Simone Laurent; she
    Walter Pruitt; he
    Farah Malik; she
  # Each follows "means to".
  goals: |
    win a seat on the city council
    control the building contracts
    run the waterfront
    force a public inquiry
    own a bank
    put a friend in the prosecutor's office
    stop the redevelopment
    corner the supply
