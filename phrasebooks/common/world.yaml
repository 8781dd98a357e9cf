# What happens on the GM's word. Where the GM gives a text, it is printed in place of the deed.
world:
  weight: 3
  tone: other
  stakes: '-'
world.deed:
  for:
    tone: favor
    headline: '{party Aids|Aid} {target}'
    deed: '{party} did {target} a service[ {place.at}] {when}.'
  against:
    tone: offense
    headline: '{party Crosses|Cross} {target}'
    deed: '{party} struck a blow against {target}[ {place.at}] {when}.'
  both:
    tone: offense
    headline: '{party Sides|Side} With {others} Against {target}'
    deed: '{party} helped {others} against {target}[ {place.at}] {when}.'
world.adjust:
  up:
    tone: gain
    headline: '{actor Grows|Grow} Stronger'
    deed: '{actor} grew stronger {when}.'
  down:
    tone: setback
    headline: A Blow to {actor}
    deed: '{actor was|were} weakened {when}.'
world.attitude:
  hostile:
    tone: quarrel
    headline: '{actor Turns|Turn} Against {target}'
    deed: '{actor} turned against {target} {when}.'
  neutral:
    headline: '{actor Steps|Step} Back From {target}'
    deed: '{actor} ceased to take a side for or against {target} {when}.'
  friendly:
    tone: accord
    headline: '{actor Warms|Warm} to {target}'
    deed: '{actor} declared friendship for {target} {when}.'
world.holding:
  taken:
    tone: win
    headline: '{place} Passes to {actor}'
    deed: '{actor} gained {@won-place} from {target} {when}.'
    follow: '{prize} passed from {target} to {actor}.'
  claimed:
    tone: gain
    headline: '{actor Takes|Take} {place}'
    deed: |
      * {actor} took possession of {prize} {when}.
      {actor} moved into {place} {when}.
  abandoned:
    tone: setback
    headline: '{actor Gives|Give} Up {place}'
    deed: ['* {actor} gave up {prize} {when}.', '{actor} left {place} {when}.']
  party-gains:
    headline: '{party Takes|Take} {place}'
    deed: ['* {party} took {prize}[ from {former}] {when}.', '{party} came into {place} {when}.']
  party-loses:
    headline: '{party Gives|Give} Up {place}'
    deed: ['* {party} gave up {prize} {when}.', '{party} left {place} {when}.']
world.place.changed:
  weight: 5
  headline: '{place} {subject}'
  deed: 'Reports {when} described {place} as {subject}.'
  follow: It has left {place} {subject}.
world.seat.moved:
  headline: '{actor Moves|Move} to {place}'
  deed: '{actor} made {place} {@its actor} seat {when}.'
  follow: '{actor is|are} now run from {place}.'
world.status:
  fallen:
    tone: setback
    headline: The End of {actor}
    deed: ['* {fallen} came to an end {when}.', '{actor} came to an end {when}.']
  veiled:
    tone: other
    weight: 2.5
    headline: '{actor Withdraws|Withdraw}'
    deed: '{actor} withdrew from public affairs {when}.'
  active:
    tone: gain
    weight: 4.5
    headline: '{actor Returns|Return}'
    deed: '{actor} returned to public affairs {when}.'
world.leader:
  weight: 5
  headline: '{person} Takes Over {actor}'
  deed: '{person} took over the leadership of {actor} {when}.'
  follow: ['* (person.told) -', '{person} now leads {actor}.']
world.person:
  weight: 6
  dead:
    weight: 8
    headline: '{person} Is Dead'
    deed: '{@who person} died[ {place.at}] {when}.'
    follow: '{person} is dead.'
  missing:
    headline: '{person} Is Missing'
    deed: '{@who person} went missing[ {place.at}] {when}.'
    follow: '{person} is missing.'
  captive:
    headline: '{person} Taken Prisoner'
    deed: '{@who person} was taken prisoner[ by {person.captor}] {when}.'
  wounded:
    headline: '{person} Badly Hurt'
    deed: '{@who person} was badly hurt[ {place.at}] {when}.'
  deposed:
    headline: '{person} Deposed'
    deed: '{person} was driven from power {when}.'
  retired:
    headline: '{person} Steps Down'
    deed: '{@who person} stepped down {when}.'
  active:
    headline: '{person} Is Back'
    deed: '{person} came back {when}.'
  joins:
    weight: 3
    headline: '{person} Joins {target}'
    deed: '{person} joined {target} {when}.'
  leaves:
    weight: 3
    headline: '{person} Leaves {target}'
    deed: '{person} left {target} {when}.'
  moves:
    weight: 2
    headline: '{person} Moves to {place}'
    deed: '{person} moved to {place} {when}.'
  role:
    weight: 3
    headline: A New Post for {person}
    deed: ['* {person} became {person.role} {when}.', '{person} took up a new post {when}.']
world.enter.faction:
  tone: gain
  weight: 5
  headline: '{actor Arrives|Arrive}'
  deed: '{actor} came on the scene[ {place.at}] {when}.'

# The party's dealings.
reputation:
  weight: 2.5
  tone: other
  stakes: '-'
reputation.ask:
  headline: '{target Refuses|Refuse} {party}'
  rebuffed.deed: '{party} went to {target} for {subject} {when}, and {party:was|were} turned away unheard.'
  refused.deed: '{target} heard {party} out {when}, and refused the request for {subject}.'
  granted: &grants
    tone: favor
    headline: '{target Backs|Back} {party}'
    deed: '{target} granted {party''s} request for {subject} {when}.'
  spent: *grants
  fumbled:
    tone: offense
    weight: 4.5
    headline: '{party Offends|Offend} {target}'
    deed: '{party} asked {target} for {subject} {when}, and gave deep offense.'
reputation.mission.done:
  tone: favor
  headline: '{party Delivers|Deliver} for {target}'
  deed: '{party} completed a mission for {target} {when}.'
reputation.goods.delivered:
  tone: favor
  headline: '{party Supplies|Supply} {target}'
  deed: '{party} brought {subject} to {target} {when}.'
reputation.renounce.renounced:
  tone: offense
  weight: 6
  headline: '{party Breaks|Break} With {target}'
  deed: '{party} publicly broke with {target} {when}.'
