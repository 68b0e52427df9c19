# Model-written and model-labelled.
- name: "assistant_tasks"
  questions: ["What kind of task is the user asking for?", "Route the prompt.", "Which skill does the request need?"]
  labels:
    - names: ["translation", "language conversion"]
      description: "Putting text into another language"
      texts:
        - "How would I say 'the bill, please' in Portuguese?"
        - "Put this email into German, keeping it polite."
        - "What does 'il pleut des cordes' mean in English?"
        - "I need these subtitles in Japanese by tonight."
        - "Give me the Spanish for the following safety notice."
        - "My landlord wrote in Dutch and I can't read it."
    - names: ["summarisation", "condensing"]
      description: "Making a text shorter"
      texts:
        - "Give me the gist of this report in three bullets."
        - "tl;dr of the thread below please"
        - "Boil these forty pages down to a paragraph."
        - "What are the main takeaways from this transcript?"
        - "I don't have time to read it, just the key points."
        - "Recap the chapter in under a hundred words."
    - names: ["coding", "programming"]
      description: "Writing or fixing software"
      texts:
        - "Write a Python function that removes duplicates but keeps order."
        - "Why does this loop throw an index error?"
        - "I need a regex for UK postcodes."
        - "Translate this bash script into PowerShell."
        - "Give me SQL for the top five customers by spend."
        - "Add type hints and unit tests to this class."
    - names: ["creative writing", "fiction and poetry"]
      description: "Inventing stories or verse"
      texts:
        - "A limerick about a forgetful walrus, please."
        - "Tell me a bedtime story with a brave teapot."
        - "Draft the opening scene of a heist set on the moon."
        - "I'd like song lyrics about leaving a small town."
        - "Compose a haiku on the first frost."
        - "Invent a villain's monologue for my campaign."
    - names: ["calculation", "arithmetic"]
      description: "Working out numbers"
      texts:
        - "What's 17.5% of 2,340, to the nearest cent?"
        - "Split 186 between seven people with a 12% tip."
        - "How many seconds are there in three weeks?"
        - "If I save 150 a month at 4%, what do I have in ten years?"
        - "Find the area of a circle with radius 9."
        - "Two trains are 300 km apart at 80 and 70 km/h; when do they meet?"
    - names: ["proofreading", "editing"]
      description: "Correcting existing text"
      texts:
        - "Check my cover letter for typos."
        - "Is the grammar right in this sentence?"
        - "Fix the commas but don't change my wording."
        - "Can you tidy up the spelling in this paragraph?"
        - "Look over my essay and mark any slips."
        - "Make the tenses consistent in the passage below."
  none:
    - "Good morning, how are you today?"
    - "Recommend a quiet place for a weekend away."
    - "Who was the first emperor of China?"
    - "Draw me a picture of a lighthouse."
- name: "insurance_losses"
  questions: ["What caused the loss?", "Classify the claim by peril.", "Which type of damage is reported?"]
  labels:
    - names: ["theft", "burglary"]
      description: "Property was taken"
      texts:
        - "We came home to a forced window and no television."
        - "My bike was gone and the chain lay cut on the ground."
        - "Someone emptied the van of tools overnight."
        - "Her rings disappeared from the hotel drawer."
        - "They took the laptop but didn't break anything."
        - "A man grabbed my bag and ran."
    - names: ["fire", "smoke and flames"]
      description: "Something burned"
      texts:
        - "The chip pan went up and took the cupboards with it."
        - "A candle caught the curtains while we were downstairs."
        - "Soot covers every wall after the dryer ignited."
        - "The shed was ashes by the time the brigade came."
        - "A charging scooter set the hallway alight."
        - "Sparks from the hearth scorched through the floor."
    - names: ["escape of water", "leak"]
      description: "Plumbing let water out"
      texts:
        - "A pipe burst in the loft and the ceiling came down."
        - "The washing machine hose came off and soaked the boards."
        - "Upstairs left their bath running all afternoon."
        - "The tank has been seeping behind the wall for weeks."
        - "A radiator valve failed and ruined the carpet."
        - "The dishwasher emptied itself across the kitchen."
    - names: ["storm", "weather damage"]
      description: "Wind, hail or lightning"
      texts:
        - "The gale flattened six fence panels."
        - "Hailstones the size of eggs cracked the skylight."
        - "A gust put the trampoline through the conservatory."
        - "Lightning hit the aerial on Sunday night."
        - "The hurricane peeled back the garage roof."
        - "High winds brought an elm down on the porch."
    - names: ["vandalism", "malicious damage"]
      description: "Deliberate harm by others"
      texts:
        - "Someone sprayed tags all over our shutters."
        - "All four tyres were slashed, nothing taken."
        - "Youths threw a brick through the shop window for fun."
        - "Glue was squirted into every lock."
        - "The wing mirrors were kicked off along the whole street."
        - "Somebody poured paint stripper on the bonnet."
  none:
    - "I dropped my phone on the patio."
    - "Cracks are appearing as the ground sinks."
    - "When is my policy due for renewal?"
    - "Moths have eaten the wool rug."
