# Model-written and model-labelled.
- name: "wire_stories"
  questions: ["Which desk should take this wire story?", "What is the main subject of the report?", "File the dispatch under a section."]
  labels:
    - names: ["technology", "computing and internet"]
      description: "Software, devices and the web"
      texts:
        - "SAN JOSE - A software maker on Tuesday released a test version of its desktop search tool, which indexes email and documents in the background."
        - "A worm spreading through instant messages has infected thousands of PCs, antivirus researchers said, urging users to install the latest patch."
        - "Handset makers agree on wireless standard. The specification should let phones swap video at ten times today's speeds."
        - "Open-source database gets a major rewrite, adding replication and a faster query planner, developers said."
        - "The social network is testing a feature that lets members edit posts for up to an hour."
        - "Engineers have squeezed a terabyte onto a card smaller than a fingernail, with samples due next spring."
    - names: ["science", "research and space"]
      description: "Discoveries about nature"
      texts:
        - "Astronomers have found a rocky planet circling a nearby red dwarf, at a distance where water could stay liquid."
        - "Bones dug from an island cave belong to a previously unknown relative of humans, researchers reported on Wednesday."
        - "Two astronauts spent six hours outside the station replacing a failed pump, the agency said."
        - "Ice cores show the Arctic warmed abruptly 11,000 years ago, according to a study published Thursday."
        - "Crows can plan three steps ahead when using tools, experiments suggest."
        - "A deep-sea expedition has returned with thirty creatures never before described, including a glowing sponge."
    - names: ["business", "corporate and markets"]
      description: "Firms, trade and money"
      texts:
        - "NEW YORK - Stocks ended lower on Friday as a jump in oil prices revived worries about consumer spending and corporate profits."
        - "The carmaker said quarterly earnings fell 18 percent, hurt by discounts and rising steel costs."
        - "Factory orders rose for a fourth month in August, beating forecasts, government figures showed."
        - "The dollar slid against the yen after data showed the trade gap at a record."
        - "An insurer agreed to pay $310 million to settle claims that it misled shareholders about its reserves."
        - "Toy chain to shut 90 stores after weak Christmas; creditors meet next week."
    - names: ["sport", "sports results"]
      description: "Competition and players"
      texts:
        - "MADRID - The league leaders came from two goals down to win 3-2 on Sunday and move five points clear."
        - "The veteran running back rushed for 164 yards and two touchdowns as the home side snapped a four-game skid."
        - "The club fired its manager on Monday, a day after a sixth straight defeat left it bottom of the table."
        - "An Olympic sprint champion will miss the rest of the season with a torn hamstring, her coach said."
        - "Pole position went to the rookie by eight hundredths of a second in a rain-hit qualifying session."
        - "The all-star shortstop agreed to a four-year, $52 million extension, keeping him out of free agency."
    - names: ["world news", "global affairs"]
      description: "Governments and conflicts abroad"
      texts:
        - "NAIROBI - Mediators said on Saturday that both factions had agreed to share power, raising hopes of an end to a decade of fighting."
        - "Tens of thousands of opposition supporters filled the capital for a fifth night, demanding a rerun of the disputed presidential vote."
        - "Gunmen released three aid workers held since June, the foreign ministry said, denying any ransom was paid."
        - "European leaders threatened fresh sanctions unless inspectors are admitted to the enrichment site."
        - "A roadside bomb killed four soldiers near the frontier, officials said, hours before peace envoys were due."
        - "The president dissolved parliament and called early elections after his coalition collapsed."
  none:
    - "Ten cosy throws to brighten your living room this autumn."
    - "Dear agony aunt, my flatmate keeps borrowing my shoes without asking."
    - "This slow-cooked bean stew is even better the next day."
    - "The soap's longest-serving actress will bow out in a Christmas special."
