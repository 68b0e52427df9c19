# Model-written and model-labelled.
- name: "personal_data_kinds"
  questions: ["What kind of sensitive information is involved?", "Classify the data in this record.", "Which protection category applies?"]
  labels:
    - names: ["health data", "medical information"]
      description: "Facts about someone's body or care"
      texts:
        - "The sheet lists each employee's diagnoses and prescriptions."
        - "Therapy notes were attached to the wrong email."
        - "It shows who tested positive and when."
        - "The export includes blood results and allergies."
        - "A column records weeks of pregnancy."
        - "Discharge summaries were left on a train."
    - names: ["financial data", "payment information"]
      description: "Money and accounts"
      texts:
        - "Card numbers and expiry dates sit in plain text."
        - "The file has everyone's salary and sort code."
        - "Credit scores were visible to other applicants."
        - "It contains three years of bank statements."
        - "Loan balances and arrears appear on page two."
        - "Tax returns were saved to the shared drive."
    - names: ["location data", "whereabouts"]
      description: "Where someone is or was"
      texts:
        - "The app kept a GPS trail of every run."
        - "Each photo carries the coordinates where it was taken."
        - "Van trackers show where drivers stop at night."
        - "Mast records place each phone by the hour."
        - "The map reveals which streets a user visited."
        - "Travel card taps give away daily journeys."
    - names: ["biometrics", "body identifiers"]
      description: "Physical traits used to identify"
      texts:
        - "The door system stores staff fingerprints."
        - "Face templates were built from the camera feed."
        - "Iris scans are taken at enrolment."
        - "Callers are matched against a voiceprint."
        - "The canteen till reads pupils' palm veins."
        - "Thumb impressions were kept after people left."
    - names: ["credentials", "login secrets"]
      description: "Things that grant access"
      texts:
        - "The dump has usernames with their passwords."
        - "An API token was pasted in the chat."
        - "Private SSH keys were in the backup."
        - "Recovery codes are listed beside each account."
        - "Session cookies got written to the log."
        - "A sticky note shows the admin passphrase."
  none:
    - "The file holds average rainfall by month."
    - "It's a list of our product sizes."
    - "The slides contain only the public logo."
    - "This table maps colours to hex codes."
- name: "investment_types"
  questions: ["What kind of asset is being discussed?", "Classify the investment.", "Which market is the comment about?"]
  labels:
    - names: ["stocks", "shares", "equities"]
      description: "Ownership in companies"
      texts:
        - "Bought 50 more of the chipmaker ahead of earnings."
        - "It trades at twelve times profit and pays a dividend."
        - "The IPO popped 30% on day one."
        - "Small caps have lagged the index all year."
        - "The buyback should lift my holding."
        - "After the split I own four times as many."
    - names: ["bonds", "fixed income"]
      description: "Lending for interest"
      texts:
        - "The ten-year yield touched five per cent."
        - "I hold gilts to maturity for the coupon."
        - "Spreads on junk debt are widening."
        - "Built a ladder of treasuries out to 2032."
        - "Long duration got hammered when rates rose."
        - "The issuer will redeem the notes at par."
    - names: ["real estate", "property"]
      description: "Land and buildings"
      texts:
        - "The duplex rents for enough to cover the mortgage."
        - "We flipped a terrace after redoing the kitchen."
        - "Vacant offices are dragging down my returns."
        - "Bought two acres hoping for planning permission."
        - "Tenants and repairs eat half the income."
        - "A holiday let by the sea looks tempting."
    - names: ["cryptocurrency", "digital coins"]
      description: "Blockchain tokens"
      texts:
        - "Moved my bitcoin to a cold wallet."
        - "Gas fees ate my staking rewards."
        - "The memecoin went to zero overnight."
        - "Lost the seed phrase and everything with it."
        - "Everyone expects a rally after the halving."
        - "The stablecoin slipped off its peg."
    - names: ["commodities", "raw materials"]
      description: "Metals, energy and crops"
      texts:
        - "Gold bars feel safer than anything on paper."
        - "Wheat futures spiked on the drought."
        - "I'm long crude going into winter."
        - "Copper inventories are at a ten-year low."
        - "Cocoa has tripled since the bad harvest."
        - "Silver by the ounce is my hedge."
  none:
    - "I need to renew my car insurance."
    - "My comic collection might be worth something."
    - "Payday is on the 28th this month."
    - "I keep a jar of change by the door."