- name: "industries"
  questions: ["Which industry is this company in?", "Assign a sector.", "What business is the firm in?"]
  labels:
    - names: ["mining", "mineral extraction"]
      description: "Digging resources from the ground"
      texts:
        - "We operate two open-pit copper sites in the Atacama."
        - "Proven reserves stand at 3 million ounces of gold."
        - "Our shafts reach ore bodies two kilometres down."
        - "The group explores for lithium and nickel deposits."
        - "We ship forty million tonnes of iron ore a year."
        - "Drill cores confirm high grades along the seam."
    - names: ["banking", "lending"]
      description: "Deposits and loans"
      texts:
        - "We hold savings for two million households through 300 branches."
        - "Our book is mostly mortgages and small business credit."
        - "Net interest margin is our main source of income."
        - "We offer current accounts, overdrafts and cards."
        - "A mutual that turns local deposits into home loans."
        - "We arrange syndicated facilities for large corporates."
    - names: ["pharmaceuticals", "drug making"]
      description: "Developing medicines"
      texts:
        - "Our lead compound is in phase three for psoriasis."
        - "We produce generic tablets for forty markets."
        - "The pipeline holds six antibodies and a vaccine."
        - "Patents on our best-selling statin expire next year."
        - "We discover small molecules for rare cancers."
        - "Our plants fill insulin pens under sterile conditions."
    - names: ["telecommunications", "telecoms"]
      description: "Phone and data networks"
      texts:
        - "Our 5G signal reaches nine in ten residents."
        - "We lay fibre to homes and lease it wholesale."
        - "Twelve million prepaid subscribers use our SIMs."
        - "The firm owns masts and undersea cables."
        - "Roaming and broadband make up most of our revenue."
        - "We bought spectrum to improve rural coverage."
    - names: ["hospitality", "hotels and restaurants"]
      description: "Hosting and feeding guests"
      texts:
        - "We run 80 boutique properties with 9,000 rooms."
        - "Our pubs and bistros serve a million covers a month."
        - "Occupancy at our resorts averaged 78%."
        - "A family chain of roadside inns and diners."
        - "We franchise cafes in airports and stations."
        - "Guests choose us for spa weekends and banquets."
    - names: ["construction", "building work"]
      description: "Putting up structures"
      texts:
        - "We deliver bridges, tunnels and hospitals as main contractor."
        - "Our crews completed 2,400 new homes last year."
        - "From groundworks to topping out, we manage the site."
        - "We pour foundations and erect steel frames."
        - "The order book includes a stadium and two bypasses."
        - "A design-and-build firm for warehouses and schools."
  none:
    - "We publish puzzle games for phones."
    - "Our trawlers land cod and haddock."
    - "We design and sell running shoes."
    - "The agency makes television commercials for brands."
