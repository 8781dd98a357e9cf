# The keys are explained in fantasy.yaml.
she: [Alicia, Angela, Carmen, Claire, Dana, Denise, Elena, Fatima, Grace, Irene, Joanne, Laura, Lucia, Maya, Monica, Naomi, Priya, Renee, Sofia, Teresa]
he: [Adrian, Andre, Carl, Daniel, Dominic, Eddie, Frank, Gabriel, Hassan, Ivan, Jerome, Kenji, Leon, Luis, Martin, Nathan, Omar, Paul, Raymond, Vincent]
families: [Abbott, Alvarez, Baptiste, Brennan, Calloway, Caruso, Chen, Delgado, Donnelly, Dvorak, Ellison, Farrow, Fontaine, Garza, Greer, Hale, Hoang, Iverson, Kaplan, Keane, Kowalski, Lombardi, Maddox, Mercer, Moreau, Nassar, Novak, Okoye, Ortega, Prescott, Quinlan, Rourke, Russo, Sandhu, Sloane, Tanaka, Vasquez, Volkov, Whitaker, Zielinski]
sites: [Alder, Ashland, Bayside, Belmont, Canal Street, Carver, Clayton, Crestview, Dorsey, Eastgate, Fairmount, Fulton, Garfield, Granite, Halsted, Harbor Point, Ironside, Kenmore, Lakeview, Linden, Madison, Northbank, Oakridge, Parkside, Quarry Hill, Redfield, Riverside, Southport, Union Square, Westfield]
signs: [East Side, Fifth Ward, Lower Harbor, Metro, North End, Old Town, South Shore, Tri-County, Uptown, Waterfront, West End, Ninth Street]
prizes:
  - ['{site} Terminal', container port, the customs shed]
  - ['{site} Yards', rail yard, the freight office]
  - ['The {site} Casino', casino, the counting room]
  - ['{site} Market', wholesale market, the loading docks]
  - ['{site} Towers', housing project, the courtyard]
  - ['The {site} Strip', nightlife district, the clubs]
factions:
  - kind: crime family
    nature: criminal
    names: ['The {family} Family', 'The {family} Organization', 'The {sign} Outfit']
    summaries: ['Takes a share of every truck that enters the city, and has for three generations.', 'Has spent ten years going legitimate, and has kept the guns.']
    roles: [boss, underboss]
    seat: ['The {site} Social Club', private club, the back room]
    assets: [a loan book, a judge on the payroll, a trucking firm]
    provides: muscle
    goals: [rig the city's building contracts, have the case against it thrown out]
  - kind: police task force
    nature: police
    names: ['The {sign} Task Force', 'The {site} Precinct', 'The {family} Commission']
    summaries: ['Has one year of funding left, and needs a conviction that makes the front page.', 'Gets results, and has stopped asking for warrants first.']
    roles: [captain, lead detective]
    seat: ['{site} Station', police station, the evidence room]
    assets: [wiretaps, informants, a tactical unit]
    provides: protection
    goals: [bring a racketeering case to trial, win citywide powers of search]
  - kind: property developer
    nature: trade
    names: ['The {family} Group', '{site} Capital', 'The {sign} Development Corporation']
    summaries: ['Buys whole blocks through shell companies, shortly before they burn.', 'Has borrowed against everything it owns for one project, which cannot be late.']
    roles: [chief executive, general counsel]
    seat: ['{site} Plaza', office tower, the top floor]
    assets: [lawyers, a line of foreign credit, private security]
    provides: money
    goals: [have the waterfront rezoned, win the stadium contract]
  - kind: political machine
    nature: realm
    names: ['The {sign} Committee', 'The {family} Machine', 'The {site} Caucus']
    summaries: ['Has not lost an election in thirty years, and knows where every vote lives.', 'Hands out the city jobs, and expects them to be paid for.']
    roles: [party chair, chief of staff]
    seat: ['{site} Hall', ward office, the records room]
    assets: [ward captains, the city payroll, a friendly newspaper]
    provides: permits
    goals: [redraw the voting districts, put its own candidate in the prosecutor's office]
  - kind: labor union
    nature: movement
    names: ['The {sign} Dockworkers', 'The {site} Transit Union', 'The {sign} Labor Council']
    summaries: ['Can stop the city in a morning, and has not forgotten the last time it had to.', 'Has new leaders, who have found out what the old ones did with the pensions.']
    roles: [president, chief organizer]
    seat: ['{site} Hiring Hall', union hall, the meeting room]
    assets: [a strike fund, picket lines, the pension fund]
    provides: labor
    goals: [win a citywide contract, stop the sale of the port]
  - kind: street gang
    nature: criminal
    names: ['The {sign} Kings', 'The {site} Crew', 'The {sign} Saints']
    summaries: ['Young, numerous, and tired of paying older men for their own corners.', 'Keeps the only order that its blocks have, and charges for it.']
    roles: [leader, enforcer]
    seat: ['{site} Courts', housing estate, the rooftops]
    assets: [lookouts, a cache of guns, stash houses]
    provides: contraband
    goals: [cut out its suppliers, bring the smaller crews under one name]
  - kind: residents' coalition
    nature: movement
    names: ['The {site} Tenants', 'The {sign} Coalition', 'The {sign} Alliance']
    summaries: ['Formed after a fire that the inspectors had been warned of six times.', 'Four thousand households that have agreed to stop paying on the same day.']
    roles: [chair, legal adviser]
    seat: ['The {site} Community Center', community center, the gymnasium]
    assets: [volunteers, a legal clinic, a file of leaked emails]
    provides: public support
    goals: [halt the evictions, force a public inquiry]
  - kind: church
    nature: faith
    names: ['The {sign} Tabernacle', 'The {family} Ministry', 'The {site} Fellowship']
    summaries: ['Fills nine thousand seats each Sunday, and tells them how to vote.', 'Runs the shelters that the city closed, and hears everything.']
    roles: [pastor, treasurer]
    seat: ['{site} Chapel', church, the shelter]
    assets: [a congregation, a radio station, shelters]
    provides: shelter
    goals: [have gambling banned, win charge of the city's schools]
  - kind: security contractor
    nature: army
    names: ['{family} Security', 'The {site} Defense Group', '{sign} Risk Management']
    summaries: ['Former soldiers who do for private clients what the police may not.', 'Guards half the city, and keeps copies of what its cameras see.']
    roles: [director, head of operations]
    seat: ['The {site} Compound', training compound, the armory]
    assets: [armored vans, a camera network, veterans]
    provides: surveillance
    goals: [win the contract to police the port, have an inquiry into its conduct closed]
