# yaml-language-server: $schema=../.hearsay/schemas/person.json
# Examples to replace with your own.

- { name: Denise Okoro, role: Captain, place: The Customs House, pronouns: she }
- { name: Victor Carbone, role: Boss, place: Alder Street, pronouns: he }
- name: Joan Pruitt
  role: President
  place: Union Hall
  pronouns: she
  secrets:
    the-loan: She has lent the pension fund to a company that she cannot trace.
- { name: Eddie Tran, role: bartender, place: The Freight Yards, pronouns: he }