- name: "student_feedback"
  questions: ["What is the student's comment about?", "Theme the course evaluation.", "Which part of the course is mentioned?"]
  labels:
    - names: ["assessment", "exams and grading"]
      description: "How work is marked"
      texts:
        - "The final covered things we never saw in class."
        - "I still don't know why my essay got a C."
        - "The rubric was clear and marks came back fast."
        - "One test worth 80% is too much of a gamble."
        - "Two markers gave the same answer different scores."
        - "Weekly quizzes were a fair measure of what we knew."
    - names: ["instructor", "teacher", "lecturer"]
      description: "The person teaching"
      texts:
        - "She makes even tax law feel exciting."
        - "He mumbles at the board with his back to us."
        - "Always had time for us in office hours."
        - "The professor turned up late most weeks."
        - "You can tell he loves the subject."
        - "She never made anyone feel stupid for asking."
    - names: ["materials", "textbook and slides"]
      description: "Learning resources"
      texts:
        - "The set book costs 120 and we used one chapter."
        - "Handouts were full of typos and dead links."
        - "The recorded videos and notes were excellent."
        - "Readings are twenty years out of date."
        - "The workbook has great worked examples."
        - "Half the PDFs were unreadable scans."
    - names: ["workload", "amount of work"]
      description: "How much effort is demanded"
      texts:
        - "Twenty hours a week for a three-credit module!"
        - "I had no time left for my other classes."
        - "Light enough to manage alongside a job."
        - "Three problem sets a week is relentless."
        - "I pulled more all-nighters than ever before."
        - "There was barely anything to do after week four."
    - names: ["scheduling", "timetable"]
      description: "When classes happen"
      texts:
        - "Eight on a Monday morning is cruel."
        - "It clashes with a required lab."
        - "Evening slots suited me as a parent."
        - "The seminar day changed three times."
        - "A five-hour gap between sessions wastes the day."
        - "Please don't put it last thing on Friday."
  none:
    - "The canteen coffee has improved lately."
    - "I took this because my friend did."
    - "The lecture hall is always freezing."
    - "No comments from me this term."
- name: "plant_problems"
  questions: ["What is wrong with the plant?", "Diagnose the gardener's problem.", "Pick the likely cause."]
  labels:
    - names: ["overwatering", "too wet"]
      description: "Too much moisture at the roots"
      texts:
        - "The pot has no holes and the stem has gone mushy."
        - "I give my cactus a good soak daily and it's collapsing."
        - "The soil is always soggy and smells sour."
        - "It's been standing in a full saucer for weeks."
        - "Roots are brown and slimy in dripping compost."
        - "The bed has been a puddle since March and the lavender is dying."
    - names: ["drought", "underwatering", "too dry"]
      description: "Not enough moisture"
      texts:
        - "Came back from three weeks away to crispy fronds."
        - "The compost has shrunk from the sides and is like dust."
        - "It droops every afternoon and perks up after a drink."
        - "The pot feels light as a feather."
        - "No rain since May and the lawn is straw."
        - "I keep forgetting the can, and the leaves are papery."
    - names: ["pests", "insects and slugs"]
      description: "Creatures feeding on it"
      texts:
        - "Tiny green things are clustered on every bud."
        - "Silver trails and the hostas are full of holes."
        - "Fine webbing and moving red specks under the leaves."
        - "Caterpillars have stripped the kale overnight."
        - "A cloud of white flies rises when I touch it."
        - "Fat grubs have chewed through the roots."
    - names: ["fungal disease", "mildew and blight"]
      description: "Infection"
      texts:
        - "A white powder is coating the courgette leaves."
        - "Orange pustules all over the leeks."
        - "Black spots on the roses are spreading bush to bush."
        - "Grey fuzz is growing on the strawberries."
        - "Toadstools at the base and white threads under the bark."
        - "Brown rings with spores on the tomato foliage."
    - names: ["lack of light", "too much shade"]
      description: "Not enough sun"
      texts:
        - "Seedlings are tall, pale and leaning at the window."
        - "It lives in a windowless bathroom and has stopped growing."
        - "My succulent has stretched out in its dim corner."
        - "Nothing flowers since next door's conifers blocked the sky."
        - "The variegation faded in our dark hallway."
        - "Long bare stems, all reaching for the one lamp."
  none:
    - "When should I sow broad beans?"
    - "Frost blackened the dahlias last night."
    - "My fig is thriving and covered in fruit."
    - "The football snapped the sunflower in half."