- name: "corporate_events"
  questions: ["What corporate event is reported?", "Tag the company announcement.", "What happened at the firm?"]
  labels:
    - names: ["acquisition", "merger", "takeover"]
      description: "One company buys or joins another"
      texts:
        - "The brewer will pay 2.1 billion in cash for its smaller rival."
        - "The two insurers plan to combine under a single name."
        - "A private equity group has snapped up the shoe chain."
        - "Shareholders accepted the sweetened bid of 41 a share."
        - "The startup will become a wholly owned unit of the search giant."
        - "Regulators cleared the tie-up between the railways."
    - names: ["layoffs", "job cuts"]
      description: "Workers lose their positions"
      texts:
        - "About 1,200 roles will go by the end of March."
        - "The bank is trimming a tenth of its workforce."
        - "Staff at the plant were handed redundancy notices."
        - "Whole teams found their badges disabled on Monday."
        - "Headcount will shrink for the first time since 2009."
        - "Those affected will get sixteen weeks of severance."
    - names: ["leadership change", "executive appointment"]
      description: "Someone joins or leaves the top"
      texts:
        - "The founder will step aside as chief executive in June."
        - "A former airline boss takes the helm next month."
        - "The finance director quit after only eight months."
        - "The board has named an interim chair."
        - "She succeeds her father as president of the group."
        - "Directors ousted the CEO in a weekend vote."
    - names: ["product launch", "new release"]
      description: "Something new goes on sale"
      texts:
        - "The company unveiled a folding e-reader, in shops from May."
        - "Its first electric pickup rolls into showrooms today."
        - "A sugar-free version hits shelves nationwide this week."
        - "Preorders open Friday for the next console."
        - "The chain is introducing a plant-based breakfast range."
        - "The long-awaited app is now available to download."
    - names: ["recall", "safety withdrawal"]
      description: "Faulty goods are called back"
      texts:
        - "Owners of 80,000 sedans are asked to have the airbags replaced."
        - "Jars are being pulled from shelves over fears of glass."
        - "Stop using the cot and return it for a refund."
        - "The heater can overheat, and every unit sold since May must go back."
        - "Undeclared peanuts prompted the removal of three batches."
        - "The maker is taking back chargers after nine fires."
    - names: ["lawsuit", "litigation"]
      description: "A dispute in court"
      texts:
        - "A rival is suing over four battery patents."
        - "Drivers filed a class action alleging unpaid wages."
        - "A jury ordered the firm to pay 60 million in damages."
        - "The complaint accuses the retailer of false advertising."
        - "The publisher will appeal against Tuesday's ruling."
        - "Investors are taking the auditor before a judge."
  none:
    - "Revenue rose four per cent in the quarter."
    - "The firm celebrates its centenary this year."
    - "The board declared its usual dividend."
    - "Head office has a new roof garden."
- name: "post_sentiment"
  questions: ["Is this post positive, negative or neutral?", "What is the poster's attitude?", "Give the polarity of the update."]
  labels:
    - names: ["positive", "upbeat", "pleased"]
      description: "Expresses approval or pleasure"
      texts:
        - "new headphones are unreal, hearing bits of songs i never knew existed"
        - "shoutout to the bus driver who waited for me, you legend"
        - "not gonna lie that was the best gig of my life"
        - "ok the sequel actually slaps #nospoilers"
        - "zero complaints about this weekend, more like it please"
        - "thought monday would be grim but it turned out lovely"
        - "this bakery never misses, 10/10 as always"
    - names: ["negative", "unhappy", "displeased"]
      description: "Expresses disapproval or displeasure"
      texts:
        - "third cancelled train this week, cheers for nothing"
        - "update made my phone so slow i could scream"
        - "love paying 9 quid for a stale sandwich #blessed"
        - "not impressed with that ending at all tbh"
        - "why is every queue i pick the worst one"
        - "used to be my favourite cafe, now it's just sad"
        - "ref was a joke and so was our defence"
    - names: ["neutral", "matter-of-fact", "no opinion"]
      description: "States something without feeling"
      texts:
        - "heading to the office, back around six"
        - "episode 4 airs thursday at 9 apparently"
        - "anyone know if the pool is open tomorrow"
        - "the council vote has been moved to the 14th"
        - "just switched from the number 12 bus to the tram"
        - "press conference starting now on channel 2"
        - "reading the second book in the series this week"
  none: []
