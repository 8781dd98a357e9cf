# yaml-language-server: $schema=../.hearsay/schemas/person.json
# Examples to replace with your own.

- { name: Imre Adeyemi, role: Commissioner, place: Gatehouse Station, pronouns: he }
- { name: Noor Halloran, role: Convenor, place: Coldwell, pronouns: she }
- name: Doctor Lin Sato
  role: Director
  place: The Glasshouse
  pronouns: she
  secrets:
    the-sleepers: She signed the order that left the first settlers asleep.
- { name: Osip Varga, role: dockmaster, place: Tether Market, pronouns: he }