- name: "speaker_roles"
  questions: ["Who is most likely speaking?", "Guess the speaker's occupation.", "Whose line is this?"]
  labels:
    - names: ["teacher", "educator"]
      description: "Works in a classroom"
      texts:
        - "Pens down, and pass your papers to the front."
        - "I'll wait until the back row is quiet."
        - "Turn to page sixty and work in pairs."
        - "Hands up, don't just shout the answer."
        - "The bell doesn't dismiss you, I do."
        - "I want that homework on my desk tomorrow."
    - names: ["pilot", "airline captain"]
      description: "Flies aircraft"
      texts:
        - "We've reached our cruising altitude of 36,000 feet."
        - "Cabin crew, take your seats for landing."
        - "Tower, ready for departure on runway two seven."
        - "I'm switching the belt sign on for some bumps ahead."
        - "From the flight deck, we expect an early arrival."
        - "Gear up, flaps one, autopilot engaged."
    - names: ["dentist", "dental surgeon"]
      description: "Treats teeth"
      texts:
        - "Open a little wider, you'll feel a small scratch."
        - "How often are you really flossing?"
        - "That back molar is going to need a crown."
        - "Bite down gently, then have a rinse."
        - "Your gums have receded since last time."
        - "Don't chew on that side until the numbness goes."
    - names: ["judge", "magistrate"]
      description: "Presides in court"
      texts:
        - "Objection overruled; the witness will answer."
        - "Members of the jury, have you reached a verdict?"
        - "I sentence you to eighteen months."
        - "Counsel, approach the bench, both of you."
        - "We are adjourned until ten tomorrow."
        - "One more outburst and I'll hold you in contempt."
    - names: ["waiter", "server"]
      description: "Serves at tables"
      texts:
        - "Are you ready to order, or do you need a minute?"
        - "Tonight's special is the sea bass."
        - "Still or sparkling for the table?"
        - "Careful, that plate is very hot."
        - "Can I tempt anyone with the dessert menu?"
        - "How would you like that cooked, sir?"
    - names: ["hairdresser", "barber"]
      description: "Cuts hair"
      texts:
        - "Just a trim, or are we going shorter today?"
        - "Number two on the back and sides?"
        - "Come over to the basin and lean back."
        - "These ends are very split, I'd lose an inch."
        - "We'll leave the foils in for half an hour."
        - "Which side do you wear your parting?"
  none:
    - "Licence and registration, please, and step out of the car."
    - "Going once, going twice, sold to the lady in red."
    - "Mum, are we nearly there yet?"
    - "Tickets please, next stop is the junction."
- name: "scene_settings"
  questions: ["Where does this scene take place?", "Identify the setting.", "Pick the location of the passage."]
  labels:
    - names: ["hospital", "medical ward"]
      description: "A place of treatment"
      texts:
        - "The monitor beeped while a nurse changed the drip."
        - "They wheeled him past the double doors to theatre."
        - "Visiting hours were over, but she stayed by the bed rail."
        - "He shuffled down the corridor in a gown that didn't close."
        - "A surgeon came out, pulling down her mask."
        - "Grapes, a get-well card and the smell of disinfectant."
    - names: ["forest", "woods"]
      description: "Among trees"
      texts:
        - "Needles muffled their steps and little light reached the ground."
        - "She climbed over a mossy trunk and lost the path."
        - "A woodpecker drummed somewhere high in the canopy."
        - "Ferns closed behind him between the oaks."
        - "They gathered mushrooms in a clearing ringed by birches."
        - "Branches knitted overhead for mile after mile."
    - names: ["at sea", "on a ship"]
      description: "On open water"
      texts:
        - "The deck pitched and spray came over the bow."
        - "No land for nine days, only swell."
        - "He reefed the mainsail as the squall hit."
        - "She lay in her bunk listening to the hull creak."
        - "The lookout called from the mast, pointing to starboard."
        - "Their wake glowed green all the way to the horizon."
    - names: ["desert", "arid dunes"]
      description: "Dry, barren land"
      texts:
        - "The camels knelt and sand hissed over the ridge."
        - "Their canteens were empty and the oasis was a mirage."
        - "Nothing but cracked earth and a lone cactus."
        - "By noon the rocks were too hot to touch, with no shade for fifty miles."
        - "A scorpion crossed the tracks of the caravan."
        - "He wrapped his scarf against the stinging dust and counted the wells."
    - names: ["outer space", "orbit"]
      description: "Beyond the earth"
      texts:
        - "Her pen drifted past the porthole, and the planet turned below."
        - "He clipped on his tether and opened the airlock."
        - "The thrusters fired without a sound."
        - "They saw sixteen sunrises a day from the station."
        - "Mission control's voice arrived four minutes late."
        - "Water hung in a wobbling ball in the middle of the capsule."
  none:
    - "The croupier raked in the chips and spun again."
    - "She photocopied the agenda and went back to her cubicle."
    - "The crowd rose as the teams left the tunnel."
    - "He stirred the porridge and let the cat in."
