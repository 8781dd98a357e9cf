# The wire, its readers, and the stock nouns that any story can borrow.
strangers.party: the crew
paper.title: The {title} Wire

replace:
  paper.dateline: '{month}, Year {year}'
  hook.kicker: Crew wanted

# Someone to quote. Each is one person, and begins with an article.
folk: |
  a cargo handler
  a tug pilot
  a hull welder
  a galley cook
  a customs clerk
  a suit patcher
  a lock operator
  a noodle seller
  a fuel pumper
  a retired purser
  a duct cleaner
  a night dispatcher
  a crane driver
  a dock medic
  a bartender
  a scrap dealer
  an ice hauler
  an air plant mechanic
  a laundry hand
  a bunkhouse keeper
  a shuttle conductor
  a radio operator
  a greenhouse picker
  a tally clerk
  an apprentice fitter
  a pawnbroker
  a meter reader
  a deckhand between ships
  a barber
  a mail sorter
  an old prospector
  a pipe fitter
gossip.teller: '{@folk}'

# Goods, always plural or mass, so that they follow "of".
cargo: <air filters|pump seals|coffee|welding rod|seed stock|suit liners|battery cells|copper wire|dried noodles|hull plate|bearings|canned fish>
# A time of day.
hour: <at shift change|on the night shift|an hour before the first bell|in the middle of the meal break|at the tail of second shift|just after the last bell>
some: <six|seven|nine|eleven|twelve|fourteen>
dozens: <thirty|forty|fifty|sixty|eighty>
few: <three|four|five>
craft: <a tug|a freighter|an ore barge|a tanker|a cargo shuttle|a mail boat>
