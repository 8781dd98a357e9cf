# yaml-language-server: $schema=../.hearsay/schemas/person.json
# Examples to replace with your own.

- { name: Imre Okonkwo, role: Portmaster, place: Gatehouse Station, pronouns: he }
- { name: Dagny Roe, role: Convenor, place: Coldharbor, pronouns: she }
- name: Sol Amari
  role: Director
  place: Glasshouse
  pronouns: they
  secrets:
    the-blight: The blight began in their own laboratory.
- { name: Auntie Voss, role: salvage dealer, place: Tether Market, pronouns: she }