- name: "sales_objections"
  questions: ["Why was the deal lost?", "Classify the buyer's objection.", "What reason does the CRM note give?"]
  labels:
    - names: ["budget", "too expensive"]
      description: "They cannot or will not pay"
      texts:
        - "Loved the demo, but the quote is double what they can spend."
        - "CFO choked on the per-seat figure."
        - "They'd sign at 40% off and not a cent more."
        - "There's simply no money for tools like ours."
        - "Said it isn't worth that much to a team of five."
        - "Features were fine; the setup fee killed it."
    - names: ["timing", "not now"]
      description: "Wrong moment"
      texts:
        - "Asked us to call back after their office move."
        - "They're mid-audit and can't look until autumn."
        - "Interested, but next year at the earliest."
        - "Too much going on with the holiday peak."
        - "Wants to revisit once the reorg settles."
        - "Keen in principle, just not this quarter."
    - names: ["competitor", "chose a rival"]
      description: "Went with another vendor"
      texts:
        - "Signed with the other finalist on Friday."
        - "They've renewed with their current supplier."
        - "Picked the bigger brand their parent company uses."
        - "We came second in the tender."
        - "Another firm got in first and won them over."
        - "Already rolling out someone else's platform."
    - names: ["missing feature", "product gap"]
      description: "The product lacks something"
      texts:
        - "They need offline mode and we don't have it."
        - "No Arabic interface was a deal breaker."
        - "We can't connect to their warehouse system."
        - "Must be hosted on site, which we don't offer."
        - "Price was fine, but there's no audit trail."
        - "Our reports can't be broken down by branch."
    - names: ["no response", "went silent"]
      description: "Stopped replying"
      texts:
        - "Five emails and three calls, nothing back."
        - "Didn't show for the demo and hasn't answered since."
        - "Ghosted us after the proposal went out."
        - "Straight to voicemail for two months."
        - "Opens my messages but never writes."
        - "Last heard from them in January; closing it."
  none:
    - "Contract signed, kickoff is next week."
    - "First call booked for Tuesday at ten."
    - "The company has gone into liquidation."
    - "Updated the account's billing address today."
- name: "data_quality"
  questions: ["What is wrong with the data?", "Classify the data quality problem.", "Which check would catch this?"]
  labels:
    - names: ["missing values", "blanks", "incomplete"]
      description: "Information is absent"
      texts:
        - "A third of the rows have nothing in the postcode column."
        - "Sensor 4 recorded no readings for all of June."
        - "Age is null for everyone who signed up by phone."
        - "Respondents skipped the income question en masse."
        - "The last two fields come through empty."
        - "There's a gap where Tuesday's sales should be."
    - names: ["duplicates", "repeated records"]
      description: "The same thing appears more than once"
      texts:
        - "Each order shows up twice after the reload."
        - "One customer has four entries under the same email."
        - "The file was appended to itself."
        - "Row count doubled but distinct ids didn't change."
        - "Identical survey responses were submitted seconds apart."
        - "That invoice is in the ledger three times."
    - names: ["inconsistent format", "mixed conventions"]
      description: "The same thing is written in different ways"
      texts:
        - "Some dates are day-first and others month-first."
        - "Country appears as UK, U.K. and United Kingdom."
        - "Weights are a mix of pounds and kilos."
        - "Half the prices use a comma for the decimal."
        - "Phone numbers come with and without dialling codes."
        - "Yes is stored as Y, 1 or true."
    - names: ["outliers", "impossible values"]
      description: "Numbers outside a plausible range"
      texts:
        - "One patient is listed as 412 years old."
        - "The thermometer logged 9,999 degrees at noon."
        - "We have a parcel with negative weight."
        - "A single coffee was rung up at two million."
        - "Attendance for that class is 340 per cent."
        - "Somebody's height is recorded as 18 metres."
    - names: ["stale data", "out of date"]
      description: "No longer current"
      texts:
        - "The dashboard still shows last month's figures."
        - "These addresses haven't been refreshed since 2016."
        - "Exchange rates are three weeks behind."
        - "People who left years ago are listed as staff."
        - "The snapshot predates the price change."
        - "Stock levels lag the warehouse by two days."
  none:
    - "All the validation checks passed this morning."
    - "Could the chart be blue rather than orange?"
    - "The table has twelve columns in total."
    - "I don't have permission to open the folder."
