# Stories for a thin page. Nothing in them changes the world.
quiet.running.angles:
  claims:
    headline: |
      Insurer Still Studying Claim by {loser}
      {loser Waits|Wait} on the Adjuster
    deed: |
      The claim filed by {loser} after {event} came back {when} with {@dozens} questions.
      An adjuster arrived {when} to look into {event} for the insurers of {loser}, and has taken a room by the month.
    detail: |
      The policy appears to cover everything but what happened.
      {loser.leader} has been asked to draw a diagram.
  drink:
    headline: |
      Bar Names a Drink for {loser}
      {winner} and {loser}, Now on the Menu
    deed: |
      A dockside bar has named a drink after {event}. It is ordered by friends of {winner}, and sent over to anyone from {loser}.
    detail: |
      The management accepts no liability.
      It is said to be worse the second time.
  record:
    headline: |
      {loser} Set to Music
      A Hit at the Expense of {loser}
    deed: |
      A recording about {event}, set to a dance beat, is the most requested number of {month}. {loser has|have} asked for royalties.
    detail: |
      It plays in the elevators.
  inquiry:
    headline: |
      Inquiry Into {actor} and {target} Adjourns
      No Report Yet on {actor} and {target}
    deed: |
      (clash) The port inquiry into {event} met {when}, heard {actor} and {target} disagree about the date, and adjourned.
      (clash) Witnesses to {event} were called {when}. All {@some} had been looking at a gauge at the time.
    detail: |
      Findings are expected in {@few} years.
      The panel is paid by the day.
  distance:
    headline: |
      {actor} and {target} Keep Separation
      Radio Silence Between {actor} and {target}
    deed: |
      (clash) Since {event} {event.when}, traffic control has been berthing {actor} and {target} at opposite ends of the dock.
      (clash) Crews of {actor} and {target} have not shared an elevator since {event} {event.when}.
    detail: |
      It adds {@some} minutes to everybody's day.
      The canteen has painted a line.
  signs:
    headline: |
      New Signs Go Up at {prize}
      {prize} Settles In Under {prize.holder}
    deed: |
      The last of the old signs came down at {prize} {when}, following {event}. Mail for {prize.holder} is still being returned as unknown.
    detail: |
      The leak in the main corridor has been kept on.
  figures:
    headline: |
      {actor} Still Getting Calls
      Follow-Up: {actor}
    deed: |
      (!clash, actor.known) {actor} put out a report {when} on {event}. It is {@dozens} pages long, and says less than the wire did.
      (!clash, actor.known) So many people have called {actor} about {event} that there is now a recording.
    detail: |
      Further questions should be put in writing, and kept.
      Crews just in from the long run are hearing it as fresh news.
quiet.remains:
  headline: |
    Effects of {fallen} Go by the Kilo
    Freight Still Arriving for {fallen}
    Last Lots of {fallen}
  deed: |
    The fittings of {fallen} were auctioned by weight {when}, closing the file on {event}.
    A freighter docked {when} with {@some} tons of {@cargo} for {fallen}, ordered long before {event}.
    Former hands of {fallen} met in a bar {when} to go over {event} again.
  detail: |
    Nobody could be found to sign for anything.
    Somebody has kept the sign, and will not say why.
quiet.faction.angles:
  course:
    headline: |
      {faction Holds|Hold} Course
      No Change of Heading for {faction}
    deed: |
      {faction} filed nothing but routine traffic in {month}. The stated aim is still to {faction.goal}.
    detail: |
      Power use on the night shift is up, for an outfit doing nothing.
      {faction.leader} says that there will be an announcement when there is one.
  order:
    headline: |
      {faction} Still on Back Order
      {faction Meets|Meet} Every Ship
    deed: |
      A buyer for {faction} met every ship that docked in {month}, asking after {faction.want}.
    detail: |
      Pursers have started shaking their heads from the top of the ramp.
  inventory:
    headline: |
      {faction Counts|Count} the Stores
      Inventory Surprises {faction}
    deed: |
      {faction} took inventory in {month}, and came out over by one <shuttle|piano|airlock|employee>.
    detail: |
      The count will be repeated until it agrees.
      No other business was reported.
  container:
    headline: |
      Inventory Surprises {faction}
    deed: |
      {faction} opened a container {when} that had been holding up a shelf for {@some} years. It was the shelving.
    detail: |
      No other business was reported.
  safety:
    headline: |
      {faction Resets|Reset} the Sign
      Safety Record Ends for {faction}
    deed: |
      {faction} reached {@dozens} days without an accident {when}. A fitter fell off the ladder while changing the sign.
    detail: |
      The sign has been lowered.
      The cake was eaten anyway.
  drill:
    headline: |
      {faction Holds|Hold} a Drill
      All Hands Accounted For by {faction}
    deed: |
      {faction} held a lifeboat drill[ at {faction.seat}] {when}. One boat was found to contain a still.
    detail: |
      That boat filled first.
      {faction.leader} has ordered it removed, to the office.
  service:
    headline: |
      Long Service Marked by {faction}
      {faction Gives|Give} Out a Watch
    deed: |
      {faction} honored a <pump tender|filing clerk|crane driver> {when} for forty years of service, with a watch set to a planet that she has never seen.
    detail: |
      The ceremony was deducted from her break.
      Asked what had changed most, she said the soup.
  cat:
    headline: |
      Cat Promoted by {faction}
      {faction Stands|Stand} By a Payroll Error
    deed: |
      A cat entered on the roster of {faction} by mistake reached senior grade {when}, on attendance.
    detail: |
      It now rates a larger cabin than the person who feeds it.
      No complaint has been received about its work.
  thrift:
    headline: |
      {faction Turns|Turn} Down the Heat
      Every Other Bulb for {faction}
    deed: |
      (faction.weak) {faction} took out every other light bulb in {month}, and asked staff to bring a sweater.
    detail: |
      A memo on saving paper has been passed from hand to hand.
  paint:
    headline: |
      {faction Repaints|Repaint}
      New Gray for {faction}
    deed: |
      (!faction.weak) {faction} repainted {faction.their} corridors in {month}, after a staff vote. The old color was gray, and the new one is called Harbor Mist.
    detail: |
      The painters had to mark where they had got to.
  coffee:
    headline: |
      {faction Looks|Look} Into the Coffee
      {faction Posts|Post} a Notice
    deed: |
      {faction} opened an internal inquiry {when} into who has been taking the last of the coffee and not starting more.
    detail: |
      Door logs have been pulled.
      (faction.strong) It has a larger budget than some outfits.