- name: "product_aspects"
  questions: ["Which aspect does the reviewer discuss?", "Tag the laptop review sentence.", "What part of the machine is being judged?"]
  labels:
    - names: ["display", "screen"]
      description: "The picture"
      texts:
        - "Colours pop and blacks are truly black."
        - "Too dim to use near a window."
        - "Text is razor sharp at this resolution."
        - "There's a dead pixel dead centre."
        - "The glossy panel is basically a mirror."
        - "Viewing angles wash out quickly from the side."
    - names: ["keyboard", "typing"]
      description: "The keys"
      texts:
        - "Lovely deep travel, I can write all day."
        - "The space bar sticks now and then."
        - "Those half-height arrows drive me mad."
        - "Mushy, and I make twice the typos."
        - "Each press has a crisp little click."
        - "Why is Delete next to the power button?"
    - names: ["battery life", "runtime"]
      description: "How long it lasts unplugged"
      texts:
        - "Gets me through a transatlantic flight."
        - "Dead after three hours of browsing."
        - "I leave the charger at home now."
        - "Loses a fifth overnight while asleep."
        - "Still at 40% when I clock off."
        - "Always hunting for a socket by lunch."
    - names: ["speed", "performance"]
      description: "How fast it works"
      texts:
        - "Boots in six seconds and never stutters."
        - "Chokes with more than ten tabs open."
        - "Renders video twice as fast as my old one."
        - "Spreadsheets take an age to recalculate."
        - "Games hold sixty frames on high."
        - "Everything lags, even the start menu."
    - names: ["portability", "size and weight"]
      description: "How easy it is to carry"
      texts:
        - "I forget it's in my bag."
        - "Like lugging a paving slab to class."
        - "Slips into an envelope, barely a kilo."
        - "Too bulky for an airline tray."
        - "My shoulder aches after the commute."
        - "Thin enough to hold in one hand."
    - names: ["sound", "speakers"]
      description: "The audio"
      texts:
        - "Tinny, with no bass at all."
        - "Loud enough to fill the kitchen."
        - "Voices crackle above half volume on calls."
        - "Music has surprising depth and stereo width."
        - "You'll want headphones for any film."
        - "Dialogue comes through rich and clear."
  none:
    - "It arrived two days earlier than promised."
    - "I bought it for my daughter."
    - "The warranty runs for one year."
    - "Far too expensive for what it is."
- name: "change_requests"
  questions: ["What does the editor want done to the draft?", "Classify the margin note.", "Which kind of revision is requested?"]
  labels:
    - names: ["shorten", "cut"]
      description: "Make it briefer"
      texts:
        - "This runs 400 words over; lose a third."
        - "You say the same thing three times here."
        - "Could this page be one paragraph?"
        - "Trim the history, readers will skip it."
        - "Too long for the slot, be ruthless."
        - "The intro can go entirely, I think."
    - names: ["expand", "add detail"]
      description: "Say more"
      texts:
        - "I want to hear much more about the trial."
        - "This feels rushed; give it another page."
        - "An example or two would help here."
        - "Flesh out the sister, we barely meet her."
        - "Don't cut this, build on it."
        - "One line isn't enough for such a big point."
    - names: ["reorder", "restructure"]
      description: "Move things around"
      texts:
        - "Your real opening is in paragraph six."
        - "Swap these two sections, it'll flow better."
        - "Put the conclusion before the methods."
        - "Tell it in date order instead."
        - "This bit belongs in chapter two."
        - "Lead with the rescue and save the background for later."
    - names: ["verify", "check facts"]
      description: "Confirm accuracy"
      texts:
        - "Are we sure it was 1974?"
        - "Needs a second source before we print."
        - "That figure doesn't match the annual report."
        - "Please confirm she really said this."
        - "Where does the 60% come from?"
        - "Ring the council and make sure of the name."
    - names: ["change tone", "adjust voice"]
      description: "Alter how it sounds"
      texts:
        - "This reads as a bit snide."
        - "Too stiff for teenagers, loosen up."
        - "Can we sound warmer and less corporate?"
        - "The jokes feel wrong for a condolence piece."
        - "Dial down the outrage a little."
        - "Make it more confident, less apologetic."
  none:
    - "Lovely work, no notes from me."
    - "Your invoice has been sent to accounts."
    - "I'll read it over the weekend."
    - "We publish on the ninth of May."
