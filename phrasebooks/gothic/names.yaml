strangers.party: the inquiry agents
paper.title: The {title} Intelligencer

# Someone to quote. Each is one person, and begins with an article.
folk: |
  a lamplighter
  a cabman
  a laundress
  a night nurse
  a pawnbroker
  a governess
  a druggist
  a parlormaid
  a retired constable
  a landlady
  a law copyist
  a night porter
  a postman
  a midwife
  a locksmith
  a verger

births:
  # name; one or many; kind; the title of its leader; summary
  factions: |
    The Provident Burial Club; one; friendly society; Secretary; Takes a penny a week, and knows who is failing.
    The Lamp Union; one; trade union; Foreman; Decides which streets shall be dark.
    The Psychical Society; one; learned society; President; Puts questions to the dead.
    The Vigilance Association; one; citizens' watch; Captain; Householders who have begun to go out at night.
    The Brethren of the Shut Door; many; sect; Elder; Believe that something is outside.
    The Anatomical Club; one; secret society; Demonstrator; Pays well for subjects, and asks nothing.
    The Ashgrove Trustees; many; board of trustees; Chairman; Manage a great estate for an heir whom nobody sees.
    The Watching Sisters; many; nursing order; Matron; Attend every deathbed.
    The Consolidated Gas Company; one; company; Superintendent; Has a pipe into every house.
    The Mesmeric Institute; one; college; Professor; Has a hold on its patients.
    The Ninth Volunteers; many; veterans' company; Major; Came back from a campaign of which there is no record.
    The Harrowgate Cousins; many; family; Grandmother; An old family that keeps to itself.
    The Temperance Crusade; one; mission; Missioner; Means to cleanse the town.
    The Mutual Loan Office; one; bank; Governor; Lends on securities that other banks refuse.
    The Veiled Widows; many; sisterhood; Dowager; Share one grievance.
    The Private Inquiry Bureau; one; detective agency; Principal; Keeps a file on everyone.
  # name; pronouns
  people: |
    Adelaide Marchbank; she
    Ambrose Teale; he
    Augusta Pell; she
    Bartholomew Yelland; he
    Beatrix Onslow; she
    Caleb Winnow; he
    Clemency Rudge; she
    Cornelius Abara; he
    Dorcas Finch; she
    Ebenezer Lisle; he
    Edith Sarkar; she
    Elias Mordaunt; he
    Eudora Blackett; she
    Ezra Coldwell; he
    Florence Achterberg; she
    Gideon Prewitt; he
    Harriet Voyle; she
    Horace Dimmock; he
    Ida Rosenthal; she
    Ignatius Loame; he
    Jemima Strake; she
    Jasper Okell; he
    Leonora Quill; she
    Lucian Ferreira; he
    Mabel Thrale; she
    Matthias Orme; he
    Mercy Adeyemi; she
    Nathaniel Gaunt; he
    Octavia Wray; she
    Obadiah Fenn; he
  # Each follows "means to".
  goals: |
    control the coroner's office
    overturn an old will
    place a servant in every great house
    close the asylum
    control the supply of laudanum
    have the east wing unsealed
    keep a certain name out of the newspapers
    reopen an inquest