quiet.local.angles:
  wrench:
    headline: |
      Wrench Due Back[ at {place}]
      Notice to Pilots for {month}
    deed: |
      A wrench dropped by a hull crew[ at {place}] {@some} years ago came around again {when}, on time.
    detail: |
      Its owner went out to wave.
      It is now in the printed tables.
  tomato:
    headline: |
      Tomato Ripens[ at {place}]
      Big Crowd for a Tomato in {month}
    deed: |
      A tomato grown in a bunk locker[ at {place}] ripened {when}. Viewing is by appointment.
    detail: |
      The grower has turned down a month's wages for it.
  noise:
    headline: |
      Hum Stops[ at {place}]
      A Sleepless {month}
    deed: |
      Mechanics[ at {place}] finally traced and fixed a hum {when}. Nobody has slept since.
    detail: |
      A petition to have it put back has {@dozens} names.
  mail:
    headline: |
      Late Mail Arrives[ at {place}]
      Mail Sack Turns Up in {month}
    deed: |
      A mail sack missing for {@some} years was found behind a panel[ at {place}] {when}, and delivered.
    detail: |
      It held two proposals of marriage, both to the same welder.
      Postage has gone up since, and the difference is being collected.
  prices:
    headline: |
      Dock Prices for {month}
    deed: |
      Water closed {month} <steady|up two|down one>[ at {place}], and air unchanged. There is a glut of {@cargo}, and no <onions|socks|solder> at any price.
    detail: |
      Coffee is quoted on request, to those sitting down.
  elevator:
    headline: |
      Elevator Update[ From {place}]
      Part Arrives in {month}
    deed: |
      The part for the number two elevator[ at {place}] arrived {when}, after {@few} years. It is for the number one.
    detail: |
      Number one is expected to need it eventually.
  birth:
    headline: |
      Born in Transit[ to {place}]
      One More Off Than On in {month}
    deed: |
      A shuttle docked[ at {place}] {when} with one more passenger than it left with. Both are doing well.
    detail: |
      The line has waived the fare, and customs has asked for a declaration.
  league:
    headline: |
      Loaders Take the Cup[ at {place}]
      Dock League Results for {month}
    deed: |
      The loaders beat the pipe fitters <three|four|five> to two in the dock league final[ at {place}] {when}. The ball has not been recovered.
    detail: |
      A protest about the position of the ceiling was dismissed.
  rain:
    headline: |
      Rain Reported[ at {place}]
      Weather for {month}
    deed: |
      A stuck humidifier made it rain for {@some} minutes in a freight corridor[ at {place}] {when}.
    detail: |
      Children were let out of school to see it. Some of the older hands had to sit down.
  chicken:
    headline: |
      Hen Loose in the Ducts[ at {place}]
      Eggs a Mystery in {month}
    deed: |
      A hen that got out of quarantine[ at {place}] early in {month} is still in the ducts. Eggs have turned up on {@few} decks.
    detail: |
      Maintenance says that it is doing all it can, and has been seen with toast.
  machine:
    headline: |
      Machine Pays Out[ at {place}]
      Free Soup in {month}
    deed: |
      A vending machine[ at {place}] gave out free soup for {@few} hours {when}, for the first time in its service.
    detail: |
      Some who had been kicking it for years have apologized.
  clock:
    headline: |
      Shift Bell Found Slow[ at {place}]
      {month} Ran Long
    deed: |
      The quitting bell[ at {place}] was found {when} to have been ringing {@few} minutes late since it was installed.
    detail: |
      The starting bell is accurate. A back pay claim is being drawn up.
  feature:
    headline: |
      Inspection Due at {place}
    deed: |
      The yearly inspection of {place.feature.the} was carried out at {place} {when}, from the doorway.
    detail: |
      The sticker has been renewed.
      A copy of the report went to {place.holder}, and was last year's.
  lost:
    headline: |
      Lost Property[ at {place}]
      Unclaimed in {month}
    deed: |
      The lost property office[ at {place}] is holding {@dozens} left gloves, an urn and {@craft}.
    detail: |
      Claimants will be asked to describe the item.
holiday:
  headline: |
    {holiday} at {place}
    Docks Close for {holiday}
    {holiday}, Year {year}
    Short Shifts for {holiday}
    {faction Marks|Mark} {holiday}
    {holiday} Passes Without a Leak
  deed: |
    {holiday} was observed with skeleton crews on the pumps.
    Freight stood still for {holiday}.
    {holiday} came around, and ships too far out to dock kept it by radio.
    The shift bells were switched off for {holiday}.
    Work stopped for {holiday}, except for those on double time.
  detail: |
    The air plant reports a heavy night.
    Dock police made {@some} arrests, and let them go in time for first bell.
    {faction} paid for the extra lighting, and put up a sign to say so.
    Those who drew the watch had a plate sent up.
    Residents are reminded that streamers get into the filters.
    Old hands say that it was better when there was less of everything.