- name: "energy_sources"
  questions: ["Which energy source is this about?", "How is the power generated?", "Tag the project by technology."]
  labels:
    - names: ["solar", "photovoltaic"]
      description: "Power from sunlight"
      texts:
        - "Twelve panels on a south-facing roof cover our bills."
        - "Output drops whenever a cloud passes."
        - "Mirrors focus the desert sun on a tower."
        - "New perovskite cells reached 26% efficiency."
        - "The array produces nothing after dusk."
        - "Dust on the modules costs a tenth of the yield."
    - names: ["wind", "wind power"]
      description: "Power from moving air"
      texts:
        - "Each blade is longer than a football pitch."
        - "Eighty masts will spin twenty miles offshore."
        - "A calm week left the rotors idle."
        - "The nacelle turns to face the breeze."
        - "Villagers object to the whoosh from the ridge."
        - "Gales pushed generation to a record overnight."
    - names: ["hydroelectric", "water power"]
      description: "Power from flowing water"
      texts:
        - "The dam's reservoir is too low to generate."
        - "Snowmelt drives the turbines each spring."
        - "Penstocks drop 300 metres to the powerhouse."
        - "A fish ladder bypasses the generating weir."
        - "Flooding the valley would supply a million homes."
        - "The old mill race now yields forty kilowatts."
    - names: ["nuclear", "atomic power"]
      description: "Power from fission"
      texts:
        - "Unit two is offline for refuelling with enriched uranium."
        - "Spent rods cool in a pool for years."
        - "Small modular reactors promise lower costs."
        - "Control rods dropped and the core shut down safely."
        - "Radioactive waste still has no permanent home."
        - "The containment dome was lifted into place."
    - names: ["fossil fuel", "coal, oil and gas"]
      description: "Power from burning hydrocarbons"
      texts:
        - "The station burns a trainload of lignite daily."
        - "Diesel generators keep the island running."
        - "LNG tankers feed the combined-cycle plant."
        - "Scrubbers cut sulphur from the smokestacks."
        - "Ash ponds surround the old pithead boilers."
        - "Shale wells supply the new peaker."
  none:
    - "Switch off lights when you leave."
    - "The meter reader comes on Monday."
    - "Volcanic steam heats the whole town."
    - "Loft insulation pays for itself quickly."
- name: "learning_levels"
  questions: ["How experienced is this person?", "What skill level do they describe?", "Which class should they be placed in?"]
  labels:
    - names: ["beginner", "novice"]
      description: "Just starting"
      texts:
        - "I've never held a guitar before today."
        - "Which end of the needle does the thread go in?"
        - "I know hello and thank you, and that's all."
        - "Installed Python an hour ago, now what?"
        - "I can't swim at all, not even float."
        - "First time on skis this weekend."
    - names: ["intermediate", "improver"]
      description: "Has the basics, with gaps"
      texts:
        - "Two years in, fine with open chords but barres are shaky."
        - "I can chat about daily life but lose the thread in films."
        - "Comfortable on blue runs, nervous on reds."
        - "I've built a few small apps and want to learn testing."
        - "Not a newbie, though far from good; I've hit a plateau."
        - "I can follow a pattern but not adapt one."
    - names: ["expert", "advanced", "professional"]
      description: "Deep mastery"
      texts:
        - "I've played in a national orchestra for twenty years."
        - "I interpret at conferences in both directions."
        - "I maintain the compiler and wrote its optimiser."
        - "I train the instructors and race internationally."
        - "After three decades as a master tailor, little surprises me."
        - "I wrote the standard textbook on the subject."
  none:
    - "Is there parking at the venue?"
    - "I'd prefer a class on Wednesdays."
    - "Can I pay in two instalments?"
    - "My friend recommended this school to me."
- name: "sleep_and_habits_goals"
  questions: ["What area is this resolution about?", "Categorise the goal.", "Which part of life do they want to improve?"]
  labels:
    - names: ["sleep", "rest"]
      description: "Better nights"
      texts:
        - "In bed by half past ten, every night."
        - "Eight hours, and no more snooze button."
        - "No lying awake with the phone until two."
        - "Wake at the same time even on Sundays."
        - "Stop napping so I can drift off properly."
        - "Wind down for an hour before lights out."
    - names: ["diet", "eating"]
      description: "What one eats"
      texts:
        - "Five portions of veg a day."
        - "No more fizzy drinks with lunch."
        - "Go meat-free during the working week."
        - "Swap the afternoon biscuits for fruit."
        - "Have a proper breakfast with some protein."
        - "Cut right back on salt and sugar."
    - names: ["exercise", "fitness"]
      description: "Moving more"
      texts:
        - "Run a half marathon by October."
        - "Lift three times a week without fail."
        - "Manage one real pull-up this year."
        - "Ten thousand steps before I sit down."
        - "Swim forty lengths every Friday morning."
        - "Actually use the gym I pay for."
    - names: ["money", "saving"]
      description: "Finances"
      texts:
        - "Put 200 aside every single payday."
        - "Clear the credit card by June."
        - "No new clothes until the overdraft is gone."
        - "Track every penny for three months."
        - "Build up a house deposit at last."
        - "Cancel the subscriptions draining my account."
    - names: ["friendships", "social life"]
      description: "Time with other people"
      texts:
        - "Ring an old mate every Sunday."
        - "Host a dinner once a month."
        - "Say yes to more invitations this year."
        - "Get to know the people on my street."
        - "Remember birthdays and actually turn up."
        - "Meet someone new in this city."
  none:
    - "Learn enough Italian to read a novel."
    - "Finally clear out the whole attic."
    - "Get promoted to team lead by autumn."
    - "New Year's Day falls on a Thursday."