- name: "remote_work_stance"
  questions: ["What is the view on working from home?", "Which arrangement does the writer prefer?", "Classify the position on office attendance."]
  labels:
    - names: ["pro remote", "prefers home working"]
      description: "Wants to work away from the office"
      texts:
        - "I got ten hours a week back when I stopped commuting and I'm not returning them."
        - "Make me badge in and I'll resign."
        - "Nobody taps my shoulder in the spare room, so I finish things."
        - "They say culture suffers, but our distributed team has never been closer."
        - "Hiring from anywhere beats any headquarters."
        - "Why drive an hour to sit on the same video calls?"
    - names: ["pro office", "prefers in person"]
      description: "Wants everyone on site"
      texts:
        - "Juniors learn by overhearing, and you can't do that from a bedroom."
        - "Two years at my kitchen table nearly broke me. Give me colleagues."
        - "Five minutes at a whiteboard beats fifty messages."
        - "I want the whole team in the building, every day."
        - "Remote sounded great until nothing got decided."
        - "I need the commute to separate my job from my life."
    - names: ["pro hybrid", "prefers a mix"]
      description: "Wants some of each"
      texts:
        - "Two days in and three at home is the sweet spot."
        - "Meet on Tuesdays, focus wherever you like the rest of the week."
        - "Neither extreme works; split the week."
        - "I'd hate to be always in or always out."
        - "Come together for planning, go home to write."
        - "Half and half gives me both company and quiet."
  none:
    - "The printer on floor two is jammed again."
    - "I think salaries should be published."
    - "Our firm was founded in 2004."
    - "What time is the fire drill?"
- name: "argument_parts"
  questions: ["What role does this play in the argument?", "Label the essay sentence.", "Which component of the debate speech is it?"]
  labels:
    - names: ["claim", "thesis"]
      description: "The position being argued"
      texts:
        - "Schools should start no earlier than nine."
        - "Public transport ought to be free for everyone."
        - "Zoos do more harm than good."
        - "I contend that voting must be compulsory."
        - "Cities need to abolish parking minimums."
        - "Cash deserves to be protected by law."
    - names: ["statistic", "numerical evidence"]
      description: "Figures offered in support"
      texts:
        - "In a survey of 4,000 pupils, 62% slept under seven hours."
        - "Ridership rose by a third in the first year."
        - "Only 18 of 200 species were ever released."
        - "Turnout there has averaged 91 per cent since 1990."
        - "Each space adds about 30,000 to the cost of a flat."
        - "One in eight adults has no bank card."
    - names: ["anecdote", "personal story"]
      description: "An individual experience"
      texts:
        - "My own son used to fall asleep in first period."
        - "Last winter I watched a neighbour walk miles to save the fare."
        - "I still remember the bear pacing when I was six."
        - "My grandmother once queued all day to cast her ballot."
        - "When we opened our cafe, the car park nearly ruined us."
        - "A friend of mine was stranded when the card reader died."
    - names: ["expert opinion", "authority"]
      description: "Cites a specialist or institution"
      texts:
        - "The paediatric academy recommends a later bell."
        - "According to a leading transport economist, fares deter the poorest."
        - "As one veteran zoologist puts it, no pen is big enough."
        - "Constitutional scholars see no obstacle to the change."
        - "The planners' institute has called the rule obsolete."
        - "The central bank's governor warns against going cashless."
    - names: ["concession", "acknowledging the other side"]
      description: "Grants an opposing point"
      texts:
        - "Admittedly, later finishes would squeeze sports practice."
        - "It's true that someone has to pay for the buses."
        - "Critics are right that some breeding schemes succeed."
        - "To be fair, forcing people does limit their freedom."
        - "Granted, streets could get more crowded at first."
        - "I accept that coins are costly to handle."
  none:
    - "Good evening, judges and fellow students."
    - "Word count: 1,240 excluding the title."
    - "Can everyone at the back hear me?"
    - "See the appendix for a glossary."
