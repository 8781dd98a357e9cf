strangers.party: the crew
paper.title: The {title} Wire

replace:
  date.due: ['(one-day) {month}', '(!one-day) {month} {day.digits}']
  paper.dateline: '{month}, Year {year}'

# Someone to quote. Each is one person, and begins with an article.
folk: |
  a cargo handler
  a tug pilot
  a hull welder
  a customs clerk
  a lock operator
  a dispatcher
  a dock medic
  a bartender
  a scrap dealer
  an air plant mechanic
  a radio operator
  a courier
  a security guard
  a quartermaster
  a shuttle pilot
  a technician

births:
  # name; one or many; kind; the title of its leader; summary
  factions: |
    The Longshore Union; one; trade union; Steward; Nothing leaves a ship without it.
    The Third Shift; one; workers' committee; Convener; Keeps the machines running, and wants a say.
    Magpie Salvage; one; salvage firm; Owner; First to every wreck.
    The Clean Air League; one; protest movement; Secretary; Has had the filters tested.
    The Blackout Runners; many; smuggling ring; Skipper; Fly without lights or beacons.
    The Unlisted; many; refugee movement; Eldest; Born aboard, and on no manifest.
    The Chapel of the Long Burn; one; sect; Chaplain; Offers a purpose to those who will never go home.
    Hardpoint Security; one; mercenary company; Commander; Sells protection.
    The Ration Board; one; emergency authority; Comptroller; Appointed itself, and holds the keys to the stores.
    The Free Pilots' Hall; one; guild; Senior Pilot; Knows the approaches, and no longer shares them.
    The Back Pay Brigade; one; militia; Sergeant; Discharged soldiers who kept their weapons.
    Tessaly Freight; one; shipping line; Director; Underbids everyone.
    Meridian Credit; one; bank; Manager; Holds the note on half the ships in port.
    The Second Wave; one; settlers' movement; Delegate; Was promised land, and given a waiting list.
    The Home Rule Caucus; one; political party; Chair; Will not be governed from a distance.
    The Cold Hand; one; crime syndicate; Boss; Collects debts that no court would enforce.
  # name; pronouns
  people: |
    Ada Okonkwo-Reyes; she
    Bao Ekstrom; he
    Carmen Achebe; she
    Dov Ferrante; he
    Esi Kowalczyk; she
    Farid Oyelaran; he
    Greta Sandoval; she
    Hollis Tan; they
    Imelda Voss; she
    Joaquim Petrov; he
    Kiran Doyle; they
    Lupe Haraldsen; she
    Mateo Falade; he
    Noor Gallagher; she
    Otis Wakahisa; he
    Priya Castellan; she
    Quentin Dube; he
    Rosa Thibodeaux; she
    Sunil Brandvold; he
    Tamsin Ortega; she
    Ulises Pak; he
    Vera Nwosu; she
    Wynn Kaminski; they
    Xiu Rourke; she
    Yusuf Delacroix; he
    Zofia Amankwah; she
    Amos Quiroga; he
    Bettina Rao; she
    Cal Ishikawa; he
    Dagny Suleiman; she
  # Each follows "means to".
  goals: |
    own the air plant outright
    win a seat on the port authority
    control the fuel supply
    reopen a closed route
    build a shipyard
    write the next charter
    break the freight monopoly
    take over customs
