# yaml-language-server: $schema=../.hearsay/schemas/person.json
# Examples to replace with your own.

- { name: Doctor Amos Thrale, role: Chairman, place: The Infirmary, pronouns: he }
- { name: Martha Kell, role: Secretary, place: Cinder Row, pronouns: she }
- name: Lady Honor Vessey
  role: Dowager
  place: Vessey Hall
  pronouns: she
  secrets:
    the-water: She knew which well was foul, and had only her own household warned.
- { name: Josiah Crewe, role: sexton, place: Rag Fair, pronouns: he }