- name: "urgency_triage"
  questions: ["How urgent is this?", "Set the priority.", "How soon does someone need to act?"]
  labels:
    - names: ["critical", "emergency", "immediate"]
      description: "Serious harm is happening now"
      texts:
        - "No customer can pay and we're losing orders by the second."
        - "There's a strong smell of gas in the stairwell."
        - "A child is stuck in the lift and struggling to breathe."
        - "Records are being deleted as I type."
        - "The whole plant has lost power with the furnace running."
        - "Every ward has lost access to patient charts."
    - names: ["high", "soon", "within a day"]
      description: "Important, with a near deadline"
      texts:
        - "Payroll runs tomorrow and the export is failing."
        - "One of our two freezers is warming up; the other has room for tonight."
        - "I present to the board in the morning and can't open the deck."
        - "The certificate runs out in twenty hours."
        - "The tenant has had no hot water since last night."
        - "A key client wants an answer by close of business."
    - names: ["normal", "routine", "medium"]
      description: "Should be done in the usual course"
      texts:
        - "A new starter needs a laptop in two weeks."
        - "The filter is awkward, but there's a workaround for now."
        - "Please book the van in for its regular service."
        - "Could you update the price list this month?"
        - "One meeting room's screen flickers, so we use the other."
        - "I need a reference letter sometime next week."
    - names: ["low", "whenever", "minor"]
      description: "Can wait indefinitely"
      texts:
        - "The logo is a pixel off centre, no rush at all."
        - "Someday it'd be nice to rename that old folder."
        - "Tiny scuff behind the door that nobody sees."
        - "Not urgent, just an idea for a rainy day."
        - "There's a double space in an archived memo."
        - "If you're ever bored, the cupboard labels could match."
  none: []
- name: "apology_excuses"
  questions: ["What reason is given for the absence?", "Classify the excuse.", "Why can't they come?"]
  labels:
    - names: ["illness", "sickness"]
      description: "They are unwell"
      texts:
        - "Been up all night with a fever, staying in bed."
        - "I've lost my voice and can't stop coughing."
        - "Something I ate has not agreed with me."
        - "Migraine again, I can't look at a screen."
        - "Tested positive this morning, so I'll keep away."
        - "My back has seized and I can barely stand."
    - names: ["transport problem", "travel disruption"]
      description: "They cannot get there"
      texts:
        - "The car won't start and the garage is shut."
        - "All trains are suspended beyond the junction."
        - "Been stationary on the motorway for two hours."
        - "My flight home was cancelled last night."
        - "Two buses drove past full and there's no third."
        - "Got a puncture halfway and have no pump."
    - names: ["caring duties", "family responsibilities"]
      description: "Someone depends on them"
      texts:
        - "The nursery is closed and I have the twins."
        - "I'm fine, but my son has chickenpox."
        - "Need to take Dad to his appointment."
        - "Our babysitter has just pulled out."
        - "School rang and I have to collect her."
        - "I'm looking after my gran while her carer's away."
    - names: ["schedule conflict", "double booking"]
      description: "They have another commitment"
      texts:
        - "I'm already in a workshop at that hour."
        - "That clashes with my exam, unfortunately."
        - "I said yes to another dinner weeks ago."
        - "I'm on shift that whole evening."
        - "Just noticed I have two things at three."
        - "We have theatre tickets for the same night."
    - names: ["forgot", "slipped their mind"]
      description: "They did not remember"
      texts:
        - "Oh no, was that today? Completely blanked."
        - "It went clean out of my head."
        - "I never put it in the diary, sorry."
        - "Only remembered when I saw your message."
        - "No excuse, I just lost track of it."
        - "I was gardening and it never crossed my mind."
  none:
    - "I'll be there ten minutes early."
    - "Count me in, and I'll bring dessert."
    - "I just don't feel like it, honestly."
    - "Which room are we meeting in?"
