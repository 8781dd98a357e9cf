births:
  # name; one or many; kind; the title of its leader; summary
  factions: |
    The Provident Burial Club; one; friendly society; Secretary; Takes a penny a week, and has lately begun to name the day.
    The Lamp Union; one; trade union; Foreman; Decides which streets shall be dark.
    The Ladies of the Linen Fund; many; charity; Patroness; Are admitted to every sickroom, and are often the last to leave.
    The Nightmen; many; carters; Ganger; Take away what the town has finished with, and go through it.
    The Psychical Society; one; learned society; President; Acts for clients who cannot appear in daylight.
    The Vigilance Association; one; citizens’ watch; Captain; Householders who sit up, and have started going out.
    The Brethren of the Shut Door; many; sect; Elder; Believe that something is outside, and take it in shifts to lean.
    The Salamander Assurance Office; one; insurers; Actuary; Has never been surprised by a fire.
    The Anatomical Club; one; dining club; Demonstrator; Meets monthly, and always has a guest.
    The Ashgrove Trustees; many; trustees; Chairman; Manage a great estate for an heir whom nobody is allowed to see.
    The Dredgers; many; river folk; Skipper; Are paid by the find, and are rarely short.
    The Thirteen Club; one; dining club; Toastmaster; Sits down thirteen to dinner, and elects a new member every year.
    The Watching Sisters; many; nursing order; Matron; Have not been seen to blink.
    The Consolidated Gas Company; one; utility; Superintendent; Has a pipe into every bedroom.
    The Householders’ League; one; reform society; Convener; Keeps a list.
    The Mesmeric Institute; one; college; Professor; Has many supporters, none of whom recall subscribing.
    The Rag Fair Aunts; many; dealers in old clothes; Eldest; Can tell from a coat how its owner left it.
    The Antiquarian Field Club; one; learned society; Curator; Opens a mound every summer, and has not closed one yet.
    The Servants’ Registry; one; agency; Registrar; Knows what is in every locked room in the county.
    The Ninth Volunteers; many; veterans; Major; Came back from a campaign of which there is no record.
    The Harrowgate Cousins; many; family; Grandmother; Marry one another, and are never all in the room at once.
    The Temperance Crusade; one; mission; Missioner; Drinks only water, from a spring of its own.
    The Waxworks Proprietors; many; showmen; Manager; Have a likeness of every leading citizen ready.
    The Marsh Drainage Commission; one; public board; Commissioner; Lowers the water a foot a year, and has reached the chimneys.
    The Bell Ringers’ Fellowship; one; guild; Tower Captain; Rings at hours for which no service is appointed.
    The Foundling Old Boys; many; fraternity; Monitor; Have been finding out who their parents were.
    The Mutual Loan Office; one; bank; Governor; Lends on securities that other banks would not think of asking for.
    The Veiled Widows; many; sisterhood; Dowager; Are more numerous than the deaths would account for.
    The Private Inquiry Bureau; one; detective agency; Principal; Opens the file first, and waits for the client.
    The Apothecaries’ Circle; one; trade ring; Dispenser; Compares poison books over a glass of something.
    The Sweeps; many; trade brotherhood; Master Sweep; Can get from any hearth to any other.
    The Hillside Retreat; one; private asylum; Resident Physician; Needs only two signatures, and keeps both on the staff.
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
    Philippa Soames; she
    Phineas Lark; he
    Rosamund Ketch; she
    Reuben Castellan; he
    Selina Moy; she
    Silas Underhay; he
    Tabitha Grice; she
    Thaddeus Novak; he
    Ursula Penhallow; she
    Valentine Ash; they
    Wilhelmina Stroud; she
    Evelyn Carfax; they
  goals: |
    have the old churchyard opened
    hold a mortgage on every house in the high street
    learn who is buried in the unmarked vault
    get the coroner’s office into friendly hands
    have the street lamps kept burning all day
    overturn a will that was proved forty years ago
    drain the mere and see what is there
    place a servant in every good household
    close the asylum and hear what the patients have to say
    obtain a key to every door in the parish
    be received by the county families
    recover a portrait that should never have been sold
    put a stop to the ringing at night
    bring a certain family to the workhouse
    trace everyone who was at a certain dinner
    control the supply of laudanum
    have the east wing unsealed
    secure a majority on the burial board
    find out where the fog comes from
    keep a certain name out of the newspapers
    buy up every house that overlooks the river
    establish that an inquest was wrongly decided
