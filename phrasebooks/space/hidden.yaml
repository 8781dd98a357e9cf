# What is seen of a hidden outfit, in the lane's own terms.
hidden.actor.deed: |
  (tone=gain) {actor} paid cash {when} for a year's lease on a berth[ at {place}], and had the camera over it removed.
  (tone=gain) A boat with no beacon unloaded {@some} crates for {actor}[ at {place}] {when}. Business is evidently good.
  (tone=gain) Power use in a compartment rented by {actor} doubled {when}. The bill was paid the same hour.
  (tone=gain) {actor} bought {@dozens} plain suits[ at {place}] {when}. Last time it was ten.
  (tone=setback) {actor} left a rented compartment[ at {place}] in a hurry {when}, with the shredder still warm.
  (tone=setback) A berth booked by {actor} stood lit and empty all night[ at {place}] {when}. Whatever was due did not come.
  (tone=setback) Customs opened a crate meant for {actor} {when}. Nobody has come to ask for it.
  (!tone=gain|setback) {actor} asked the port office for old deck plans {when}, and left with about half of them.