- name: "privacy_policy_sections"
  questions: ["What does this part of the privacy notice cover?", "Label the policy excerpt.", "Which data practice is described?"]
  labels:
    - names: ["collection", "what is gathered"]
      description: "Information the service obtains"
      texts:
        - "When you register we ask for your name and date of birth."
        - "We automatically log your device model and browser."
        - "The app records your location while in use."
        - "You may give us a photo for your profile."
        - "We note which pages you visit and for how long."
        - "At checkout you provide a delivery address."
    - names: ["sharing", "third-party disclosure"]
      description: "Passing information to others"
      texts:
        - "Couriers receive your address so they can deliver."
        - "We may hand records to the police under a court order."
        - "Advertising partners are given hashed identifiers."
        - "If we are sold, your details pass to the buyer."
        - "We never sell your information to brokers."
        - "Affiliates in our group can see your purchase history."
    - names: ["retention", "storage period"]
      description: "How long it is kept"
      texts:
        - "Logs are erased after ninety days."
        - "We hold invoices for seven years as tax law requires."
        - "Inactive accounts are purged after two years."
        - "Backups may persist for a further month."
        - "Recordings are kept no longer than necessary."
        - "Unsuccessful applications stay on file for six months."
    - names: ["user rights", "your choices"]
      description: "What the individual can demand"
      texts:
        - "You can ask for a copy of everything we hold."
        - "You may object to profiling at any time."
        - "Write to us to have mistakes corrected."
        - "Consent can be withdrawn in your settings."
        - "You are entitled to complain to the regulator."
        - "On request we'll export your history in a portable form."
    - names: ["security", "safeguards"]
      description: "How it is protected"
      texts:
        - "All traffic is encrypted in transit and at rest."
        - "Only vetted staff with two-factor login can reach the servers."
        - "Passwords are salted and hashed before saving."
        - "We commission penetration tests twice a year."
        - "Our data centres are guarded around the clock."
        - "No system is perfectly safe, but we use firewalls and monitoring."
  none:
    - "This notice was last revised in March."
    - "Our service is not meant for under-thirteens."
    - "Welcome, and thanks for choosing us."
    - "Capitalised terms are defined in the glossary."
- name: "relationship_of_speakers"
  questions: ["Who is this message most likely addressed to?", "What is the relationship between sender and reader?", "Guess the recipient."]
  labels:
    - names: ["romantic partner", "spouse"]
      description: "A lover or husband or wife"
      texts:
        - "Ten years married and you still give me butterflies."
        - "The bed's too big without you, come home soon x"
        - "Date night Friday? I've booked our table, darling."
        - "I fell for you all over again this morning."
        - "Happy anniversary to my better half."
        - "Can't stop thinking about that kiss at the station."
    - names: ["own child", "son or daughter"]
      description: "Written by a parent"
      texts:
        - "Homework first, then screens. Love, Mum"
        - "Be home by ten or you're grounded."
        - "Your father and I are so proud of you."
        - "Lunchbox is in the fridge, be good for the sitter."
        - "Tidy your room before I get back, young man."
        - "No pocket money until the dishes are done."
    - names: ["boss", "manager"]
      description: "Written by an employee"
      texts:
        - "Could I take the 14th as annual leave?"
        - "I'd like to discuss my salary at our next review."
        - "Please accept this as my four weeks' notice."
        - "The report you assigned me is ready for your approval."
        - "Which of my projects do you want me to put first?"
        - "May I leave early and make up the hours?"
    - names: ["landlord", "property owner"]
      description: "Written by a tenant"
      texts:
        - "This month's rent will be two days late."
        - "When will my deposit be returned?"
        - "Are we allowed a cat under the lease?"
        - "The boiler in your flat has failed again, please send someone."
        - "We'd like to renew for another twelve months."
        - "Please give a day's notice before inspections."
    - names: ["neighbour", "person next door"]
      description: "Written by someone living close"
      texts:
        - "Your parcel was left with us at number 12."
        - "Our ball has gone over your fence again."
        - "We're having a party Saturday, knock on the wall if it's loud."
        - "Shall we split the cost of the shared hedge?"
        - "Could you put our bins out with yours while we're away?"
        - "Your car is across our drive again."
  none:
    - "Dear editor, your article on bees was superb."
    - "Doctor, the new tablets make me drowsy."
    - "Dear Santa, I would like a scooter."
    - "To the admissions committee: please find my portfolio."
